#include "core/labs/bias_variance/ensemble_verdict.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Whether the model lies past a peak at about as many parameters as points, and well down its far side.
std::optional<Verdict> secondDescent(const Model& model, const Dataset& data, const Sweep& sweep, const Values& totals,
                                     double total) {
    const auto peak = std::ranges::max_element(totals);
    const double peakDegree = sweep.values[peak - totals.begin()];
    const auto points = static_cast<double>(data.train.size());
    if (!sweep.turns(&Model::degree) || model.degree < points || std::abs(peakDegree + 1 - points) > 2 ||
        total > *peak / 4 || total > 4 * Interval::around(totals).low)
        return std::nullopt;
    return Verdict{Role::Model, Tr::tr("Second descent"),
                   Tr::tr("Error peaks at degree %1, reaching %2, and falls again with more parameters than points.")
                       .arg(peakDegree)
                       .arg(numberText(*peak))};
}

/// Bias² is not known apart from the noise, so the model is judged by the part in which it exceeds the best one.
Verdict judgeByBootstrap(const Dataset& data, const Ensemble& swept, double bias2AndNoise, double variance) {
    const Decomposition parts = swept.sampled();
    const Values totals = parts.total(0);
    const double rounding = roundingLevelOf(data.train);
    const auto best = bestStep(swept.sweep(), totals, rounding);
    if (!best)
        return {Role::Neutral, Tr::tr("Variance only"),
                Tr::tr("Bias needs rows that no resample has seen. Hold out some rows for testing.")};
    if (bias2AndNoise + variance <= 1.1 * totals[*best] + rounding)
        return {Role::Truth, Tr::tr("Balanced"), Tr::tr("By the bootstrap, no model here has a much lower total.")};
    const QString winner = Tr::tr("By the bootstrap, the total is lowest at %1.")
                               .arg(swept.sweep().over->text(swept.sweep().values[*best]));
    if (bias2AndNoise - parts.bias2[*best] > variance - parts.variance[*best])
        return {Role::Bias, Tr::tr("High bias"), Tr::tr("The fits miss in the same way. %1").arg(winner)};
    return {Role::Variance, Tr::tr("High variance"), Tr::tr("Each fit follows its own resample. %1").arg(winner)};
}

Verdict judgeBesideTruth(const Scene& scene, const Dataset& data, const Ensemble& swept, double bias2,
                         double variance) {
    const double noise = swept.noise();
    const Sweep& sweep = swept.sweep();
    const Values totals = swept.sampled().total(noise);
    const Index best = bestStep(sweep, totals, roundingLevelOf(data.train)).value_or(0);
    const double hidden = noise - scene.data.noise * scene.data.noise;
    const double negligible = 1e-4 * varianceOf(swept.truth()) + roundingLevelOf(data.train);
    if (const auto descent = secondDescent(scene.model, data, sweep, totals, bias2 + variance + noise))
        return *descent;
    if (bias2 + variance + noise <= 1.1 * totals[best] + negligible) {
        if (hidden > noise / 2)
            return {Role::Noise, Tr::tr("Noise from a hidden input"),
                    Tr::tr("%1% of the noise is the effect of an input that the model cannot see.")
                        .arg(qRound(100 * hidden / noise))};
        if (bias2 + variance <= negligible && noise <= negligible)
            return {Role::Truth, Tr::tr("No error left"), Tr::tr("Bias, variance and noise have all gone.")};
        return {Role::Truth, Tr::tr("Balanced"), Tr::tr("No model on the error curve has a much lower total.")};
    }
    const QString winner = Tr::tr("The total is lowest at %1.").arg(sweep.over->text(sweep.values[best]));
    if (bias2 > variance)
        return {Role::Bias, Tr::tr("High bias"), Tr::tr("The fits are all wrong in the same way. %1").arg(winner)};
    return {Role::Variance, Tr::tr("High variance"), Tr::tr("Each fit follows its own data set. %1").arg(winner)};
}

} // namespace

Verdict judgeEnsemble(const Scene& scene, const Dataset& data, const Ensemble& swept, double bias2, double variance) {
    return scene.data.table ? judgeByBootstrap(data, swept, bias2, variance)
                            : judgeBesideTruth(scene, data, swept, bias2, variance);
}

} // namespace fitlab
