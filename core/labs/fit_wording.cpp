#include "core/labs/fit_wording.h"

#include "core/models/bases/polynomial.h"
#include "core/models/penalty.h"
#include "core/plots/wording.h"
#include "core/support/language.h"

namespace fitlab {

namespace {

bool isJudgedByMistakes(const Dataset& data) {
    return data.classes && (data.knowsTruth() ? data.classes->measure == ClassMeasure::Mistakes
                                              : data.classes->kind == ClassifierKind::Sign);
}

/// Nothing when the features are the same.
QString featuresText(const Model& model, Model other) {
    other.penalty = model.penalty;
    other.lambda = model.lambda;
    other.loss = model.loss;
    other.scaling = model.scaling;
    if (other == model)
        return {};
    for (const Hyperparameter* each : model.hyperparameters()) {
        if (const double value = each->valueIn(other); each->withValue(value, model) == other)
            return each->text(value);
    }
    return other.basis == polynomialBasis() && model.basis != other.basis
               ? Phrase::tr("a polynomial of degree %1").arg(other.degree)
               : other.basis->describe(other);
}

QString penaltyText(const Model& model, const Model& other) {
    if (other.penalty == model.penalty)
        return other.strength() == model.strength() ? Phrase() : other.penalty->lambda->text(other.lambda);
    return other.hasPenalty() ? other.penalty->name + ' ' + other.penalty->lambda->text(other.lambda)
                              : Tr::tr("no penalty");
}

} // namespace

QString changesText(const Model& model, const Model& other) {
    QStringList parts{featuresText(model, other), penaltyText(model, other)};
    if (other.loss != model.loss)
        parts << (other.loss == Loss::Squared ? Tr::tr("squared loss") : Tr::tr("absolute loss"));
    if (other.scaling != model.scaling)
        parts << Tr::tr("scaling by range");
    parts.removeAll({});
    return parts.isEmpty() ? other.name().shown() : listInWords(parts);
}

QString judgedErrorName(const Dataset& data) {
    if (isJudgedByMistakes(data))
        return data.knowsTruth() ? Tr::tr("the test error rate") : Tr::tr("the cross-validated error rate");
    if (data.classes)
        return data.knowsTruth() ? Tr::tr("the test log loss") : Tr::tr("the cross-validated log loss");
    return data.knowsTruth() ? Tr::tr("the test MSE") : Tr::tr("the cross-validated MSE");
}

QString judgedErrorText(double error, const Dataset& data) {
    if (data.classes)
        return isJudgedByMistakes(data) ? percentText(error) : scoreText(error);
    return errorText(error, data);
}

} // namespace fitlab
