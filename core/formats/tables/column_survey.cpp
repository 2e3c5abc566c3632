#include "core/formats/tables/column_survey.h"

#include "core/support/tr.h"

namespace fitlab {

bool MarkVotes::settle(qsizetype twoWayCells) const {
    const auto [fewer, more] = std::minmax(points, commas);
    // Of numbers with three decimals, about a tenth lose a last zero and so show their mark.
    return (fewer == 0 && conclusive > 0) || (more >= 2 && more > 4 * fewer && 20 * more >= twoWayCells);
}

ColumnSurvey::ColumnSurvey(qsizetype column, QString name, std::optional<ColumnKind> declared, const Dialect& dialect,
                           Separator separator)
    : m_column(column), m_name(std::move(name)), m_declared(declared), m_decimal(dialect.decimal),
      m_separator(separator), m_missing(dialect.missing), m_dates(dialect.dateOrder) {}

void ColumnSurvey::add(std::string_view cell, qsizetype line) {
    if (m_missing.hasText(cell) || addNumber(cell, line) || m_clocks.add(cell, line))
        return;
    const bool isDate = m_dates.add(cell, line);
    if (seasonInCell(cell))
        m_seasons.add(cell, line);
    else if (isDate)
        ++m_plainDates;
    else if (cell == "NA")
        m_notAvailable.add(cell, line);
    else if (!isMissingCell(cell) && !isInfinityCell(cell))
        ++m_words;
}

bool ColumnSurvey::addNumber(std::string_view cell, qsizetype line) {
    const std::optional<double> withPoint = numberInCell(cell, DecimalMark::Point);
    const std::size_t mark = std::min(cell.find('.'), cell.find(','));
    const bool hasMark = mark != std::string_view::npos;
    const std::optional<double> withComma = hasMark ? numberInCell(cell, DecimalMark::Comma) : std::nullopt;
    if (!withPoint && !withComma)
        return false;
    if (const double value = withPoint ? *withPoint : *withComma; !m_missing.hasNumber(value))
        m_codes.add(value, line);
    ++m_numbers;
    ++m_unitSigns[unitSignOf(cell)];
    if (cell.ends_with(')'))
        m_bracketed.add(cell, line);
    if (withPoint && withComma) {
        (cell[mark] == ',' ? m_twoWayCommas : m_twoWayPoints).add(cell, line);
    } else if (hasMark) {
        ++(withPoint ? m_marks.points : m_marks.commas);
        const auto isMark = [](char character) { return character == '.' || character == ','; };
        m_marks.conclusive += std::ranges::any_of(cell.substr(mark + 1), isMark) ? 1 : 0;
        m_hasLeadingZero = m_hasLeadingZero || cell.find_first_of("123456789") > mark;
    }
    return true;
}

ColumnKind ColumnSurvey::kind() const {
    const qsizetype dates = m_plainDates + m_seasons.count;
    if (m_declared)
        return *m_declared;
    if (m_numbers + dates + m_clocks.count() <= m_words || m_numbers + dates + m_clocks.count() == 0)
        return ColumnKind::Labels;
    if (m_numbers >= std::max(dates, m_clocks.count()))
        return ColumnKind::Numbers;
    return dates >= m_clocks.count() ? ColumnKind::Dates : ColumnKind::Hours;
}

std::vector<ColumnFormat> ColumnSurvey::formatsOf(const std::vector<ColumnSurvey>& surveys) {
    MarkVotes shared;
    for (const ColumnSurvey& survey : surveys) {
        if (const MarkVotes& own = survey.m_marks; survey.kind() == ColumnKind::Numbers)
            shared = {shared.points + own.points, shared.commas + own.commas, shared.conclusive + own.conclusive};
    }
    std::vector<ColumnFormat> formats;
    formats.reserve(surveys.size());
    for (const ColumnSurvey& survey : surveys)
        formats.push_back(survey.format(shared));
    return formats;
}

ColumnFormat ColumnSurvey::format(const MarkVotes& shared) const {
    ColumnFormat format{.name = m_name, .kind = kind(), .isDeclared = m_declared.has_value(), .missing = m_missing};
    if (format.kind == ColumnKind::Numbers) {
        settleNumbers(format, shared);
    } else if (format.kind == ColumnKind::Dates && !m_declared && m_seasons.count > m_plainDates) {
        format.ambiguity = {
            m_seasons.in(Tr::tr("line %1 has “%2” for %3, which may be a season of two years, and not a month. As a "
                                "number, a season is its first year."),
                         format),
            DialectPart::ColumnKind,
            //: These are options of the command line.
            Tr::tr("Give %1, %2 or %3.")
                .arg(format.optionFor(ColumnKind::Numbers), format.optionFor(ColumnKind::Labels),
                     format.optionFor(ColumnKind::Dates))};
    } else if (format.kind == ColumnKind::Dates) {
        m_dates.settle(format);
    } else if (format.kind == ColumnKind::Hours && !m_declared) {
        m_clocks.settle(format);
    } else if (format.kind == ColumnKind::Labels && !m_declared && m_notAvailable) {
        format.warnings.push_back(
            {m_notAvailable.in(Tr::tr("line %1 has “%2” for %3, which is read as missing, and not as a label."),
                               format),
             //: %1 is an option of the command line.
             DialectPart::ColumnKind, Tr::tr("If it is a label, give %1.").arg(format.optionFor(ColumnKind::Labels))});
    }
    for (ParseWarning& warning : format.warnings)
        warning.column = m_column;
    if (format.ambiguity)
        format.ambiguity->column = m_column;
    return format;
}

void ColumnSurvey::settleNumbers(ColumnFormat& format, const MarkVotes& shared) const {
    format.unitSign = std::ranges::max_element(m_unitSigns) - m_unitSigns.begin();
    if (m_decimal)
        format.decimal = *m_decimal;
    else
        settleMark(format, shared);
    if (m_bracketed)
        format.warnings.push_back(
            {m_bracketed.in(Tr::tr("line %1 has “%2” for %3, which is read as negative, as in accounts."), format)});
    if (const std::optional<ParseWarning> code = m_codes.warning(m_name))
        format.warnings.push_back(*code);
}

void ColumnSurvey::settleMark(ColumnFormat& format, const MarkVotes& shared) const {
    const qsizetype twoWayCells = m_twoWayPoints.count + m_twoWayCommas.count;
    const bool hasOneMark = m_marks.points + m_twoWayPoints.count == 0 || m_marks.commas + m_twoWayCommas.count == 0;
    format.decimal = m_marks.leader();
    if (twoWayCells == 0 || m_marks.settle(twoWayCells) || (hasOneMark && m_hasLeadingZero))
        return;
    if (shared.settle(twoWayCells)) {
        format.decimal = shared.leader();
        return;
    }
    // Semicolons come from where points mark thousands, commas from where they do not, and tabs from anywhere.
    if (m_twoWayCommas || shared.commas > 0 || m_separator == Separator::Semicolon)
        format.ambiguity = {
            (m_twoWayCommas ? m_twoWayCommas : m_twoWayPoints)
                .in(Tr::tr("line %1 has “%2” for %3, where the mark may be for decimals or for thousands."), format),
            DialectPart::Decimal, Tr::tr("Give --decimal point or --decimal comma.")};
    else if (m_separator != Separator::Comma)
        format.warnings.push_back(
            {m_twoWayPoints.in(Tr::tr("line %1 has “%2” for %3, which is read with a decimal point."), format),
             DialectPart::Decimal, Tr::tr("If the point marks thousands, give --decimal comma.")});
}

} // namespace fitlab
