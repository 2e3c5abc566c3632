#pragma once

// Small parts of plots.

#include "core/data/data_options.h"
#include "core/figure/figure.h"
#include "core/figure/plot_info.h"
#include "core/support/index.h"

namespace fitlab {

/// A marker at `value`, which sets the number parameter `key` to a value within `reach` when dragged.
Rule parameterMarker(const QString& key, double value, const Interval& reach);

/// A value with no more digits than the pointer can tell within this range.
double asPointed(double value, const Interval& range);

/// A named bar for each part, with its value above it. The axis reaches at least to `least`, so that what is tiny looks
/// tiny.
Figure barsOfParts(const PlotInfo& info, const QString& label, double least,
                   const std::vector<std::pair<Series, double>>& parts);

inline Values joined(Values first, const Values& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// What a function gives for each item.
template <class Items, class Function>
Values valuesFor(const Items& items, Function function) {
    Values values;
    for (const auto& item : items)
        values.push_back(std::invoke(function, item));
    return values;
}

} // namespace fitlab
