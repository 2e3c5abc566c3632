#include "core/labs/bayes/bayes_lab.h"

#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> bayesRows() {
    using namespace rows;
    constexpr Interval precisionLimits{1e-30, 1e30};
    const auto seenSpan = [](const Scene& scene) { return Interval{0, 1.0 * trainingRowCount(scene)}; };
    return {
        {"bayes.view", Tr::tr("Look at"),
         Tr::tr("How the posterior changes with each point, the evidence for each model, or the link to ridge."),
         Section::Lab,
         choice(own(&BayesView::page),
                {{"updates", Tr::tr("Updates")}, {"evidence", Tr::tr("Evidence")}, {"ridge", Tr::tr("Ridge")}}, 3)},
        {"bayes.seen", Tr::tr("Points seen"), Tr::tr("How many of the training rows count. Automatic is all."),
         Section::Lab, number(own(&BayesPlan::seen), {0, maxRows}, Slider{seenSpan, false, 700})},
        {"bayes.order", Tr::tr("Order of the points"),
         Tr::tr("The order in which the points are seen. Automatic is random in the plots, and that of the rows in "
                "“compute bayes”."),
         Section::Advanced,
         choice(own(&BayesPlan::order),
                {{"auto", Tr::tr("Automatic")}, {"rows", Tr::tr("As listed")}, {"random", Tr::tr("Random")}}, 3)},
        {"bayes.alpha", Tr::tr("Prior precision α"),
         Tr::tr("Before any data, each weight has mean 0 and variance 1/α. Automatic estimates it from the evidence."),
         Section::Lab, number(own(&BayesPlan::alpha), precisionLimits, logarithmic({1e-3, 1e3}))},
        {"bayes.beta", Tr::tr("Noise precision β"),
         Tr::tr("The model takes the noise to have variance 1/β. Automatic estimates it from the evidence."),
         Section::Lab, number(own(&BayesPlan::beta), precisionLimits, logarithmic({0.01, 1e4}))},
        {"bayes.draws", Tr::tr("Curves drawn"), Tr::tr("How many sets of weights are drawn from the posterior."),
         Section::Advanced, number(own(&BayesView::draws), {1, 100}, logarithmic({1, 100}))},
    };
}

bool bayesUses(const Scene& scene, Shared group) {
    using enum Shared;
    if (group == Sweep)
        return scene.own<BayesView>().page == BayesPage::Evidence;
    return group != Penalty && group != Loss && group != Probe;
}

} // namespace

BayesResult::BayesResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), posterior(run.made<Posterior>(scene.model, data, scene.own<BayesPlan>())) {
    if (data->inputCount() == 1) {
        x = curveInputs(posterior->features(), curveSpan(scene.model, *data), data->train);
        curve = posterior->at(x, run);
    }
}

void BayesResult::refine(const Scene& scene, Evaluation& run) {
    sweep = sweepOf(scene, data, run);
    evidence = *run.cached<evidenceAlong>(sweep, data, scene.own<BayesPlan>());
}

QStringList BayesResult::remarks(const Scene& scene) const {
    QStringList all;
    if (posterior->precisions.priorCount >= 1)
        all << Tr::tr("These points are too few to fix an automatic α or β, so a weak prior on it counts too.");
    if (posterior->precisions.weightsVanish)
        all << Tr::tr("The evidence keeps rising with α: noise alone explains these points best.");
    if (posterior->precisions.noiseVanishes)
        all << Tr::tr("The evidence keeps rising with β: these points can be explained without any noise.");
    if (scene.model.searches())
        all << Tr::tr("The cuts were chosen from all the training points, and the posterior takes them as certain.");
    return all;
}

Printout BayesResult::printout(const Scene& scene) const {
    Printout printout = sweepPrintout(scene, sweep);
    QJsonObject& fields = printout.fields;
    fields["alpha"] = posterior->precisions.alpha;
    fields["beta"] = posterior->precisions.beta;
    fields["critical_value"] = posterior->criticalValue();
    fields["mean"] = jsonList(posterior->mean);
    fields["covariance"] = jsonRows(posterior->covariance());
    fields["log_evidence"] = posterior->precisions.logEvidence;
    fields["evidence"] = jsonList(evidence);
    if (x.size() > 0)
        fields["curve"] = QJsonObject{{"x", jsonList(x)}, {"mean", jsonList(curve.mean)}, {"sd", jsonList(curve.sd)}};
    printout.warnings << remarks(scene);
    warnOfNulls(printout);
    return printout;
}

Lab bayesLab() {
    return {
        {.id = "bayes", .title = Tr::tr("Bayes"), .uses = bayesUses},
        bayesPresentation(),
        Tr::tr("How it works"),
        bayesRows(),

        {analysisOf<BayesResult>("bayes", Tr::tr("The posterior over the weights, its predictions and the evidence"))},
        nullptr,
        {"bayes.seen"}};
}

} // namespace fitlab
