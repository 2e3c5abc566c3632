#include "core/formats/tables/sheet_text.h"
#include "core/formats/workbooks/workbook.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace fitlab {
namespace {

/// A date or a time is stored as a number of days, and only its format tells.
enum class Shown { Number, Date, Clock, Duration };

Shown shownByCode(QString code) {
    static const QRegularExpression elapsed(R"(\[(h+|m+|s+)\])");
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general|standard|am/pm)");
    code = code.toLower();
    if (code.contains(elapsed))
        return Shown::Duration;
    code.remove(literals);
    if (code.contains('y') || code.contains('d'))
        return Shown::Date;
    if (code.contains('h') || code.contains('s'))
        return Shown::Clock;
    return code.contains('m') ? Shown::Date : Shown::Number;
}

/// The formats that ECMA-376 knows by number alone, in its section 18.8.30.
Shown shownByBuiltInFormat(qint64 id) {
    if ((id >= 18 && id <= 21) || id == 32 || id == 33 || id == 45 || id == 47)
        return Shown::Clock;
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        return Shown::Date;
    return id == 46 ? Shown::Duration : Shown::Number;
}

/// Gathers the text of a string, which may come in runs, without its guide to pronunciation.
class RichText {
public:
    void open(std::string_view name) {
        m_inGuide = m_inGuide || name == "rPh";
        m_inText = name == "t" || name == "v";
    }
    void close(std::string_view name) {
        m_inGuide = m_inGuide && name != "rPh";
        m_inText = false;
    }
    void add(std::string_view text) {
        if (m_inText && !m_inGuide)
            m_text += text;
    }
    std::string take() { return std::exchange(m_text, {}); }

private:
    std::string m_text;
    bool m_inText = false;
    bool m_inGuide = false;
};

/// Excel writes a carriage return as _x000D_.
QByteArray xlsxTextAsCsv(const std::string& text) {
    return textAsCsv(text).replace("_x000D_", "");
}

/// What the cells of all sheets refer to.
struct XlsxTables {
    std::vector<QByteArray> strings;
    std::vector<Shown> styles;
    bool countsFrom1904 = false;

    void readStrings(const Package& package, const QString& part, Monitor& monitor) {
        RichText text;
        package.parse(part,
                      {[&](const XmlElement& element) { text.open(element.name); },
                       [&](std::string_view name) {
                           text.close(name);
                           if (name == "si")
                               strings.push_back(xlsxTextAsCsv(text.take()));
                       },
                       [&](std::string_view piece) { text.add(piece); }},
                      monitor);
    }

    void readStyles(const Package& package, const QString& part, Monitor& monitor) {
        std::map<qint64, Shown> custom;
        bool ofCells = false;
        const auto open = [&](const XmlElement& element) {
            ofCells = ofCells || element.name == "cellXfs";
            const qint64 id = QByteArrayView(element["numFmtId"]).toInt();
            if (element.name == "numFmt")
                custom.emplace(id, shownByCode(fromXml(element["formatCode"])));
            else if (element.name == "xf" && ofCells)
                styles.push_back(custom.contains(id) ? custom[id] : shownByBuiltInFormat(id));
        };
        package.parse(part, {open, [&](std::string_view name) { ofCells = ofCells && name != "cellXfs"; }}, monitor);
    }

    QByteArray numberCell(double value, std::size_t style) const {
        const Shown shown = style < styles.size() ? styles[style] : Shown::Number;
        if (shown == Shown::Number || !(std::abs(value) < 3e6))
            return numberAsCsv(value);
        if (shown == Shown::Duration || (shown == Shown::Clock && value < 60))
            return clockAsCsv(86'400 * value);
        const double seconds = std::round(86'400'000 * value) / 1000;
        const double day = std::floor(seconds / 86'400);
        // Excel counts a 29 February 1900 that never was.
        const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, day < 60 ? 31 : 30);
        const QByteArray date = start.addDays(std::llround(day)).toString(Qt::ISODate).toLatin1();
        return seconds == 86'400 * day ? date : date + ' ' + clockAsCsv(seconds - 86'400 * day);
    }
};

/// From 0, for a reference such as AB12.
qint64 columnOfReference(std::string_view reference) {
    qint64 column = 0;
    for (const char letter : reference.substr(0, 3)) {
        if (letter >= 'A' && letter <= 'Z')
            column = 26 * column + letter - 'A' + 1;
    }
    return column - 1;
}

class XlsxSheetReader {
public:
    explicit XlsxSheetReader(const XlsxTables& tables) : m_tables(tables) {}

    QByteArray read(const Package& package, const QString& part, Monitor& monitor) {
        package.parse(part,
                      {[this](const XmlElement& element) { open(element); },
                       [this](std::string_view name) { close(name); },
                       [this](std::string_view text) { m_value.add(text); }},
                      monitor);
        return m_sheet.text();
    }

private:
    void open(const XmlElement& element) {
        m_value.open(element.name);
        if (element.name == "c") {
            m_column = element["r"].empty() ? m_column + 1 : columnOfReference(element["r"]);
            m_type = element["t"];
            m_style = QByteArrayView(element["s"]).toInt();
            m_hasFormula = false;
            m_value.take();
        } else if (element.name == "f") {
            m_hasFormula = true;
        } else if (element.name == "row") {
            m_row = element["r"].empty() ? m_row + 1 : storedCount(element["r"], 1) - 1;
            m_column = -1;
        }
    }

    void close(std::string_view name) {
        m_value.close(name);
        if (name == "c")
            m_sheet.add(m_column, cell(m_value.take()));
        else if (name == "row")
            m_sheet.endRow(m_row);
    }

    QByteArray cell(const std::string& value) const {
        if (value.empty())
            return textAsCsv(m_hasFormula && m_type != "str" ? uncalculatedCell : "");
        if (m_type == "s") {
            const qint64 place = storedCount(value, 0);
            if (place >= std::ssize(m_tables.strings))
                refuseDamagedWorkbook();
            return m_tables.strings[place];
        }
        if (m_type == "b")
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        return m_type.empty() || m_type == "n" ? m_tables.numberCell(storedNumber(value), m_style)
                                               : xlsxTextAsCsv(value);
    }

    const XlsxTables& m_tables;
    SheetText m_sheet;
    qint64 m_row = -1;
    qint64 m_column = -1;
    std::string m_type;
    std::size_t m_style = 0;
    bool m_hasFormula = false;
    RichText m_value;
};

} // namespace

std::vector<Sheet> xlsxSheets(const std::shared_ptr<const Package>& package, Monitor& monitor) {
    const auto tables = std::make_shared<XlsxTables>();
    std::map<QString, QString> sheetParts;
    const auto followRelation = [&](const XmlElement& relation) {
        const QString target = fromXml(relation["Target"]);
        const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
        if (relation["Type"].ends_with("/sharedStrings"))
            tables->readStrings(*package, part, monitor);
        else if (relation["Type"].ends_with("/styles"))
            tables->readStyles(*package, part, monitor);
        else
            sheetParts[fromXml(relation["Id"])] = part;
    };
    package->parse("xl/_rels/workbook.xml.rels", {followRelation}, monitor);

    std::vector<Sheet> sheets;
    const auto listSheet = [&](const XmlElement& element) {
        if (element.name == "workbookPr" && (element["date1904"] == "1" || element["date1904"] == "true"))
            tables->countsFrom1904 = true;
        if (element.name == "sheet")
            sheets.push_back(
                {fromXml(element["name"]), [=, part = sheetParts[fromXml(element["id"])]](Monitor& reading) {
                     return XlsxSheetReader(*tables).read(*package, part, reading);
                 }});
    };
    package->parse("xl/workbook.xml", {listSheet}, monitor);
    return sheets;
}

} // namespace fitlab
