#include "core/plots/fit_notes.h"

#include "core/resampling/learning_curve.h"
#include "core/support/capitalized.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// The fit is as good as any along the sweep, which may still be far from the noise floor.
Verdict judgeBestOfSweep(const FitResult& fit, const Dataset& data, const Dial* over, const QString& present) {
    const auto diagnosis =
        diagnose(fit.train.meanSquared, fit.testError, 1.6 * data.noiseFloor.value_or(infinity), data.train);
    if (diagnosis == Diagnosis::Underfitting && fit.train.meanSquared > 2 * fit.testError)
        return {Role::Validation, Tr::tr("Pulled off course"),
                Tr::tr("Training error is far above test error: some training points are unlike the rest.")};
    if (diagnosis == Diagnosis::Underfitting)
        return {Role::Bias, Tr::tr("Underfitting"),
                Tr::tr("%1 misses the shape, and no other choice of %2 on the error curve does much better.")
                    .arg(present, over->name)};
    if (diagnosis == Diagnosis::Overfitting)
        return {
            Role::Validation, Tr::tr("Short of data"),
            Tr::tr("%1 is as good as any here, yet far above the noise floor. More points would help.").arg(present)};
    return goodFitVerdict(present);
}

} // namespace

QStringList solverWarnings(const Model& model, const FitSummary& summary) {
    QStringList warnings;
    if (!summary.converged)
        warnings << Tr::tr("The solver did not converge: this fit may not be the optimum.");
    if (!summary.exhaustive)
        warnings << Tr::tr("Past %1 features the search for the best subset is greedy.").arg(maxExactSubsetFeatures);
    if (summary.rank < summary.fullRank && model.strength() == 0)
        warnings << Tr::tr("Effective rank %1 of %2: the features are too alike to tell apart.")
                        .arg(summary.rank)
                        .arg(summary.fullRank);
    else if (summary.error > 1e-6)
        warnings << Tr::tr("The basis is ill-conditioned: rounding may show in this fit.");
    return warnings;
}

QStringList fitNotes(const FitResult& fit) {
    const FitSummary& summary = fit.fits.summary();
    QStringList notes = solverWarnings(fit.model, summary);
    if (fit.weights.size() > summary.fullRank && fit.model.strength() == 0)
        notes << Tr::tr(
                     "%1 parameters for %2 distinct inputs: of all equally good fits, this has the smallest weights.")
                     .arg(fit.weights.size())
                     .arg(summary.fullRank);
    return notes;
}

QStringList classifierNotes(const Classifier& classifier, const Model& model, const Dataset& data) {
    QStringList notes;
    const QStringList& names = data.classes->names;
    if (names.size() - std::ssize(classifier.missingClasses()) == 1)
        notes << Tr::tr("The training rows have one class only, so that is always predicted.");
    for (const int k : classifier.missingClasses())
        notes << Tr::tr("Class “%1” has no training rows, so it gets probability 0.").arg(names[k]);
    if (!classifier.hasFiniteOptimum())
        notes << Tr::tr("No finite optimum exists. The weights are shown where the search stopped.");
    return notes + solverWarnings(model, classifier.summary());
}

QString thinningNote(Index drawn, Index all) {
    return Tr::tr("%1 of the %2 points are drawn; all are fitted.")
        .arg(numberText(static_cast<double>(drawn), 7), numberText(static_cast<double>(all), 7));
}

Verdict verdictWithoutTestRows() {
    return {Role::Neutral, Tr::tr("No verdict"),
            Tr::tr("Training error alone cannot show overfitting. Hold out some rows for testing.")};
}

Verdict goodFitVerdict(const QString& present) {
    return {Role::Truth, Tr::tr("Good fit"),
            Tr::tr("%1 does about as well on new data as any on the error curve.").arg(present)};
}

QString winnerSentence(const Sweep& sweep, const std::vector<double>& errors, Index best) {
    const Index simplest = simplestWithin(sweep, errors, 1.02 * errors[best]).value_or(best);
    const QString name = capitalized(sweep.over->text(sweep.values[simplest]));
    return (simplest == best ? Tr::tr("%1 does best on new data.") : Tr::tr("%1 is among the best on new data."))
        .arg(name);
}

Verdict judgeFit(const FitResult& fit, const Dataset& data, const Sweep& sweep, const SweepErrors& errors) {
    const double rounding = roundingLevelOf(data.train);
    const auto best = bestStep(sweep, errors.test, rounding);
    if (!best && data.test.size() == 0)
        return verdictWithoutTestRows();
    const QString present = capitalized(sweep.over->text(sweep.over->valueIn(fit.model)));
    if (!best || fit.testError <= 1.15 * errors.test[*best] + negligibleErrorOf(data.train))
        return judgeBestOfSweep(fit, data, sweep.over, present);

    const QString winner = winnerSentence(sweep, errors.test, *best);
    const bool interpolates = fit.train.meanSquared <= rounding;
    if (!interpolates && fit.train.meanSquared > errors.train[*best])
        return {Role::Bias, Tr::tr("Underfitting"), Tr::tr("%1 misses the shape of the data. %2").arg(present, winner)};
    const QString fault = interpolates           ? Tr::tr("%1 hits every point, and goes wrong between them. %2")
                          : data.noiseFloor == 0 ? Tr::tr("%1 fits the points, but not what lies between them. %2")
                                                 : Tr::tr("%1 follows the noise. %2");
    return {Role::Test, Tr::tr("Overfitting"), fault.arg(present, winner)};
}

} // namespace fitlab
