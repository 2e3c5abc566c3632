#include "core/formats/tables/table_text.h"

#include "core/support/encodings.h"
#include "core/support/tr.h"

#include <QBuffer>
#include <QFile>
#include <uchardet/uchardet.h>

#include <algorithm>

namespace fitlab {
namespace {

constexpr qint64 maxTableBytes = qint64{4} << 30;

/// Exports leave a stray control character now and then, so it takes several.
bool isMostlyText(QByteArrayView start) {
    const auto controls = std::ranges::count_if(start, [](unsigned char byte) { return byte < '\t'; });
    return controls <= 2 || controls * 100 < start.size();
}

/// Empty if uchardet does not know.
QByteArray encodingOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace

std::unique_ptr<QIODevice> openedDevice(const TableSource& source) {
    std::unique_ptr<QIODevice> device = std::make_unique<QFile>(source.name);
    if (source.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source.bytes);
        device = std::move(buffer);
    }
    if (!device->open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(source.name, device->errorString()));
    return device;
}

TableText::TableText(QString name, QIODevice& device, const QString& encoding, Monitor& monitor)
    : m_name(std::move(name)), m_monitor(monitor), m_device(device) {
    const QByteArray start = takeBytes();
    if (start.startsWith("%PDF-") || start.startsWith("\x1F\x8B") || start.startsWith("\x89PNG"))
        refuseTable(m_name, Tr::tr("this is a document, a picture or a compressed file, not text. Save the table in it "
                                   "as “CSV UTF-8”."));
    m_isEncodingOpen = encoding.isEmpty() && !QStringConverter::encodingForData(start);
    if (encoding.isEmpty())
        m_decoder.emplace(QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8));
    else
        m_decoder = decoderNamed(encoding.toUtf8());
    if (!m_decoder->isValid())
        throw InputError(
            Tr::tr("--encoding cannot be “%1”. Try UTF-8, UTF-16LE, windows-1252 or latin1.").arg(encoding));
    m_text.reserve(m_device.size() + 1);
    append(start);
    if (!isMostlyText(m_text))
        throw TableError(m_name, {Tr::tr("this is not text, or it is in another encoding. Save it from your "
                                         "spreadsheet as “CSV UTF-8”."),
                                  DialectPart::Encoding,
                                  Tr::tr("If it is text, name its encoding, as in --encoding UTF-16LE.")});
}

bool TableText::readMore() {
    const QByteArray bytes = takeBytes();
    if (!bytes.isEmpty())
        append(bytes);
    else if (!m_text.endsWith('\n'))
        m_text += '\n';
    return !bytes.isEmpty();
}

QByteArray TableText::takeBytes() {
    const qint64 size = std::max({m_device.size(), m_bytesRead, qint64{1}});
    if (size > maxTableBytes)
        refuseTable(m_name, Tr::tr("it is larger than the limit of 4 GiB. Save fewer rows or columns."));
    m_monitor.advance(static_cast<double>(m_bytesRead), static_cast<double>(size));
    QByteArray bytes(1 << 17, Qt::Uninitialized);
    const qint64 count = m_device.read(bytes.data(), bytes.size());
    if (count < 0)
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(m_name, m_device.errorString()));
    m_bytesRead += count;
    bytes.truncate(count);
    return bytes;
}

void TableText::append(const QByteArray& bytes) {
    if (m_isEncodingOpen && std::ranges::any_of(bytes, [](unsigned char byte) { return byte > 127; })) {
        m_isEncodingOpen = false;
        // uchardet misnames short texts in UTF-8, so it is asked only about bytes that are not.
        QStringDecoder utf8(QStringConverter::Utf8);
        const QByteArray sample = bytes + (m_device.atEnd() ? "\n" : "");
        [[maybe_unused]] const QString decoded = utf8(sample);
        const QByteArray name = utf8.hasError() ? encodingOf(sample) : QByteArray();
        if (QStringDecoder decoder = decoderNamed(name); !name.isEmpty() && decoder.isValid()) {
            m_decoder = std::move(decoder);
            m_detectedEncoding = name;
        }
    }
    QByteArray piece = m_encoder.encode(QString(m_decoder->decode(bytes)));
    if (std::exchange(m_afterReturn, piece.endsWith('\r')) && piece.startsWith('\n'))
        piece.remove(0, 1);
    if (piece.contains('\r'))
        piece.replace("\r\n", "\n").replace('\r', '\n');
    m_lineCount += piece.count('\n');
    m_text.append(QByteArrayView(piece));
}

ParseWarning encodingWarning(const QString& finding) {
    return {finding, DialectPart::Encoding,
            Tr::tr("Name the file’s encoding, as in --encoding windows-1252, or save it as “CSV UTF-8”.")};
}

} // namespace fitlab
