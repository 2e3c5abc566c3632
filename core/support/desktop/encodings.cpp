#include "core/support/encodings.h"

namespace fitlab {

QStringDecoder decoderNamed(const QByteArray& encoding) {
    return QStringDecoder(encoding.constData());
}

} // namespace fitlab
