#pragma once

// Small parts of plots.

#include "core/data/data_options.h"
#include "core/figure/figure.h"

namespace fitlab {

/// A marker at `value`, which sets the number parameter `key` to a value within `reach` when dragged.
Rule parameterMarker(const QString& key, double value, const Interval& reach);

/// 1, 2, … count.
Values countingTo(qsizetype count);

/// What a function gives for each item.
template <class Items, class Function>
Values valuesFor(const Items& items, Function function) {
    Values values;
    for (const auto& item : items)
        values.push_back(std::invoke(function, item));
    return values;
}

} // namespace fitlab
