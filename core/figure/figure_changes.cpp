#include "core/figure/figure_changes.h"

namespace fitlab {

std::optional<Values> movedRules(Figure before, const Figure& after) {
    Values places;
    for (std::size_t i = 0; i < std::min(before.layers.size(), after.layers.size()); ++i) {
        auto* from = std::get_if<Rule>(&before.layers[i]);
        const auto* to = std::get_if<Rule>(&after.layers[i]);
        if (from && to && from->upright && to->upright && *from != *to) {
            places.insert(places.end(), {from->value, to->value});
            *from = *to;
        }
    }
    return before == after ? std::optional(places) : std::nullopt;
}

} // namespace fitlab
