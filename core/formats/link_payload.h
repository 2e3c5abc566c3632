#pragma once

// JSON as the text of a link: a digit for the format, then a zlib stream (RFC 1950) in Base64url (RFC 4648).

#include <QString>

namespace fitlab {

/// Deflate can expand a thousandfold, so reading stops here.
inline constexpr qsizetype maxPayloadJsonBytes = 2'000'000;

QString payloadOf(const QByteArray& json);

/// The stream marks its own end, so whatever follows it is ignored. Throws InputError.
QByteArray jsonOfPayload(const QString& payload);

} // namespace fitlab
