#include "core/formats/workbooks/workbook.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

/// Such as PT09H30M00S. A date whose format shows only its time is saved so too, as the hours since `dayZero`.
QByteArray durationAsCsv(std::string_view text, QDate dayZero) {
    static const QRegularExpression pattern(
        R"(^(-)?P(?:(\d{1,6})D)?T?(?:(\d{1,8})H)?(?:(\d{1,8})M)?(?:(\d{1,8}(?:\.\d*)?)S)?$)");
    const QRegularExpressionMatch match = pattern.match(fromXml(text));
    const auto part = [&match](int group) { return match.capturedView(group).toDouble(); };
    const double seconds = 86'400 * part(2) + 3600 * part(3) + 60 * part(4) + part(5);
    if (const double days = seconds / 86'400; days > 10'000 && !match.hasCaptured(1))
        return dateAsCsv(dayZero, days);
    return match.hasMatch() ? clockAsCsv(match.hasCaptured(1) ? -seconds : seconds) : textAsCsv(text);
}

/// Empty for a cell whose value is the text in it.
QByteArray storedValueOf(const XmlElement& cell, QDate dayZero) {
    const std::string_view type = cell["value-type"];
    // LibreOffice gives an error the value 0, and a second type.
    if (std::ranges::count(cell.attributes, std::pair<std::string_view, std::string_view>("value-type", "error")) > 0)
        return {};
    if ((type == "float" || type == "percentage" || type == "currency") && !cell["value"].empty())
        return numberAsCsv(storedNumber(cell["value"]));
    if (type == "time")
        return durationAsCsv(cell["time-value"], dayZero);
    if (type == "boolean")
        return fromXml(cell["boolean-value"]).toLower() == "true" || cell["boolean-value"] == "1" ? "TRUE" : "FALSE";
    return textAsCsv(cell[type == "date" ? "date-value" : "string-value"]);
}

qint64 repeatsIn(std::string_view attribute) {
    return attribute.empty() ? 1 : storedCount(attribute, 1);
}

class OdsReader {
public:
    std::vector<Sheet> read(const Package& package, Monitor& monitor) {
        const auto addText = [this](std::string_view text) {
            if (m_inParagraph && m_skippedDepth == 0 && m_value.isEmpty())
                m_text += text;
        };
        package.parse("content.xml",
                      {[this](const XmlElement& element) { open(element); },
                       [this](std::string_view name) { close(name); }, addText},
                      monitor);
        return std::move(m_sheets);
    }

private:
    static bool isCell(std::string_view name) { return name == "table-cell" || name == "covered-table-cell"; }

    void open(const XmlElement& element) {
        const std::string_view name = element.name;
        // Comments and drawings have text of their own, and a text document is no workbook.
        if (m_skippedDepth > 0 || (m_inCell && !m_inParagraph && name != "p") || name == "shapes" || name == "text" ||
            name == "dde-links") {
            ++m_skippedDepth;
        } else if (m_inCell) {
            m_inParagraph = true;
            if (!m_text.empty() && (name == "p" || name == "s" || name == "tab" || name == "line-break"))
                m_text += ' ';
        } else if (isCell(name)) {
            m_inCell = true;
            m_text.clear();
            m_value = storedValueOf(element, m_dayZero);
            m_isUncalculated = !element["formula"].empty() && element["value-type"] != "string";
            m_columnRepeats = repeatsIn(element["number-columns-repeated"]);
        } else if (name == "table-row") {
            m_column = 0;
            m_rowRepeats = repeatsIn(element["number-rows-repeated"]);
            m_isRowHidden = element["visibility"] == "collapse" || element["visibility"] == "filter";
        } else if (name == "table") {
            m_name = fromXml(element["name"]);
            m_state =
                m_hidingStyles.contains(fromXml(element["style-name"])) ? Sheet::State::Hidden : Sheet::State::Visible;
            m_row = 0;
        } else if (name == "style") {
            m_style = fromXml(element["name"]);
        } else if (name == "table-properties" && element["display"] == "false") {
            m_hidingStyles.insert(m_style);
        } else if (name == "null-date" && !element["date-value"].empty()) {
            m_dayZero = QDate::fromString(fromXml(element["date-value"]).left(10), Qt::ISODate);
        }
    }

    void close(std::string_view name) {
        if (m_skippedDepth > 0) {
            --m_skippedDepth;
        } else if (name == "p") {
            m_inParagraph = false;
        } else if (isCell(name)) {
            if (m_value.isEmpty())
                m_value = textAsCsv(m_text.empty() && m_isUncalculated ? uncalculatedCell : m_text);
            // A merged cell hides the values of those that it covers.
            if (name == "table-cell")
                m_sheet.add(m_column, m_value, m_columnRepeats);
            m_column += m_columnRepeats;
            m_inCell = false;
        } else if (name == "table-row") {
            m_sheet.endRow(m_row, m_rowRepeats, m_isRowHidden);
            m_row += m_rowRepeats;
        } else if (name == "table") {
            m_sheets.push_back({m_name, [sheet = std::exchange(m_sheet, {})](Monitor&) { return sheet; }, m_state});
        }
    }

    std::vector<Sheet> m_sheets;
    QDate m_dayZero{1899, 12, 30};
    /// The style being read, and those that hide a sheet.
    QString m_style;
    std::set<QString> m_hidingStyles;
    QString m_name;
    Sheet::State m_state = Sheet::State::Visible;
    SheetText m_sheet;
    qint64 m_row = 0;
    qint64 m_rowRepeats = 1;
    qint64 m_column = 0;
    qint64 m_columnRepeats = 1;
    QByteArray m_value;
    std::string m_text;
    bool m_isRowHidden = false;
    bool m_isUncalculated = false;
    bool m_inCell = false;
    bool m_inParagraph = false;
    qint64 m_skippedDepth = 0;
};

QString openOdsSheet(const Package& package, Monitor& monitor) {
    QString name;
    bool inName = false;
    if (package.has("settings.xml"))
        package.parse("settings.xml",
                      {[&](const XmlElement& element) { inName = element["name"] == "ActiveTable" && name.isEmpty(); },
                       [&](std::string_view) { inName = false; },
                       [&](std::string_view text) { name += inName ? fromXml(text) : QString(); }},
                      monitor);
    return name;
}

} // namespace

std::vector<Sheet> odsSheets(const Package& package, Monitor& monitor) {
    const auto requirePlain = [](const XmlElement& element) {
        if (element.name == "encryption-data")
            refuseEncryptedWorkbook();
    };
    package.parse("META-INF/manifest.xml", {requirePlain}, monitor);
    std::vector<Sheet> sheets = OdsReader().read(package, monitor);
    const auto open = std::ranges::find(sheets, openOdsSheet(package, monitor), &Sheet::name);
    if (open != sheets.end() && open->state == Sheet::State::Visible)
        open->state = Sheet::State::Open;
    return sheets;
}

} // namespace fitlab
