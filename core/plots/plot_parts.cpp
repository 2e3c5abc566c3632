#include "core/plots/plot_parts.h"

#include "core/scene/parameter.h"
#include "core/support/number_text.h"

#include <numeric>

namespace fitlab {

Rule parameterMarker(const QString& key, double value, const Interval& reach) {
    const auto move = [key, reach](Scene& scene, const Grab& grab) {
        const auto& kind = std::get<NumberKind>(parameterNamed(key).kind);
        const double wanted = reach.clamp(grab.x);
        kind.field.set(scene, kind.whole ? std::round(wanted) : roundedToDigits(wanted, 2));
    };
    return {unlisted(numberText(value, value == std::trunc(value) ? 6 : 2), Role::Model), value, true, move};
}

Values countingTo(qsizetype count) {
    Values values(count);
    std::iota(values.begin(), values.end(), 1);
    return values;
}

} // namespace fitlab
