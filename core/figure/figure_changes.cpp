#include "core/figure/figure_changes.h"

namespace fitlab {

std::optional<Values> movedRules(const Figure& before, const Figure& after) {
    if (before.layers.size() != after.layers.size())
        return std::nullopt;
    Values places;
    for (std::size_t i = 0; i < after.layers.size(); ++i) {
        if (before.layers[i] == after.layers[i])
            continue;
        for (const Figure* figure : {&before, &after}) {
            const auto* rule = std::get_if<Rule>(&figure->layers[i]);
            if (!rule || !rule->upright)
                return std::nullopt;
            places.push_back(rule->value);
        }
    }
    Figure rest = before;
    rest.layers = after.layers;
    return rest == after ? std::optional(places) : std::nullopt;
}

} // namespace fitlab
