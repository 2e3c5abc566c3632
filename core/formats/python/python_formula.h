#pragma once

#include <QString>

namespace fitlab {

/// A formula that Formula has accepted and spelled out, as a NumPy expression of the columns of Z. Every token is
/// written anew, so nothing that the user typed becomes code.
QString pythonFormula(const QString& spelledOut);

} // namespace fitlab
