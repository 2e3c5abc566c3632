#include "core/formats/workbooks/workbook.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <set>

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
        m_inText = name == "t";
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

bool isXmlTrue(std::string_view value) {
    return value == "1" || value == "true";
}

/// The part that a relationship of a part in `folder` points to.
QString targetOf(const XmlElement& relation, const QString& folder) {
    const QString target = fromXml(relation["Target"]);
    return QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
}

/// What the cells of all sheets refer to.
struct XlsxTables {
    std::vector<QByteArray> strings;
    std::vector<Shown> styles;
    bool countsFrom1904 = false;
    /// Its writer left the formulas for a spreadsheet to calculate, and may have saved 0 for each.
    bool awaitsCalculation = false;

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
        // Excel counts a 29 February 1900 that never was.
        return dateAsCsv(countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < 60 ? 31 : 30), value);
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

    SheetText read(const Package& package, const QString& part, Monitor& monitor) {
        const XmlHandlers handlers{[this](const XmlElement& element) { open(element); },
                                   [this](std::string_view name) { close(name); },
                                   [this](std::string_view text) {
                                       if (m_inValue)
                                           m_value += text;
                                       else
                                           m_inlineText.add(text);
                                   }};
        package.parse(part, handlers, monitor);
        // A zero is a result after all if a later formula in its column has another.
        if (std::ranges::any_of(m_zeroColumns,
                                [this](qint64 column) { return m_calculatedColumns.contains(column); })) {
            m_sheet = {};
            m_row = -1;
            package.parse(part, handlers, monitor);
        }
        return std::move(m_sheet);
    }

private:
    void open(const XmlElement& element) {
        m_inlineText.open(element.name);
        m_inValue = element.name == "v";
        if (element.name == "c") {
            m_column = element["r"].empty() ? m_column + 1 : columnOfReference(element["r"]);
            m_type = element["t"];
            m_style = QByteArrayView(element["s"]).toInt();
            m_hasFormula = false;
            m_value.clear();
            m_inlineText.take();
        } else if (element.name == "f") {
            m_hasFormula = true;
        } else if (element.name == "row") {
            m_row = element["r"].empty() ? m_row + 1 : storedCount(element["r"], 1) - 1;
            m_column = -1;
            m_isRowHidden = isXmlTrue(element["hidden"]);
        }
    }

    void close(std::string_view name) {
        m_inlineText.close(name);
        m_inValue = false;
        if (name == "c")
            m_sheet.add(m_column, takeCell());
        else if (name == "row")
            m_sheet.endRow(m_row, 1, m_isRowHidden);
    }

    QByteArray takeCell() {
        if (m_hasFormula && m_tables.awaitsCalculation && !m_value.empty()) {
            (m_value == "0" ? m_zeroColumns : m_calculatedColumns).insert(m_column);
            if (!m_calculatedColumns.contains(m_column))
                return textAsCsv(uncalculatedCell);
        }
        // Some writers give a cell both, and its type says which one counts.
        const std::string text = m_inlineText.take();
        return !text.empty() && (m_type == "inlineStr" || m_value.empty()) ? xlsxTextAsCsv(text) : cell(m_value);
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
    bool m_isRowHidden = false;
    bool m_inValue = false;
    std::string m_value;
    RichText m_inlineText;
    /// The columns with a formula whose saved value is 0, and those with one whose value is not.
    std::set<qint64> m_zeroColumns;
    std::set<qint64> m_calculatedColumns;
};

} // namespace

std::vector<Sheet> xlsxSheets(const std::shared_ptr<const Package>& package, Monitor& monitor) {
    QString workbook = "xl/workbook.xml";
    const auto findWorkbook = [&workbook](const XmlElement& relation) {
        if (relation["Type"].ends_with("/officeDocument"))
            workbook = targetOf(relation, {});
    };
    if (package->has("_rels/.rels"))
        package->parse("_rels/.rels", {findWorkbook}, monitor);
    const QString folder = workbook.left(workbook.lastIndexOf('/') + 1);
    const QString relations = folder + "_rels/" + workbook.mid(folder.size()) + ".rels";
    if (!package->has(workbook) || !workbook.endsWith(".xml", Qt::CaseInsensitive))
        return {};

    const auto tables = std::make_shared<XlsxTables>();
    std::map<QString, QString> sheetParts;
    const auto followRelation = [&](const XmlElement& relation) {
        const QString part = targetOf(relation, folder);
        if (relation["Type"].ends_with("/sharedStrings"))
            tables->readStrings(*package, part, monitor);
        else if (relation["Type"].ends_with("/styles"))
            tables->readStyles(*package, part, monitor);
        else
            sheetParts[fromXml(relation["Id"])] = part;
    };
    package->parse(relations, {followRelation}, monitor);

    std::vector<Sheet> sheets;
    qsizetype openSheet = 0;
    const auto listSheet = [&](const XmlElement& element) {
        if (element.name == "workbookPr" && isXmlTrue(element["date1904"]))
            tables->countsFrom1904 = true;
        if (element.name == "calcPr")
            tables->awaitsCalculation = isXmlTrue(element["fullCalcOnLoad"]);
        if (element.name == "workbookView")
            openSheet = QByteArrayView(element["activeTab"]).toInt();
        if (element.name != "sheet")
            return;
        const bool isHidden = element["state"] == "hidden" || element["state"] == "veryHidden";
        sheets.push_back({fromXml(element["name"]),
                          [=, part = sheetParts[fromXml(element["id"])]](Monitor& reading) {
                              return XlsxSheetReader(*tables).read(*package, part, reading);
                          },
                          isHidden                          ? Sheet::State::Hidden
                          : std::ssize(sheets) == openSheet ? Sheet::State::Open
                                                            : Sheet::State::Visible});
    };
    package->parse(workbook, {listSheet}, monitor);
    return sheets;
}

} // namespace fitlab
