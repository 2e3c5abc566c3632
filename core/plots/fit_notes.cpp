#include "core/plots/fit_notes.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
QStringList solverWarnings(const Model& model, const FitSummary& summary) {
    QStringList warnings;
    if (!summary.converged)
        warnings << Tr::tr("The solver did not converge: this fit may not be the optimum.");
    if (!summary.exhaustive)
        warnings << Tr::tr(
                        "With more than %1 features the subset is found by a greedy search, and may not be the best.")
                        .arg(maxExactSubsetFeatures);
    if (summary.rank < summary.fullRank && model.strength() == 0)
        warnings << Tr::tr("On these points only %1 of the %n features can be told apart (the effective rank).",
                           nullptr, summary.fullRank)
                        .arg(summary.rank);
    else if (summary.error > 1e-6)
        warnings << Tr::tr("The basis is ill-conditioned: rounding may show in this fit.");
    return warnings;
}

QStringList fitNotes(const FitResult& fit) {
    const FitSummary& summary = fit.fits.summary();
    QStringList notes = fit.fits.features().remarks() + solverWarnings(fit.model, summary);
    if (fit.weights.size() > summary.fullRank && fit.model.strength() == 0)
        notes << Tr::tr("There are more parameters (%1) than distinct inputs (%2). Of all the equally good fits, this "
                        "one has "
                        "the smallest weights.")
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
    // A search that did not converge has not shown that there is no optimum.
    if (!classifier.hasFiniteOptimum() && classifier.summary().converged)
        notes << Tr::tr("Larger weights always lower the loss, so there is no finite optimum. The search was stopped "
                        "at these weights.");
    return notes + classifier.features().remarks() + solverWarnings(model, classifier.summary());
}

QString thinningNote(Index drawn, Index all) {
    return Tr::tr("%1 of the %2 points are drawn; all are fitted.")
        .arg(numberText(static_cast<double>(drawn), 7), numberText(static_cast<double>(all), 7));
}

} // namespace fitlab
