#include "core/formats/tables/time_survey.h"

#include "core/formats/tables/cell_text.h"
#include "core/support/tr.h"

#include <QDate>

#include <cmath>

namespace fitlab {

bool DateSurvey::add(std::string_view cell, qsizetype line) {
    const std::optional<double> dayFirst = dateInCell(cell, m_given.value_or(DateOrder::DayFirst));
    const std::optional<double> monthFirst = dateInCell(cell, DateOrder::MonthFirst);
    if (!dayFirst && !monthFirst)
        return false;
    if (!dayFirst || !monthFirst)
        ++(dayFirst ? m_dayFirst : m_monthFirst);
    else if (*dayFirst != *monthFirst)
        m_twoWay.add(cell, line);

    const std::string_view date = cell.substr(0, cell.find_first_of(" T,"));
    const bool inDigits = date.size() > 5 && date.find_first_not_of("0123456789-/.") == std::string_view::npos;
    const std::size_t firstMark = date.find_first_of("-/.");
    if (inDigits)
        (firstMark == 4 ? m_yearFirst : m_yearLast).add(cell, line);
    if (inDigits && firstMark == 4)
        return true;
    const auto day = static_cast<qint64>(std::floor(dayFirst ? *dayFirst : *monthFirst));
    const int year = QDate(1970, 1, 1).addDays(day).year();
    if (cell.find(std::to_string(year)) != std::string_view::npos)
        return true;
    m_shortYears.insert(year % 100);
    if (year >= 2030)
        m_unsureCenturies.add(cell, line);
    if (inDigits && date[firstMark] == '-')
        m_hyphenated.add(cell, line);
    if (inDigits ? !m_given : !isAsciiDigit(cell.front()) && cell.find('-') + 3 == cell.size())
        m_unsureYears.add(cell, line);
    return true;
}

void DateSurvey::settle(ColumnFormat& format) const {
    format.dateOrder = m_given.value_or(m_monthFirst > m_dayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
    if (!format.isDeclared && m_yearFirst && m_yearLast)
        format.ambiguity = {
            m_yearFirst.in(Tr::tr("line %1 has “%2” for %3, but line %4 has “%5”. A spreadsheet that understood only "
                                  "some of the dates may have swapped their days and months."),
                           format, m_yearLast),
            DialectPart::ColumnKind,
            Tr::tr("If they are all right, give %1.").arg(format.optionFor(ColumnKind::Dates))};
    else if (!m_given && m_hyphenated)
        format.ambiguity = {
            m_hyphenated.in(Tr::tr("line %1 has “%2” for %3, where the day, the month or the year may come first."),
                            format),
            DialectPart::DateOrder,
            Tr::tr("Give --date-order dmy, mdy or ymd, or %1.").arg(format.optionFor(ColumnKind::Labels))};
    else if (!m_given && m_twoWay && (m_dayFirst > 0) == (m_monthFirst > 0))
        format.ambiguity = {
            m_twoWay.in(Tr::tr("line %1 has “%2” for %3, where the day or the month may come first."), format),
            DialectPart::DateOrder, Tr::tr("Give --date-order dmy or --date-order mdy.")};
    if (m_unsureYears)
        format.warnings.push_back(
            {m_unsureYears.in(Tr::tr("line %1 has “%2” for %3, where the last two digits are read as the year."),
                              format),
             m_yearLast ? DialectPart::DateOrder : DialectPart::None,
             m_yearLast ? Tr::tr("If the year comes first, give --date-order ymd.") : QString()});
    if (m_unsureCenturies)
        settleCentury(format);
}

/// The hundred years start after the widest gap between the years, so that 48 and 52 lie four years apart.
void DateSurvey::settleCentury(ColumnFormat& format) const {
    if (const int highest = *m_shortYears.rbegin(); highest >= usualFirstYear % 100) {
        int previous = highest - 100;
        int widestGap = 0;
        for (const int year : m_shortYears) {
            if (year - previous > widestGap) {
                widestGap = year - previous;
                format.firstYear = 1900 + year;
            }
            previous = year;
        }
    }
    format.warnings.push_back(
        {Tr::tr("line %1 has “%2” for %3, whose year is read as one from %4 to %5. If that is wrong, write the years "
                "with four digits.")
             .arg(QString::number(m_unsureCenturies.line), m_unsureCenturies.text, format.name,
                  QString::number(format.firstYear), QString::number(format.firstYear + 99))});
}

bool ClockSurvey::add(std::string_view cell, qsizetype line) {
    const std::optional<ClockTime> time = clockInCell(cell);
    if (!time)
        return false;
    m_forms[static_cast<int>(time->form)].add(cell, line);
    const double written = time->seconds / 3600;
    const double before = m_previous.value_or(written);
    const double hours = unwrappedHours(written, before);
    if (std::floor(hours / 24) != std::floor(before / 24) && hours != written)
        m_wraps.add(cell, line);
    m_rises = m_rises || hours > before;
    m_falls = m_falls || hours < before;
    m_written.include(written);
    m_unwrapped.include(hours);
    m_previous = hours;
    return true;
}

qsizetype ClockSurvey::count() const {
    qsizetype sum = 0;
    for (const CellTally& form : m_forms)
        sum += form.count;
    return sum;
}

void ClockSurvey::settle(ColumnFormat& format) const {
    using enum ClockTime::Form;
    const CellTally& twoParts = cellsOf(TwoParts);
    const CellTally& other = cellsOf(ThreeParts) ? cellsOf(ThreeParts) : cellsOf(SplitSeconds);
    const bool mayBeMinutes = twoParts && !cellsOf(HalfDay);
    const QString hours = format.optionFor(ColumnKind::Hours);
    const QString minutes = format.optionFor(ColumnKind::Minutes);
    if (cellsOf(SplitSeconds).count > twoParts.count + cellsOf(HalfDay).count) {
        format.kind = ColumnKind::Minutes;
        return;
    }
    if (mayBeMinutes && other) {
        format.ambiguity = {
            twoParts.in(Tr::tr("line %1 has “%2” for %3, and line %4 has “%5”, so the first may be hours and minutes, "
                               "or minutes and seconds."),
                        format, other),
            DialectPart::ColumnKind, Tr::tr("Give %1 or %2.").arg(hours, minutes)};
        return;
    }
    const bool mayPassMidnight = m_wraps && m_written.low >= 0 && m_written.high <= 24;
    if (mayPassMidnight && count() > 2 && m_rises != m_falls && m_unwrapped.width() < 24) {
        format.kind = ColumnKind::Overnight;
        format.warnings.push_back(
            {m_wraps.in(Tr::tr("line %1 has “%2” for %3, where the times are read as passing midnight."), format),
             DialectPart::ColumnKind, Tr::tr("If they are all of one day, give %1.").arg(hours)});
    } else if (mayPassMidnight) {
        format.warnings.push_back(
            {m_wraps.in(
                 Tr::tr("line %1 has “%2” for %3, where the times may pass midnight, but are read as of one day."),
                 format),
             DialectPart::ColumnKind,
             Tr::tr("If they do pass it, give %1.").arg(format.optionFor(ColumnKind::Overnight))});
    } else if (mayBeMinutes) {
        format.warnings.push_back(
            {twoParts.in(Tr::tr("line %1 has “%2” for %3, which is read as hours and minutes."), format),
             DialectPart::ColumnKind, Tr::tr("If it is minutes and seconds, give %1.").arg(minutes)});
    }
}

} // namespace fitlab
