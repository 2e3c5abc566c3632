#pragma once

// Workbooks around XML that a test or a fuzzer writes.

#include <QByteArray>
#include <zlib.h>

#include <map>

namespace fitlab::test {

/// Without compression.
inline QByteArray zipOf(const std::map<QByteArray, QByteArray>& parts) {
    QByteArray archive;
    QByteArray directory;
    const auto put = [](QByteArray& bytes, int width, std::initializer_list<qint64> values) {
        for (const qint64 value : values) {
            for (int byte = 0; byte < width; ++byte)
                bytes += static_cast<char>(value >> (8 * byte));
        }
    };
    for (const auto& [name, content] : parts) {
        QByteArray header;
        put(header, 2, {20, 0, 0, 0, 33});
        put(header, 4,
            {static_cast<qint64>(crc32_z(0, reinterpret_cast<const Bytef*>(content.constData()), content.size())),
             content.size(), content.size()});
        put(header, 2, {name.size(), 0});
        directory += "PK\x01\x02\x14\x03" + header + QByteArray(10, '\0');
        put(directory, 4, {archive.size()});
        directory += name;
        archive += "PK\x03\x04" + header + name + content;
    }
    QByteArray end = "PK\x05\x06";
    put(end, 2, {0, 0, std::ssize(parts), std::ssize(parts)});
    put(end, 4, {directory.size(), archive.size()});
    put(end, 2, {0});
    return archive + directory + end;
}

/// Its styles are a number, a date, a time, a date with a time, and a number of days. Its strings are x and y.
inline QByteArray xlsxOf(const QByteArray& rows, const QByteArray& settings = {}) {
    return zipOf(
        {{"xl/workbook.xml", "<workbook>" + settings + R"(<sheets><sheet name="A" r:id="a"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Type="/worksheet" Target="a.xml"/>)"
                                        R"(<Relationship Type="/styles" Target="/xl/b.xml"/>)"
                                        R"(<Relationship Type="/sharedStrings" Target="c.xml"/></Relationships>)"},
         {"xl/a.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
         {"xl/b.xml", R"(<styleSheet><numFmt numFmtId="164" formatCode="[$-409]d/m/yy\ h:mm"/>)"
                      R"(<numFmt numFmtId="165" formatCode="0.0 &quot;days&quot;;[Red]0"/><cellXfs><xf/>)"
                      R"(<xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>)"
                      "</styleSheet>"},
         {"xl/c.xml", "<sst><si><r><t>x</t></r><rPh><t>eks</t></rPh></si><si><t>y</t></si></sst>"}});
}

inline QByteArray odsOf(const QByteArray& rows, const QByteArray& manifest = {}) {
    return zipOf({{"META-INF/manifest.xml", "<manifest>" + manifest + "</manifest>"},
                  {"content.xml", "<spreadsheet><table>" + rows + "</table></spreadsheet>"}});
}

} // namespace fitlab::test
