#pragma once

#include <QStringDecoder>

namespace fitlab {

/// Not valid if the encoding is unknown. For one thread.
QStringDecoder decoderNamed(const QByteArray& encoding);

} // namespace fitlab
