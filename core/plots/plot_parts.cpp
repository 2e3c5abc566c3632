#include "core/plots/plot_parts.h"

#include "core/scene/parameter.h"
#include "core/support/number_text.h"

namespace fitlab {

Rule parameterMarker(const QString& key, double value, const Interval& reach) {
    const auto move = [key, reach](Scene& scene, const Grab& grab) {
        const auto& kind = std::get<NumberKind>(parameterNamed(key).kind);
        const double wanted = reach.clamp(grab.x);
        kind.field.set(scene, kind.whole ? std::round(wanted) : roundedToDigits(wanted, 2));
    };
    return {unlisted(numberText(value, value == std::trunc(value) ? 6 : 2), Role::Model), value, true, move};
}

double asPointed(double value, const Interval& range) {
    const double step = std::pow(10, std::floor(std::log10(range.width())) - 3);
    return roundedToDigits(std::round(value / step) * step, 15);
}

Figure barsOfParts(const PlotInfo& info, const QString& label, double least,
                   const std::vector<std::pair<Series, double>>& parts) {
    Figure figure = info.figure();
    figure.x = {label, {-0.6, static_cast<double>(parts.size()) - 0.4}, Scale::Linear, Hold::Never, true};
    Sketch numbers{unlisted(Phrase::tr("values"), Role::Neutral)};
    Interval heights{0, std::max(least, 1e-12)};
    for (const auto& [series, value] : parts)
        heights.include(std::min(value, 1e300));
    for (const auto& [series, value] : parts) {
        const auto place = static_cast<double>(figure.x.names.size());
        figure.x.names << series.name;
        figure.add(Bars{series, {place}, {value}, {}, 0.6, {series.name}});
        numbers.shapes.push_back({Sketch::Kind::Text,
                                  {.name = numberText(value), .role = series.role, .isSecret = series.isSecret},
                                  {place},
                                  {std::min(value, heights.high) + 0.12 * heights.high}});
    }
    figure.add(std::move(numbers));
    figure.y.range = {0, 1.25 * heights.high};
    figure.y.hold = Hold::Never;
    figure.showsLegend = false;
    return figure;
}

} // namespace fitlab
