#include "core/labs/fit/search_errors.h"

#include "core/plots/plot_parts.h"
#include "core/plots/wording.h"

namespace fitlab {

namespace {

/// Both searches minimize plain squared error, so that is how they are compared.
Model searchedBy(Knots search, Model model) {
    model.knots = search;
    model.penalty = Model().penalty;
    model.loss = Loss::Squared;
    return model;
}

} // namespace

SearchErrors::SearchErrors(const Model& model, const Dataset& data, Monitor& monitor)
    : greedy(analyseFit(searchedBy(Knots::Greedy, model), data, monitor)),
      best(analyseFit(searchedBy(Knots::Best, model), data, monitor)) {
    if (data.truth) {
        const Sample noiseless{data.train.x, data.truth(data.train.x)};
        ofSteps = data.learn({best.model}, noiseless, monitor)->meanLosses(noiseless, monitor)(0);
    }
}

double SearchErrors::ofSearch(const Dataset& data) const {
    const double gap = greedy.train.meanSquared - best.train.meanSquared;
    return gap > std::max(roundingLevelOf(data.train), 1e-12 * best.train.meanSquared) ? gap : 0;
}

Figure SearchErrors::figure(const PlotInfo& info, const Dataset& data) const {
    const double rest = data.truth ? ofSteps : best.train.meanSquared;
    Figure figure =
        barsOfParts(info, Tr::tr("error from"), 1e-3 * varianceOf(data.train.y),
                    {{{Phrase::tr("search"), Role::Model}, ofSearch(data)},
                     {secret({data.truth ? Phrase::tr("steps", "of a function that jumps") : Phrase::tr("steps, noise"),
                              Role::Bias}),
                      rest > roundingLevelOf(data.train) ? rest : 0}});
    figure.y.label = Tr::tr("MSE");
    return figure;
}

QString SearchErrors::sentence(const Dataset& data) const {
    if (ofSearch(data) == 0)
        return Tr::tr("Here the greedy cuts are as good as the best cuts.");
    return Tr::tr("The greedy cuts leave a training error of %1, and the best cuts %2.")
        .arg(errorText(greedy.train.meanSquared, data), errorText(best.train.meanSquared, data));
}

} // namespace fitlab
