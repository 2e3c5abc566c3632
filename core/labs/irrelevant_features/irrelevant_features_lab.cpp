#include "core/labs/irrelevant_features/irrelevant_features_lab.h"

#include "core/models/penalty.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"

namespace fitlab {

namespace {

constexpr int maxOfferedInputs = 500;

std::vector<Parameter> irrelevantFeatureRows() {
    using namespace rows;
    return {
        {"features.marker", Tr::tr("Inputs used k"),
         Tr::tr("The model whose weights are shown: it uses the first k inputs, or all if there are fewer."),
         Section::Lab, number(own(&FeatureOptions::marker), {1, maxOfferedInputs}, Slider{[](const Scene& scene) {
                                  return Interval{1, 1.0 * scene.own<FeatureOptions>().count};
                              }})},
        {"features.n", Tr::tr("Points N"), Tr::tr("How many examples every model trains on."), Section::Data,
         number(own(&FeatureOptions::n), {1, 2000}, logarithmic({5, 500}))},
        {"features.count", Tr::tr("Inputs D"), Tr::tr("How many inputs there are. y depends only on the first."),
         Section::Data, number(own(&FeatureOptions::count), {1, maxOfferedInputs}, logarithmic({2, 300}))},
        {"features.noise", Tr::tr("Noise σ"), Tr::tr("The standard deviation of the noise in y = x₁ + noise."),
         Section::Data, number(own(&FeatureOptions::noise), {0, 1000}, linear({0, 1}))},
    };
}

/// Fewer inputs, and the lasso, as far as they lower the test error.
std::vector<LabAction> adviseOnInputs(const Scene& scene, const Verdict& verdict, Evaluation& run) {
    if (!hasFault(verdict.diagnosis))
        return {};
    const NestedResult result(scene, run);
    const auto& options = scene.own<FeatureOptions>();
    const int used = std::min(options.marker, options.count);
    const double now = result.models->testError(used - 1);
    std::vector<LabAction> advice;
    const auto offer = [&](const QString& label, double after, const Edit& edit) {
        if (after < 0.9 * now)
            advice.push_back(triedAdvice(advice.size(), label, edit, scoreText(now), scoreText(after)));
    };
    if (verdict.diagnosis == Diagnosis::Overfitting)
        offer(Tr::tr("Use only x₁"), result.models->testError(0), choosing(&FeatureOptions::marker, 1));

    const auto [lambda, error] = *run.cached<bestLassoOn>(result.sample, used, options.noise);
    offer(Tr::tr("Use the lasso with λ = %1").arg(numberText(lambda)), error, [chosen = lambda](Scene& changed) {
        changed.model.penalty = lassoPenalty();
        changed.model.lambda = chosen;
        changed.model.loss = Loss::Squared;
    });
    return advice;
}

} // namespace

NestedResult::NestedResult(const Scene& scene, Evaluation& run) : shrinkage(Shrinkage::of(scene.model)) {
    const auto& options = scene.own<FeatureOptions>();
    sample = run.cached<drawIrrelevantFeatures>(options.n, options.count, options.noise, scene.seed);
    models = run.cached<fitNestedModels, 2>(sample, options.noise, shrinkage);
}

Printout NestedResult::printout(const Scene& scene) const {
    return {{{"x", jsonRows(sample->x)},
             {"y", jsonList(sample->y)},
             {"weights", jsonRows(models->weights.transpose())},
             {"train_mse", jsonList(models->trainError)},
             {"test_mse", jsonList(models->testError)}},
            nestedModelWarnings(scene.model, *models)};
}

Lab irrelevantFeaturesLab() {
    return {{.id = "irrelevant-features",
             .title = Tr::tr("Irrelevant features"),
             .uses = sharing({Shared::Penalty}),
             .objectionToCounts = Tr::tr("This lab counts inputs itself, and offers only ridge and the lasso.")},
            nestedPresentation(),
            Tr::tr("Many inputs"),
            irrelevantFeatureRows(),

            {analysisOf<NestedResult>("irrelevant-features", Tr::tr("Errors and weights as useless inputs are added"))},
            adviseOnInputs,
            {"features.marker"}};
}

} // namespace fitlab
