#include "core/labs/coincidence/coincidence_lab.h"

#include "core/plots/plot_parts.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

/// However few candidates compete, the curve of the best one goes on to this many.
constexpr int minCoinsFlipped = 10'000;

std::vector<Parameter> coinRows() {
    using namespace rows;
    return {
        {"coins.candidates", Tr::tr("Candidate coins"),
         Tr::tr("How many fair coins are tried as predictors of the target coin."), Section::Lab,
         number(own(&CoinOptions::candidates), {1, 100'000}, logarithmic({1, 10'000}))},
        {"coins.flips", Tr::tr("Flips seen"), Tr::tr("On how many flips the best candidate is chosen."), Section::Data,
         number(own(&CoinOptions::flips), {1, 10'000}, logarithmic({5, 1000}))},
    };
}

} // namespace

CoinsResult::CoinsResult(const Scene& scene, Evaluation& run) {
    const auto& options = scene.own<CoinOptions>();
    matches = run.cached<coinMatches>(scene.seed, options.flips, std::max(minCoinsFlipped, options.candidates));
    best = bestCoin(scene.seed, options.flips, *matches, options.candidates);
}

Printout CoinsResult::printout(const Scene& scene) const {
    const auto& options = scene.own<CoinOptions>();
    const auto agreement = [&options](int count) { return 1.0 * count / options.flips; };
    return {{{"agreement", jsonList(valuesFor(std::span(*matches).first(options.candidates), agreement))},
             {"best_train_accuracy", best.trainAccuracy},
             {"best_test_accuracy", best.testAccuracy}},
            {}};
}

Lab coincidenceLab() {
    return {{.id = "coincidence", .title = Tr::tr("Coincidence"), .uses = sharing({})},
            coinPresentation(),
            Tr::tr("Many inputs"),
            coinRows(),

            {analysisOf<CoinsResult>("coins", Tr::tr("How well fair coins seem to predict another"))},
            nullptr,
            {"coins.candidates"}};
}

} // namespace fitlab
