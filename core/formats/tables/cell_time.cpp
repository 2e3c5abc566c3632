#include "core/formats/tables/cell_time.h"

#include "core/formats/tables/cell_text.h"

#include <QDate>
#include <QRegularExpression>

#include <cmath>

namespace fitlab {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// The seconds from midnight in UTC to what follows a date. A time without a zone is taken as it stands.
std::optional<double> secondsAfterDate(const QString& rest) {
    if (rest.isEmpty())
        return 0;
    static const QRegularExpression pattern(
        R"(^(?:T|,? )([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?(?:([AP])M|Z|UTC|([-+])(\d\d):?(\d\d)?)?$)",
        anyCase);
    const QRegularExpressionMatch match = pattern.match(rest);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int group) { return match.capturedView(group).toDouble(); };
    const double hours =
        match.hasCaptured(4) ? std::fmod(part(1), 12) + (match.captured(4).toUpper() == "P" ? 12 : 0) : part(1);
    const double zoneMinutes = (match.capturedView(5) == u"-" ? -1 : 1) * (60 * part(6) + part(7));
    return 3600 * hours + 60 * (part(2) - zoneMinutes) + part(3);
}

std::optional<double> daysOf(const QDate& date, const QString& rest) {
    const std::optional<double> seconds = date.isValid() ? secondsAfterDate(rest) : std::nullopt;
    if (!seconds)
        return std::nullopt;
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) + *seconds / 86'400;
}

int yearOfDigits(QStringView digits, int firstYear) {
    const int year = digits.toInt();
    return digits.size() > 2 ? year : firstYear + (year + 100 - firstYear % 100) % 100;
}

int wholeNumberOf(std::string_view digits) {
    return QByteArrayView(digits).toInt();
}

std::optional<double> dateInDigits(std::string_view cell, DateOrder order, int firstYear) {
    const std::string_view first = takeDigits(cell);
    const std::string_view mark = cell.substr(0, 1);
    if (first.empty() || (mark != "-" && mark != "/" && mark != "."))
        return std::nullopt;
    cell.remove_prefix(1);
    std::string_view month = takeDigits(cell);
    const bool isYearAndMonth = cell.empty() && mark == "-" && first.size() == 4 && month.size() == 2;
    if (!isYearAndMonth && !skipPrefix(cell, mark))
        return std::nullopt;
    std::string_view day = isYearAndMonth ? "1" : takeDigits(cell);
    std::string_view year = first;
    if (year.size() != 4 && order != DateOrder::YearFirst) {
        std::swap(year, day);
        if (order == DateOrder::MonthFirst)
            std::swap(day, month);
    }
    if ((year.size() != 4 && year.size() != 2) || month.size() > 2 || day.size() > 2)
        return std::nullopt;
    return daysOf(QDate(yearOfDigits(cellText(year), firstYear), wholeNumberOf(month), wholeNumberOf(day)),
                  cell.empty()          ? QString()
                  : cell.front() == ' ' ? ' ' + cellText(cell)
                                        : cellText(cell));
}

std::optional<double> dateInWords(std::string_view cell, int firstYear) {
    if (cell.size() < 6 || cell.size() > 50 || std::ranges::none_of(cell, isAsciiDigit))
        return std::nullopt;
    static const std::vector<QRegularExpression> patterns = [] {
        const QString month =
            R"((?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|)"
            R"(sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?)";
        const QString day = R"((?<day>\d\d?)(?:st|nd|rd|th|\.)?)";
        const QString year = R"((?<year>\d{4}|\d\d))";
        const QString fullYear = R"((?<year>\d{4}))";
        const QString gap = "(?:,? |[-/])";
        std::vector<QRegularExpression> all;
        for (const QString& form :
             QStringList{day + gap + '?' + month + gap + '?' + year, month + gap + day + gap + year,
                         fullYear + gap + month + "(?:" + gap + day + ")?", month + gap + fullYear,
                         month + "(?:-| ?['’])" + year})
            all.emplace_back(R"(^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?)" + form + "(?<rest>,? .*)?$",
                             anyCase);
        return all;
    }();
    const QString text = cellText(cell);
    QRegularExpressionMatch match;
    for (auto pattern = patterns.begin(); pattern != patterns.end() && !match.hasMatch(); ++pattern)
        match = pattern->match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto month =
        QStringView(u"janfebmaraprmayjunjulaugsepoctnovdec").indexOf(match.captured("month").left(3).toLower()) / 3;
    const int year = yearOfDigits(match.capturedView(u"year"), firstYear);
    return daysOf(
        QDate(year, static_cast<int>(month) + 1, match.hasCaptured(u"day") ? match.captured("day").toInt() : 1),
        match.captured("rest"));
}

} // namespace

std::optional<double> dateInCell(std::string_view cell, DateOrder order, int firstYear) {
    std::optional<double> days = dateInDigits(cell, order, firstYear);
    if (!days)
        days = quarterInCell(cell);
    return days ? days : dateInWords(cell, firstYear);
}

std::optional<double> quarterInCell(std::string_view cell) {
    if (cell.size() < 6 || cell.size() > 8 || cell.find_first_of("Qq") == std::string_view::npos)
        return std::nullopt;
    static const QRegularExpression pattern(
        R"(^(?:([12]\d{3})[-/ :._]?Q([1-4])|Q([1-4])[-/ ._]?([12]\d{3})|([1-4])Q[- ]?([12]\d{3}))$)", anyCase);
    const QRegularExpressionMatch match = pattern.match(cellText(cell));
    const auto part = [&match](int group) { return match.capturedView(group).toInt(); };
    return match.hasMatch() ? daysOf(QDate(part(1) + part(4) + part(6), 3 * (part(2) + part(3) + part(5)) - 2, 1), {})
                            : std::nullopt;
}

std::optional<double> dateInPlainDigits(std::string_view cell) {
    return daysOf(QDate::fromString(cellText(cell), cell.size() == 4 ? "yyyy" : "yyyyMMdd"), {});
}

std::optional<double> seasonInCell(std::string_view cell) {
    const std::string_view first = takeDigits(cell);
    if (!isYearCell(first) || !(skipPrefix(cell, "-") || skipPrefix(cell, "/") || skipPrefix(cell, "–")))
        return std::nullopt;
    const std::string next = std::to_string(wholeNumberOf(first) + 1);
    return cell == next || cell == next.substr(2) ? std::optional<double>(wholeNumberOf(first)) : std::nullopt;
}

std::optional<ClockTime> clockInCell(std::string_view cell) {
    if (cell.size() < 3 || cell.size() > 24 || !(isAsciiDigit(cell[0]) || (cell[0] == '-' && isAsciiDigit(cell[1]))))
        return std::nullopt;
    static const QRegularExpression pattern(
        R"(^(-)?(\d{1,6})(?::([0-5]\d([.,]\d+$)?)(?::([0-5]\d(?:[.,]\d+)?))?)?(?: ?([AP])\.?M\.?)?$)", anyCase);
    const QRegularExpressionMatch match = pattern.match(cellText(cell));
    const auto part = [&match](int group) { return match.captured(group).replace(',', '.').toDouble(); };
    const bool ofHalfDay = match.hasCaptured(6);
    if (ofHalfDay ? part(2) > 12 || match.hasCaptured(1) : !match.hasCaptured(3))
        return std::nullopt;
    const double hours = ofHalfDay ? std::fmod(part(2), 12) + (match.captured(6).toUpper() == "P" ? 12 : 0) : part(2);
    using enum ClockTime::Form;
    return ClockTime{(match.hasCaptured(1) ? -1 : 1) * (3600 * hours + 60 * part(3) + part(5)),
                     ofHalfDay              ? HalfDay
                     : match.hasCaptured(5) ? ThreeParts
                     : match.hasCaptured(4) ? SplitSeconds
                                            : TwoParts};
}

std::optional<double> hoursInCell(std::string_view cell) {
    const std::optional<ClockTime> time = clockInCell(cell);
    return time && time->form != ClockTime::Form::SplitSeconds ? std::optional(time->seconds / 3600) : std::nullopt;
}

std::optional<double> minutesInCell(std::string_view cell) {
    const std::optional<ClockTime> time = clockInCell(cell);
    if (!time || time->form == ClockTime::Form::HalfDay)
        return std::nullopt;
    return time->seconds / (time->form == ClockTime::Form::ThreeParts ? 60 : 3600);
}

double unwrappedHours(double hours, double previous) {
    return hours + 24 * std::floor((previous - hours) / 24 + 0.5);
}

} // namespace fitlab
