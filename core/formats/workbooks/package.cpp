#include "core/formats/workbooks/package.h"

#include "core/support/tr.h"

#include <QtEndian>
#include <zlib.h>

#include <orcus/sax_parser.hpp>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

namespace fitlab {
namespace {

/// liborcus reports the attributes before their element.
class XmlRelay : public orcus::sax_handler {
public:
    XmlRelay(const XmlHandlers& handlers, std::size_t size, Monitor& monitor)
        : m_handlers(handlers), m_size(static_cast<double>(size)), m_monitor(monitor) {}

    bool isWhole() const { return m_count > 0 && m_depth == 0; }

    // NOLINTBEGIN(readability-identifier-naming): liborcus calls these by name.
    void end_declaration(std::string_view) { m_element.attributes.clear(); }
    void attribute(const orcus::sax::parser_attribute& found) {
        m_element.attributes.emplace_back(found.name, found.value);
    }
    void characters(std::string_view text, bool) { m_handlers.text(text); }

    void start_element(const orcus::sax::parser_element& found) {
        if (m_count++ % 4096 == 0)
            m_monitor.advance(static_cast<double>(found.begin_pos), m_size);
        ++m_depth;
        m_element.name = found.name;
        m_handlers.open(m_element);
        m_element.attributes.clear();
    }

    void end_element(const orcus::sax::parser_element& found) {
        --m_depth;
        m_handlers.close(found.name);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    const XmlHandlers& m_handlers;
    double m_size;
    Monitor& m_monitor;
    XmlElement m_element;
    qint64 m_count = 0;
    qint64 m_depth = 0;
};

} // namespace

void refuseDamagedWorkbook() {
    throw InputError(Tr::tr(
        "this workbook is damaged or incomplete. Get a new copy, or open it in your spreadsheet and save it again."));
}

void refuseEncryptedWorkbook() {
    throw InputError(
        Tr::tr("this workbook is encrypted. Open it in your spreadsheet, and save a copy without a password."));
}

void refuseHugeWorkbook() {
    throw InputError(Tr::tr("this workbook unpacks to more than the limit of 1 GiB. Save the sheet as “CSV UTF-8”."));
}

std::string_view XmlElement::operator[](std::string_view attribute) const {
    for (const auto& [key, value] : attributes) {
        if (key == attribute)
            return value;
    }
    return {};
}

// liborcus neither tells the sizes of the parts nor checks their sums, so both are taken from the central directory.
Package::Package(QByteArray bytes) : m_bytes(std::move(bytes)) {
    const auto field = [this](qsizetype at, auto kind) -> qsizetype {
        if (at < 0 || at + qsizetype{sizeof kind} > m_bytes.size())
            refuseDamagedWorkbook();
        return qFromLittleEndian<decltype(kind)>(m_bytes.constData() + at);
    };
    const qsizetype end = m_bytes.lastIndexOf("PK\x05\x06");
    if (end < 0)
        refuseDamagedWorkbook();
    qint64 total = 0;
    for (qsizetype entry = field(end + 16, quint32()); field(entry, quint32()) == 0x02014b50;) {
        if (field(entry + 8, quint16()) % 2 == 1)
            refuseEncryptedWorkbook();
        const qsizetype nameSize = field(entry + 28, quint16());
        // All ones say that the size is in the ZIP64 field after the name.
        const qsizetype size = field(entry + 24, quint32());
        total += size == 0xFFFFFFFF
                     ? std::clamp<qint64>(field(entry + 50 + nameSize, qint64()), 0, maxWorkbookBytes + 1)
                     : size;
        if (total > maxWorkbookBytes)
            refuseHugeWorkbook();
        const QString name = QString::fromUtf8(m_bytes.mid(entry + 46, nameSize));
        if (!m_checksums.emplace(name, field(entry + 16, quint32())).second ||
            field(entry + 20, quint32()) > m_bytes.size() || size > maxWorkbookBytes)
            refuseDamagedWorkbook();
        entry += 46 + nameSize + field(entry + 30, quint16()) + field(entry + 32, quint16());
    }
    if (m_checksums.empty())
        refuseDamagedWorkbook();
}

std::vector<unsigned char> Package::unpacked(const QString& part) const {
    std::vector<unsigned char> xml;
    try {
        orcus::zip_archive_stream_blob stream(reinterpret_cast<const std::uint8_t*>(m_bytes.constData()),
                                              m_bytes.size());
        orcus::zip_archive archive(&stream);
        archive.load();
        if (!has(part) || !archive.read_file_entry(part.toStdString(), xml))
            refuseDamagedWorkbook();
    } catch (const orcus::zip_error&) {
        refuseDamagedWorkbook();
    }
    // It ends the part with a zero.
    if (xml.empty() || crc32_z(0, xml.data(), xml.size() - 1) != m_checksums.at(part))
        refuseDamagedWorkbook();
    return xml;
}

void Package::parse(const QString& part, const XmlHandlers& handlers, Monitor& monitor) const {
    const std::vector<unsigned char> bytes = unpacked(part);
    const QByteArrayView xml(bytes.data(), std::ssize(bytes) - 1);
    // The parser reads past the end of a text that stops inside a tag.
    const std::size_t size = xml.lastIndexOf('>') + 1;
    XmlRelay relay(handlers, size, monitor);
    try {
        if (size > 0)
            orcus::sax_parser<XmlRelay>(xml.data(), size, relay).parse();
    } catch (const orcus::general_error&) {
        refuseDamagedWorkbook();
    }
    if (!relay.isWhole())
        refuseDamagedWorkbook();
}

} // namespace fitlab
