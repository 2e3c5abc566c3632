#pragma once

// What the two pages of the cross-validation lab share.

#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/tr.h"

namespace fitlab {

inline void repeatAtLeastOnce(Scene& scene) {
    if (scene.own<ValidationOptions>().repeats == 0)
        scene.own<ValidationOptions>().repeats = 100;
}

struct ValidationPlots {
    PlotInfo curve{"validation-curve",
                   Tr::tr("Error against complexity"),
                   Tr::tr("Each row is predicted by a fit that never saw it, and the errors are pooled. The bars are "
                          "one standard error. The one-standard-error rule takes the simplest model that is within "
                          "that of the best.\n\nTry new data: does the choice stay?"),
                   {},
                   Tr::tr("Error against %1")};
    PlotInfo fit{"fold-fit", Tr::tr("The folds’ fits"),
                 Tr::tr("The present model, fitted without one fold and scored on it. Scaling and centres come from "
                        "the rows that train.\n\nTry playing through the folds at a high degree.")};
    PlotInfo strip{"fold-strip", Tr::tr("Which rows train and which validate"),
                   Tr::tr("One line for each fit: which rows train it and which validate it. The test rows take no "
                          "part.\n\nTry clicking a line."),
                   choosing(&ValidationOptions::chooseOnTest, false)};
    PlotInfo folds{"folds", Tr::tr("Each fold"),
                   Tr::tr("One fold’s own fit, and its error on the rows that it left out.\n\nTry "
                          "clicking it to see it large."),
                   choosing(&ValidationOptions::chooseOnTest, false)};
    PlotInfo choices{"choices", Tr::tr("What gets chosen"),
                     Tr::tr("The whole choice, made again on new data sets. Validation finds a good model, but not "
                            "always the true one.\n\nTry more points or less noise."),
                     repeatAtLeastOnce};
    PlotInfo optimism{
        "flattery", Tr::tr("Error when chosen, and on fresh data"),
        Tr::tr("One point for each repeat. A model that wins on some rows was partly lucky on them, so its score there "
               "is too optimistic, and most points lie above the line.\n\nTry a larger test set."),
        [](Scene& scene) {
            scene.own<ValidationOptions>().chooseOnTest = true;
            repeatAtLeastOnce(scene);
        }};
};

inline Points markOfStep(const Series& series, const Sweep& sweep, const Values& errors, Index step, bool hollow) {
    return {.series = series, .x = {sweep.values[step]}, .y = {errors[step]}, .hollow = hollow};
}

/// The steps whose error reads the same as that of `best`, which is among them, from the simplest model on.
inline std::vector<Index> stepsTiedWith(Index best, const Sweep& sweep, const Values& errors, const Dataset& data) {
    const QString lowest = errorText(errors[best], data);
    std::vector<Index> steps = counting(sweep.size());
    std::erase_if(steps, [&](Index step) { return errorText(errors[step], data) != lowest; });
    std::ranges::sort(steps, {}, [&sweep](Index step) {
        return sweep.over->largerIsMoreFlexible ? sweep.values[step] : -sweep.values[step];
    });
    return steps;
}

inline LabAction adoption(const QString& id, const QString& label, const Sweep& sweep, Index step, const Model& present,
                          Measure measure = measures::best) {
    const double value = sweep.values[step];
    const Edit adopt = [over = sweep.over, value](Scene& scene) { scene.model = over->withValue(value, scene.model); };
    return {id, label.arg(sweep.over->text(value)), sweep.over->valueIn(present) == value ? Edit() : adopt,
            {}, LabAction::Kind::Ordinary,          measure};
}

/// The page on the mistake: choosing by the error on a small test set, and then reporting that error.
Report evaluatePeeking(const Scene& scene, Evaluation& run);

} // namespace fitlab
