#pragma once

#include <QCoreApplication>

namespace fitlab {

/// The one translation context of every string that a user reads.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Fitlab)
};

} // namespace fitlab
