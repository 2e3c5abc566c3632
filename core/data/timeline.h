#pragma once

#include <QString>

namespace fitlab {

/// What the numbers in a column of dates or clock times stand for.
struct Timeline {
    /// Hours since midnight, days since `firstDay`, or years of equal length.
    enum class Unit { Hours, Days, Years };

    /// The column's name without its unit.
    QString name;
    Unit unit = Unit::Hours;
    /// In days since 1970 began.
    double firstDay = 0;

    double daysPerUnit() const { return unit == Unit::Hours ? 1.0 / 24 : unit == Unit::Days ? 1 : 365.2425; }
    double dayOf(double value) const { return firstDay + (value - firstValue()) * daysPerUnit(); }
    double valueOn(double day) const { return firstValue() + (day - firstDay) / daysPerUnit(); }
    double firstValue() const { return unit == Unit::Years ? 1970 : 0; }

    bool operator==(const Timeline&) const = default;
};

} // namespace fitlab
