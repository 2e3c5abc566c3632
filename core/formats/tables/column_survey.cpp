#include "core/formats/tables/column_survey.h"

#include "core/data/table.h"
#include "core/formats/tables/cell_time.h"
#include "core/support/tr.h"

namespace fitlab {

std::optional<double> ColumnFormat::valueOf(std::string_view cell) const {
    if (missing.hasText(cell))
        return std::nullopt;
    if (kind == ColumnKind::Dates)
        return dateInCell(cell, dateOrder);
    if (kind == ColumnKind::Times)
        return hoursInCell(cell);
    // Beside 5%, a plain 0.05 could mean either of two things.
    const std::optional<double> value = unitSignOf(cell) == unitSign ? numberInCell(cell, decimal) : std::nullopt;
    return value && isUsableValue(*value) && !missing.hasNumber(*value) ? value : std::nullopt;
}

bool ColumnFormat::isDeclaredMissing(std::string_view cell) const {
    return missing.hasText(cell) || missing.hasNumber(numberInCell(cell, decimal).value_or(undefined));
}

void ColumnSurvey::add(std::string_view cell, qsizetype line) {
    const auto remember = [cell, line](std::optional<Example>& example) {
        if (!example)
            example = Example{cellText(cell), line};
    };
    if (m_missing.hasText(cell))
        return;
    const std::optional<double> withPoint = numberInCell(cell, DecimalMark::Point);
    const bool hasComma = cell.find(',') != std::string_view::npos;
    const bool hasMark = hasComma || cell.find('.') != std::string_view::npos;
    const std::optional<double> withComma = hasMark ? numberInCell(cell, DecimalMark::Comma) : std::nullopt;
    if (withPoint || withComma) {
        const double value = withPoint ? *withPoint : *withComma;
        if (!m_missing.hasNumber(value))
            m_codes.add(value, line);
        ++m_numbers;
        ++m_unitSigns[unitSignOf(cell)];
        if (cell.ends_with(')'))
            remember(m_bracketed);
        if (withPoint && withComma)
            remember(hasComma ? m_doubtfulComma : m_doubtfulPoint);
        else if (hasMark)
            ++(withPoint ? m_marks.points : m_marks.commas);
        return;
    }
    if (hoursInCell(cell)) {
        ++m_times;
        return;
    }
    const std::optional<double> dayFirst = dateInCell(cell, DateOrder::DayFirst);
    const std::optional<double> monthFirst = dateInCell(cell, DateOrder::MonthFirst);
    if (!dayFirst && !monthFirst) {
        m_words += isMissingCell(cell) || isInfinityCell(cell) ? 0 : 1;
        return;
    }
    ++m_dates;
    if (hasDoubtfulYear(cell))
        remember(m_doubtfulYear);
    if (!dayFirst || !monthFirst)
        ++(dayFirst ? m_dayFirst : m_monthFirst);
    else if (*dayFirst != *monthFirst)
        remember(m_doubtfulDate);
}

ColumnFormat ColumnSurvey::format(const QString& name, const Dialect& dialect, Separator separator,
                                  MarkVotes elsewhere) const {
    ColumnFormat format{.missing = m_missing};
    if (m_numbers + m_dates + m_times > m_words)
        format.kind = m_numbers >= std::max(m_dates, m_times) ? ColumnKind::Numbers
                      : m_dates >= m_times                    ? ColumnKind::Dates
                                                              : ColumnKind::Times;
    if (format.kind == ColumnKind::Dates && m_doubtfulYear)
        format.doubt = ParseWarning{Tr::tr("line %1 has “%2” for %3, where the last two digits are read as the year.")
                                        .arg(QString::number(m_doubtfulYear->line), m_doubtfulYear->text, name)};
    if (format.kind == ColumnKind::Dates) {
        format.dateOrder =
            dialect.dateOrder.value_or(m_monthFirst > m_dayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
        format.isAmbiguous = !dialect.dateOrder && m_doubtfulDate && (m_dayFirst > 0) == (m_monthFirst > 0);
        if (format.isAmbiguous)
            format.doubt = {Tr::tr("line %1 has “%2” for %3, where the day or the month may come first.")
                                .arg(QString::number(m_doubtfulDate->line), m_doubtfulDate->text, name),
                            DialectPart::DateOrder, Tr::tr("Give --date-order dmy or --date-order mdy.")};
    } else if (format.kind == ColumnKind::Numbers) {
        format.missingCode = m_codes.doubt(name);
        format.unitSign = std::ranges::max_element(m_unitSigns) - m_unitSigns.begin();
        if (m_bracketed)
            format.doubt = ParseWarning{Tr::tr("line %1 has “%2” for %3, which is read as negative, as in accounts.")
                                            .arg(QString::number(m_bracketed->line), m_bracketed->text, name)};
        if (dialect.decimal)
            format.decimal = *dialect.decimal;
        else
            settleMark(format, name, separator, elsewhere);
    }
    return format;
}

void ColumnSurvey::settleMark(ColumnFormat& format, const QString& name, Separator separator,
                              MarkVotes elsewhere) const {
    const MarkVotes votes = m_marks.points + m_marks.commas > 0 ? m_marks : elsewhere;
    const bool comma = votes.commas > votes.points;
    format.decimal = comma ? DecimalMark::Comma : DecimalMark::Point;
    if ((votes.points > 0) != (votes.commas > 0))
        return;
    // No cell tells, or they disagree. That is too little to take a mark for one of thousands.
    std::optional<Example> example = comma ? m_doubtfulPoint : m_doubtfulComma;
    format.isAmbiguous = example.has_value();
    if (!example && m_doubtfulPoint && votes.points == 0 && separator != Separator::Comma) {
        // Semicolons come from where points mark thousands. Tabs and spaces come from anywhere.
        example = m_doubtfulPoint;
        format.isAmbiguous = separator == Separator::Semicolon;
    }
    if (!example)
        return;
    const QString finding =
        format.isAmbiguous ? Tr::tr("line %1 has “%2” for %3, where the mark may be for decimals or for thousands.")
                           : Tr::tr("line %1 has “%2” for %3, which is read with a decimal point.");
    format.doubt = {finding.arg(QString::number(example->line), example->text, name), DialectPart::Decimal,
                    format.isAmbiguous ? Tr::tr("Give --decimal point or --decimal comma.")
                                       : Tr::tr("If the point marks thousands, give --decimal comma.")};
}

} // namespace fitlab
