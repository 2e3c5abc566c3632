#include "core/figure/histogram.h"

namespace fitlab {

Bars histogram(const Series& series, const Values& values, const Interval& range, int bins) {
    Bars bars{.series = series, .x = Values(bins), .top = Values(bins), .width = 0.9 * range.width() / bins};
    for (int bin = 0; bin < bins; ++bin)
        bars.x[bin] = range.at((bin + 0.5) / bins);
    for (const double value : values) {
        if (range.contains(value))
            ++bars.top[std::min(bins - 1, static_cast<int>(range.shareOf(value) * bins))];
    }
    return bars;
}

Axis countAxis(const QString& label, const Bars& bars) {
    return {label, {0, 1.2 * std::max(2.0, std::ranges::max(bars.top))}, Scale::Linear, Hold::Grow, true};
}

} // namespace fitlab
