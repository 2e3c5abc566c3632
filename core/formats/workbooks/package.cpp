#include "core/formats/workbooks/package.h"

#include "core/support/tr.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QXmlStreamReader>
#include <zip.h>

#include <memory_resource>

namespace fitlab {
namespace {

/// Holds the texts of one token as UTF-8, as a rule without asking for memory.
class TokenTexts {
public:
    std::string_view of(QStringView text) {
        char* const start = static_cast<char*>(m_memory.allocate(m_encoder.requiredSpace(text.size()) + 1, 1));
        return {start, m_encoder.appendToBuffer(start, text)};
    }

    std::string_view withoutPrefix(QStringView name) { return of(name.sliced(name.indexOf(':') + 1)); }

private:
    std::array<char, 1024> m_room;
    std::pmr::monotonic_buffer_resource m_memory{m_room.data(), m_room.size()};
    QStringEncoder m_encoder{QStringConverter::Utf8};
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

Package::Package(QByteArray bytes) : m_bytes(std::move(bytes)) {
    const Archive archive = opened();
    zip_uint64_t total = 0;
    zip_stat_t entry;
    for (zip_uint64_t index = 0; zip_stat_index(archive.get(), index, 0, &entry) == 0; ++index) {
        if (entry.encryption_method != ZIP_EM_NONE)
            refuseEncryptedWorkbook();
        total += std::min<zip_uint64_t>(entry.size, maxWorkbookBytes + 1);
        if (total > maxWorkbookBytes)
            refuseHugeWorkbook();
        if (!m_parts.emplace(QString(entry.name).toLower(), entry.size).second)
            refuseDamagedWorkbook();
    }
    if (m_parts.empty())
        refuseDamagedWorkbook();
}

Package::Archive Package::opened() const {
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    Archive archive(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        refuseDamagedWorkbook();
    }
    return archive;
}

QByteArray Package::unpacked(const QString& part) const {
    const Archive archive = opened();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file || !has(part))
        refuseDamagedWorkbook();
    QByteArray xml(m_parts.at(part.toLower()), Qt::Uninitialized);
    // The checksum is compared on reading past the end.
    char beyond = 0;
    if (zip_fread(file.get(), xml.data(), xml.size()) != xml.size() || zip_fread(file.get(), &beyond, 1) != 0)
        refuseDamagedWorkbook();
    return xml;
}

void Package::parse(const QString& part, const XmlHandlers& handlers, Monitor& monitor) const {
    QByteArray bytes = unpacked(part);
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    // Without it, a prefix need not be declared.
    xml.setNamespaceProcessing(false);
    XmlElement element;
    for (qint64 count = 0; !xml.atEnd(); ++count) {
        if (count % 8192 == 0)
            monitor.advance(static_cast<double>(buffer.pos()), static_cast<double>(buffer.size()));
        TokenTexts texts;
        switch (xml.readNext()) {
        case QXmlStreamReader::StartElement:
            element.name = texts.withoutPrefix(xml.qualifiedName());
            element.attributes.clear();
            for (const QXmlStreamAttributes found = xml.attributes(); const QXmlStreamAttribute& attribute : found)
                element.attributes.emplace_back(texts.withoutPrefix(attribute.qualifiedName()),
                                                texts.of(attribute.value()));
            handlers.open(element);
            break;
        case QXmlStreamReader::EndElement: handlers.close(texts.withoutPrefix(xml.qualifiedName())); break;
        case QXmlStreamReader::Characters: handlers.text(texts.of(xml.text())); break;
        case QXmlStreamReader::DTD:
            // No spreadsheet declares entities, which could expand past the limit.
            if (xml.text().contains('[') || !xml.entityDeclarations().empty())
                refuseDamagedWorkbook();
            break;
        default: break;
        }
    }
    if (xml.hasError())
        refuseDamagedWorkbook();
}

} // namespace fitlab
