#include "core/figure/time_ticks.h"

#include "core/support/language.h"

#include <QDate>

namespace fitlab {
namespace {

constexpr qint64 secondsInDay = 86'400;
/// About the years 1 to 9999.
constexpr Interval calendarDays{-719'000, 2'932'000};

QDate dateOfDay(double day) {
    return QDate(1970, 1, 1).addDays(std::llround(std::floor(day)));
}

QString clockText(qint64 seconds, bool withSeconds) {
    const qint64 size = std::abs(seconds);
    const QString minutes = (seconds < 0 ? "−" : "") + QString::asprintf("%lld:%02lld", size / 3600, size / 60 % 60);
    return withSeconds ? minutes + QString::asprintf(":%02lld", size % 60) : minutes;
}

/// `seconds` counts from the start of 1970. The year and the day are left out where `before` has said them.
QString momentText(const Timeline& timeline, qint64 seconds, qint64 step, const std::optional<QDate>& before) {
    if (timeline.unit == Timeline::Unit::Hours)
        return clockText(seconds, step < 60);
    const QDate date = dateOfDay(static_cast<double>(seconds) / secondsInDay);
    QString day = localeInUse().toString(date, before && before->year() == date.year() ? "d MMM" : "d MMM yyyy");
    if (step >= secondsInDay)
        return day;
    QString clock = clockText(seconds - secondsInDay * QDate(1970, 1, 1).daysTo(date), step < 60);
    if (before == date)
        return clock;
    return seconds % secondsInDay == 0 && step >= 60 ? day : localeInUse().toString(date, "d MMM ") + clock;
}

std::vector<Tick> ticksEvery(qint64 step, const Timeline& timeline, const Interval& days) {
    std::vector<Tick> ticks;
    std::optional<QDate> before;
    // Weeks begin on Monday, and 1970 began on a Thursday.
    const qint64 start =
        step % (7 * secondsInDay) == 0 && timeline.unit != Timeline::Unit::Hours ? 4 * secondsInDay : 0;
    const double first = std::ceil((secondsInDay * days.low - static_cast<double>(start)) / static_cast<double>(step));
    for (qint64 at = start + step * std::llround(first); static_cast<double>(at) <= secondsInDay * days.high;
         at += step) {
        const double day = static_cast<double>(at) / secondsInDay;
        ticks.push_back({timeline.valueOn(day), momentText(timeline, at, step, before)});
        before = dateOfDay(day);
    }
    return ticks;
}

std::vector<Tick> ticksEveryMonths(int step, const Timeline& timeline, const Interval& days) {
    std::vector<Tick> ticks;
    for (int month = 12 * dateOfDay(days.low).year() / step * step;; month += step) {
        const QDate date(std::max(1, month / 12), month % 12 + 1, 1);
        const auto day = static_cast<double>(QDate(1970, 1, 1).daysTo(date));
        if (day > days.high)
            return ticks;
        if (day >= days.low)
            ticks.push_back({timeline.valueOn(day), localeInUse().toString(date, step >= 12 ? "yyyy" : "MMM yyyy")});
    }
}

} // namespace

std::optional<std::vector<Tick>> timeTicks(const Axis& axis, int most) {
    if (!axis.timeline || axis.scale != Scale::Linear)
        return std::nullopt;
    const Timeline& timeline = *axis.timeline;
    const Interval days{timeline.dayOf(axis.range.low), timeline.dayOf(axis.range.high)};
    if (!calendarDays.contains(days.low) || !calendarDays.contains(days.high) || secondsInDay * days.width() < 2)
        return std::nullopt;
    const double daysEach = days.width() / most;
    for (const qint64 step :
         {1,    2,    5,        10,       15,       30,        60,     120,        300,        600,        900,
          1800, 3600, 2 * 3600, 3 * 3600, 6 * 3600, 12 * 3600, 86'400, 2 * 86'400, 7 * 86'400, 14 * 86'400}) {
        if (static_cast<double>(step) >= secondsInDay * daysEach)
            return ticksEvery(step, timeline, days);
    }
    if (timeline.unit == Timeline::Unit::Hours)
        return ticksEvery(secondsInDay * std::llround(roundStepAbove(daysEach)), timeline, days);
    for (const int months : {1, 2, 3, 6, 12}) {
        if (30.5 * months >= daysEach)
            return ticksEveryMonths(months, timeline, days);
    }
    return ticksEveryMonths(12 * qRound(roundStepAbove(daysEach / 365)), timeline, days);
}

std::optional<QString> timeText(const Axis& axis, double value) {
    if (!axis.timeline || !calendarDays.contains(axis.timeline->dayOf(value)))
        return std::nullopt;
    const double days = axis.range.width() * axis.timeline->daysPerUnit();
    const bool showsDays = days > 20 && axis.timeline->unit != Timeline::Unit::Hours;
    const qint64 fine = days > 0.1 ? 60 : 1;
    const qint64 seconds = fine * std::llround(secondsInDay * axis.timeline->dayOf(value) / static_cast<double>(fine));
    return momentText(*axis.timeline, seconds, showsDays ? secondsInDay : seconds % 60 == 0 ? 60 : 1, {});
}

} // namespace fitlab
