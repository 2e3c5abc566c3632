#include "core/data/table.h"
#include "core/models/penalty.h"
#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/scene/slide_options.h"
#include "core/support/capitalized.h"

namespace fitlab::rows {
namespace {

/// No hyperparameter, which leaves the choice open, and then one for each id.
std::vector<const Hyperparameter*> hyperparametersToChoose() {
    std::vector<const Hyperparameter*> all{nullptr};
    const auto add = [&all](const Hyperparameter& hyperparameter) {
        if (std::ranges::none_of(all, [&hyperparameter](const Hyperparameter* known) {
                return known && known->id == hyperparameter.id;
            }))
            all.push_back(&hyperparameter);
    };
    for (const Basis* basis : bases())
        std::ranges::for_each(basis->hyperparameters, add);
    for (const Penalty* penalty : penalties()) {
        if (penalty->lambda)
            add(*penalty->lambda);
    }
    return all;
}

Choice choiceOfHyperparameter(const Hyperparameter* hyperparameter) {
    if (!hyperparameter)
        return {"auto", Tr::tr("Automatic")};
    return {hyperparameter->id, capitalized(hyperparameter->name), [hyperparameter](const Scene& scene) {
                return scene.model.hyperparameter(hyperparameter->id) ? QString() : hyperparameter->absence;
            }};
}

} // namespace

std::vector<Parameter> sweepRows() {
    const auto range = [](auto field) { return member(&Scene::sweep, &SweepOptions::range, field); };
    const Condition sweeps = labUses(Shared::Sweep);
    return {
        {"sweep.over", Tr::tr("Compare over"),
         Tr::tr("What varies along an error curve. Automatic is the degree or γ, or λ on a table with several inputs."),
         Section::Advanced,
         choiceAmong(member(&Scene::sweep, &SweepOptions::over), hyperparametersToChoose(), choiceOfHyperparameter),
         both(sweeps, [](const Scene& scene) { return scene.lab->sweptHyperparameter.isEmpty(); })},
        {"sweep.from", Tr::tr("Compare from"), Tr::tr("The first value of the sweep."), Section::Advanced,
         number(range(&SweepRange::from), {0, lambdaLimits.high}), sweeps},
        {"sweep.to", Tr::tr("Compare to"), Tr::tr("The last value of the sweep."), Section::Advanced,
         number(range(&SweepRange::to), {0, lambdaLimits.high}), sweeps},
        {"sweep.count", Tr::tr("Values compared"), Tr::tr("How many values of λ or γ, even in the logarithm."),
         Section::Advanced, number(range(&SweepRange::count), {1, 1000}),
         both(sweeps, [](const Scene& scene) { return !sweptIn(scene).isCounted(); })},
        {"probe.x", Tr::tr("Probe at x"), Tr::tr("Where the probe stands."), Section::Advanced,
         number(member(&Scene::show, &ShowOptions::probeX), {-maxMagnitude, maxMagnitude}), labUses(Shared::Probe)},
    };
}

std::vector<Parameter> pageRows() {
    const auto show = [](auto field) { return member(&Scene::show, field); };
    return {
        {"lab", Tr::tr("Lab"), Tr::tr("The page of plots that is open."), Section::None,
         choiceAmong(member(&Scene::lab), labRules(), [](const LabRules* lab) { return Choice{lab->id, lab->title}; })},
        {"title", Tr::tr("Title"), Tr::tr("The scene’s name."), Section::None, text(member(&Scene::title))},
        {"caption", Tr::tr("Caption"), Tr::tr("A sentence above the plots that says what to look for."), Section::None,
         text(member(&Scene::caption))},
        {"slide.headline", Tr::tr("Headline"), Tr::tr("One line that takes the caption’s place on a slide."),
         Section::None, text(own(&SlideOptions::headline))},
        {"slide.plots", Tr::tr("Plots on a slide"),
         Tr::tr("The ids of the plots on a slide, separated by commas. If the scene has none of them, its first plot."),
         Section::None, text(own(&SlideOptions::plots))},
        {"slide.controls", Tr::tr("Controls on a slide"),
         Tr::tr("The keys of the controls on a slide, separated by commas. If none of them applies, the main slider."),
         Section::None, text(own(&SlideOptions::controls))},
        {"slide.scores", Tr::tr("Scores on a slide"),
         Tr::tr("The results that a slide shows before its other scores, such as noise, separated by commas."),
         Section::None, text(own(&SlideOptions::scores))},
        {"sketch", Tr::tr("Sketch"), Tr::tr("The curve that a student draws when a lesson asks for a prediction."),
         Section::None, ListKind{fieldOf<PointList>(member(&Scene::sketch))}},
        {"show.truth", Tr::tr("True function"), Tr::tr("The curve without noise."), Section::Show,
         flag(show(&ShowOptions::truth)), both(labUses(Shared::Curve), synthetic)},
        {"show.test", Tr::tr("Test points"), Tr::tr("A sample of the points that the fit has never seen."),
         Section::Show, flag(show(&ShowOptions::test)), labUses(Shared::TestPoints)},
    };
}

} // namespace fitlab::rows
