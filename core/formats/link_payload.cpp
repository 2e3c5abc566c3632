#include "core/formats/link_payload.h"

#include "core/formats/files.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QScopeGuard>
#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace fitlab {
namespace {

constexpr QChar payloadFormat = u'1';

/// Deflate's preset dictionary: the keys, demonstrations and data sets that links are likely to repeat. Every link of
/// format 1 needs these very bytes, so the file never changes.
const QByteArray& presetDictionary() {
    static const QByteArray bytes = readFile(":/links/dictionary-1.txt");
    return bytes;
}

const Bytef* zlibBytes(const QByteArray& bytes) {
    return reinterpret_cast<const Bytef*>(bytes.constData());
}

void setBuffers(z_stream& stream, const QByteArray& input, QByteArray& output) {
    stream.next_in = zlibBytes(input);
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

} // namespace

QString payloadOf(const QByteArray& json) {
    z_stream stream{};
    if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    deflateSetDictionary(&stream, zlibBytes(presetDictionary()), static_cast<uInt>(presetDictionary().size()));
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(json.size()))), '\0');
    setBuffers(stream, json, packed);
    deflate(&stream, Z_FINISH);
    packed.chop(static_cast<qsizetype>(stream.avail_out));
    deflateEnd(&stream);

    const QString text = payloadFormat + QString::fromLatin1(packed.toBase64(QByteArray::Base64UrlEncoding |
                                                                             QByteArray::OmitTrailingEquals));
    // Chats take a final - or _ for punctuation, and leave it out of the link.
    return text.back().isLetterOrNumber() ? text : text + 'A';
}

QByteArray jsonOfPayload(const QString& payload) {
    const QString cutOff = Tr::tr("This link is cut off. Copy all of it, or ask for it again.");
    const QString damaged = Tr::tr("This link is damaged or incomplete. Copy all of it, or ask for it again.");
    if (payload.isEmpty())
        throw InputError(cutOff);
    if (payload.front() != payloadFormat)
        throw InputError(payload.front().isDigit() && payload.front() > payloadFormat
                             ? Tr::tr("This link was made by a newer Fitlab, or it is damaged.")
                             : damaged);

    const QByteArray packed = QByteArray::fromBase64(payload.mid(1).toLatin1(), QByteArray::Base64UrlEncoding);
    QByteArray json(maxPayloadJsonBytes + 1, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&stream] { inflateEnd(&stream); });
    setBuffers(stream, packed, json);
    int status = inflate(&stream, Z_FINISH);
    if (status == Z_NEED_DICT && inflateSetDictionary(&stream, zlibBytes(presetDictionary()),
                                                      static_cast<uInt>(presetDictionary().size())) == Z_OK)
        status = inflate(&stream, Z_FINISH);
    if (stream.avail_out == 0)
        throw InputError(
            Tr::tr("This link is too large to open: it unpacks to more than %1 MB. Ask for a file instead.")
                .arg(maxPayloadJsonBytes / 1'000'000));
    if (status != Z_STREAM_END)
        throw InputError(status == Z_BUF_ERROR ? cutOff : damaged);
    return json.chopped(static_cast<qsizetype>(stream.avail_out));
}

} // namespace fitlab
