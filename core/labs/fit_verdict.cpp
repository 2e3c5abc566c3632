// The diagnosis and its remedies, in words.

#include "core/diagnosis/remedies.h"
#include "core/labs/shared_steps.h"
#include "core/models/penalty.h"
#include "core/plots/wording.h"

namespace fitlab {

namespace {

QString whyGood(const Assessment& fit, const Dataset& data) {
    if (!data.draw)
        return Tr::tr("The best model that Fitlab finds by validation does not do much better on the test rows.");
    if (data.classes)
        return Tr::tr("The test error is close to %1, which is what the best possible classifier gets.")
            .arg(errorText(fit.reference.floor, data));
    if (fit.testError > 1.25 * fit.reference.floor)
        return Tr::tr("Compared with the spread of the data, the test error is only a little above the noise floor.");
    return Tr::tr("The test error is close to the noise floor, which no model can beat on average.");
}

QString whyUnderfitting(const Assessment& fit, const Model& model, const Dataset& data) {
    if (data.classes)
        return Tr::tr("This model cannot follow the shape of the classes, so even its training error is high.");
    if (model.strength() > 0 && fit.trainError > 0.95 * varianceOf(data.train.y))
        return Tr::tr("With this penalty the model does hardly more than predict the mean.");
    if (!data.truth)
        return Tr::tr("This model misses a pattern: another model has a lower error on both the training rows and the "
                      "test rows.");
    return data.noiseFloor > 0 ? Tr::tr("This model would miss the true function even if there were no noise.")
                               : Tr::tr("There is no noise, yet this model misses the true function.");
}

QString whyOverfitting(const Assessment& fit, const Dataset& data) {
    if (!fit.reference.hasSignal)
        return Tr::tr("There is no clear pattern to find, so this model follows chance in the training points.");
    if (data.classes)
        return Tr::tr("This model depends too much on these particular training points.");
    if (fit.trainError <= roundingLevelOf(data.train))
        return Tr::tr("This model passes through every training point, but it is wrong away from them.");
    if (!data.truth)
        return Tr::tr("This model depends too much on these training rows: another gets a test error of %1.")
            .arg(errorText(fit.reference.onTest, data));
    if (fit.noiselessTestError > fit.excess() / 2)
        return Tr::tr("This model follows the training points, but it is wrong away from them.");
    return data.isEdited ? Tr::tr("This model follows these particular training points, away from the true function.")
                         : Tr::tr("This model follows the noise in these particular training points.");
}

Verdict withoutDiagnosis(const Dataset& data) {
    const bool oneClass = data.classes && data.train.y.minCoeff() == data.train.y.maxCoeff();
    if (!oneClass && (data.test.size() < minTestRows || data.train.size() < 2))
        return {Role::Neutral, Tr::tr("Too few rows to tell"),
                Tr::tr("Training error alone cannot show overfitting. A verdict needs at least %1 test rows and 2 "
                       "training rows.")
                    .arg(minTestRows)};
    if (oneClass)
        return {Role::Neutral, Tr::tr("One class only"),
                Tr::tr("All the training points are of one class, so that class is always predicted.")};
    if (data.classes)
        return {Role::Neutral, Tr::tr("Infinite log loss"),
                Tr::tr("A test row has a class that no training row has, and so gets probability 0.")};
    return {Role::Neutral, Tr::tr("No verdict"), Tr::tr("The errors on the test rows are too large to compare.")};
}

Verdict verdictOf(const Assessment& fit, const Model& model, const Dataset& data) {
    switch (fit.diagnosis) {
    case Diagnosis::Good: return {Role::Truth, Tr::tr("Good fit"), whyGood(fit, data)};
    case Diagnosis::Underfitting: return {Role::Bias, Tr::tr("Underfitting"), whyUnderfitting(fit, model, data)};
    case Diagnosis::Overfitting: return {Role::Test, Tr::tr("Overfitting"), whyOverfitting(fit, data)};
    case Diagnosis::Both:
        return {
            Role::Validation, Tr::tr("Underfitting and overfitting"),
            Tr::tr("This model misses part of the pattern, and it also depends too much on these training points.")};
    case Diagnosis::NoSignal:
        return {Role::Noise, Tr::tr("No pattern to find"),
                data.classes
                    ? Tr::tr("No classifier does clearly better here than always guessing the most common class.")
                    : Tr::tr("No model does clearly better here than always predicting the mean.")};
    case Diagnosis::Unknown: break;
    }
    return withoutDiagnosis(data);
}

QString labelOf(const Remedy& remedy) {
    const auto rows = static_cast<double>(remedy.rows);
    switch (remedy.kind) {
    case Remedy::Kind::Tune:
        return Tr::tr("Use %1").arg(remedy.hyperparameter->text(remedy.hyperparameter->valueIn(remedy.model)));
    case Remedy::Kind::AddPenalty:
        return Tr::tr("Add %1 with %2")
            .arg(remedy.model.penalty->name, remedy.hyperparameter->text(remedy.model.lambda));
    case Remedy::Kind::MoreRows: return Tr::tr("Draw %1 points").arg(numberText(rows, 7));
    case Remedy::Kind::OtherModel: return Tr::tr("Use %1").arg(remedy.model.fullName());
    case Remedy::Kind::OtherModelAndMoreRows: break;
    }
    return Tr::tr("Draw %1 points and use %2").arg(numberText(rows, 7), remedy.model.fullName());
}

} // namespace

Verdict verdictOnFit(const Scene& scene, const SharedDataset& data, Evaluation& run) {
    const auto fit = assessmentOf(scene.model, data, run);
    Verdict verdict = verdictOf(*fit, scene.model, *data);
    verdict.diagnosis = fit->diagnosis;
    if (!data->classes) {
        const FitResult& own = *fitOf(scene.model, data, run);
        if (cancellationOf(own.fits.features(), own.weights, *data) > 1e4)
            verdict.add(Tr::tr("Its weights reach %1 and almost cancel.")
                            .arg(numberText(roundedToDigits(own.weights.lpNorm<Eigen::Infinity>(), 2))));
    }
    return verdict;
}

LabAction triedAdvice(std::size_t place, const QString& label, const Edit& edit, const QString& before,
                      const QString& after) {
    return {QString("advice-%1").arg(place + 1), label, edit,
            Tr::tr("Fitlab has tried this: it lowers the test error from %1 to %2.").arg(before, after)};
}

std::vector<LabAction> adviceOnFit(const Scene& scene, const Verdict& verdict, Evaluation& run) {
    if (!hasFault(verdict.diagnosis))
        return {};
    const SharedDataset data = labOf(scene).dataset(scene, run);
    const auto fit = assessmentOf(scene.model, data, run);
    std::vector<LabAction> advice;
    for (const Remedy& remedy : *run.cached<remediesFor>(scene.model, data, fit, run.made<FitCache>(data))) {
        const auto apply = [remedy](Scene& changed) {
            changed.model = remedy.model;
            if (remedy.rows > 0)
                (classifies(changed) ? changed.classes.n : changed.data.n) = static_cast<int>(remedy.rows);
        };
        advice.push_back(triedAdvice(advice.size(), labelOf(remedy), apply, errorText(fit->testError, *data),
                                     errorText(remedy.testError, *data)));
    }
    return advice;
}

} // namespace fitlab
