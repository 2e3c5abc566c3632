#pragma once

#include "core/figure/figure.h"
#include "core/scene/scene.h"

namespace fitlab {

/// What is known of a plot before it is computed.
struct PlotInfo {
    QString id;
    QString title;
    QString help;
    /// Switches on what the plot needs, if it is not always shown.
    std::function<void(Scene&)> reveal{};
    /// The title once it is known which hyperparameter is swept, with %1 for its name.
    QString titleOfSweep{};

    Figure figure(Axis x = {}, Axis y = {}) const {
        return {.id = id, .title = title, .help = help, .x = std::move(x), .y = std::move(y), .usualTitle = title};
    }

    Figure pendingFigure() const {
        return {.id = id, .title = title, .help = help, .pending = true, .usualTitle = title};
    }
};

/// Adds plots that are shown only once `edit` has been made.
inline void addPlots(std::vector<PlotInfo>& all, const std::vector<PlotInfo>& plots,
                     const std::function<void(Scene&)>& edit) {
    for (const PlotInfo& plot : plots) {
        all.push_back(plot);
        all.back().reveal = [edit, rest = plot.reveal](Scene& scene) {
            edit(scene);
            if (rest)
                rest(scene);
        };
    }
}

} // namespace fitlab
