#include "core/scene/slider_stops.h"

#include "core/support/number_text.h"

namespace fitlab {

std::vector<double> stopsOf(const Interval& span, bool whole, bool logarithmic) {
    std::vector<double> stops;
    if (logarithmic) {
        if (span.low == 0)
            stops.push_back(0);
        const Interval exponents{span.low == 0 ? 0 : std::log10(span.low), span.high == 0 ? 0 : std::log10(span.high)};
        const int steps = std::max(1, qRound((whole ? 40 : 20) * exponents.width()));
        for (int step = 0; step < steps; ++step) {
            const double value = roundedToDigits(std::pow(10, exponents.at(1.0 * step / steps)), 2);
            stops.push_back(span.clamp(whole ? std::round(value) : value));
        }
    } else {
        const double stride = whole || span.width() > 20 ? std::ceil(span.width() / 2000) : 0.01;
        for (int step = 0; span.low + (step + 0.5) * stride < span.high; ++step)
            stops.push_back(roundedToDigits(span.low + step * stride, 10));
    }
    stops.push_back(span.high);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    return stops;
}

} // namespace fitlab
