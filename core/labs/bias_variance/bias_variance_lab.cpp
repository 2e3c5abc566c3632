#include "core/labs/bias_variance/bias_variance_lab.h"

#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> ensembleRows() {
    using namespace rows;
    return {
        {"ensemble.size", Tr::tr("Data sets"),
         Tr::tr("How many data sets are drawn, or resampled from a table, and fitted."), Section::Lab,
         number(own(&EnsembleOptions::size), {2, maxEnsembleSize}, logarithmic({2, maxEnsembleSize}))},
        {"ensemble.inputs", Tr::tr("Their inputs"),
         Tr::tr("Keep the inputs and draw only the noise again, or draw new random inputs too."), Section::Advanced,
         choice(own(&EnsembleOptions::inputs), {{"fixed", Tr::tr("Fixed")}, {"redrawn", Tr::tr("Redrawn")}}, 2),
         synthetic},
    };
}

/// Without the truth, bias² and noise are known only as their sum.
Printout bootstrapPrintout(Printout printout, const Decomposition& sampled, const Matrix& grid) {
    QJsonObject& fields = printout.fields;
    const QJsonArray unknown = jsonList(std::vector(sampled.variance.size(), std::numeric_limits<double>::quiet_NaN()));
    fields["method"] = "bootstrap";
    fields["variance"] = jsonList(sampled.variance);
    fields["bias2_plus_noise"] = jsonList(sampled.bias2);
    fields["bias2"] = unknown;
    fields["noise"] = unknown;
    fields["grid"] = jsonList(grid.col(0));
    fields["truth"] = QJsonValue();
    fields["truth_at_inputs"] = QJsonValue();
    const QString noTruth = Tr::tr("A table has no known truth.");
    const QString onlyTheSum = Tr::tr("Without the truth, only bias2_plus_noise can be estimated.");
    warnOfNulls(printout, {{"bias2", onlyTheSum},
                           {"noise", onlyTheSum},
                           {"truth", noTruth},
                           {"truth_at_inputs", noTruth},
                           {"bias2_plus_noise", Tr::tr("data.test_fraction holds no rows out.")}});
    return printout;
}

} // namespace

BiasVarianceResult::BiasVarianceResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)),
      swept(run.made<Ensemble>(scene.own<EnsembleOptions>(), data, sweepOf(scene, data, run))) {}

void BiasVarianceResult::refine(const Scene& scene, Evaluation& run) {
    swept->grow(run, quickEnsembleSize);
    if (scene.own<EnsembleOptions>().inputs == EnsembleInputs::Fixed)
        exact = *run.cached<exactDecomposition>(swept->sweep(), data);
    swept->grow(run);
}

Printout BiasVarianceResult::printout(const Scene& scene) const {
    const Decomposition sampled = swept->sampled();
    Printout printout = sweepPrintout(scene, swept->sweep());
    if (swept->isBootstrap())
        return bootstrapPrintout(printout, sampled, swept->grid());
    QJsonObject& fields = printout.fields;
    fields["method"] = "simulation";
    fields["bias2"] = jsonList(sampled.bias2);
    fields["variance"] = jsonList(sampled.variance);
    fields["noise"] = jsonList(std::vector(sampled.bias2.size(), swept->noise()));
    fields["grid"] = jsonList(swept->grid().col(0));
    fields["truth"] = jsonList(swept->truth());
    fields["truth_at_inputs"] = jsonList(swept->truthAtInputs());
    if (exact)
        fields["exact"] = QJsonObject{{"bias2", jsonList(exact->bias2)}, {"variance", jsonList(exact->variance)}};
    return withNullErrorsExplained(printout, *data);
}

Lab biasVarianceLab() {
    return {{.id = "bias-variance", .title = Tr::tr("Bias and variance"), .uses = sharingAllBut({Shared::TestPoints})},
            biasVariancePresentation(),
            Tr::tr("Overfitting"),
            ensembleRows(),

            {analysisOf<BiasVarianceResult>("bias-variance", Tr::tr("Bias², variance and noise along the sweep"))},
            adviceOnFit};
}

} // namespace fitlab
