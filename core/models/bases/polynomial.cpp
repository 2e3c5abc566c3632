#include "core/models/bases/polynomial.h"

#include "core/models/polynomial_features.h"

namespace fitlab {

const Basis* polynomialBasis() {
    static const Basis basis{
        .id = "polynomial",
        .label = Tr::tr("Polynomial"),
        .hyperparameters = {degreeHyperparameter(
            maxPolynomialDegree, Tr::tr("With model.basis=legendre it can be up to %1.").arg(maxLegendreDegree))},
        .describe = [](const Model& model) { return Phrase::tr("degree %1").arg(model.degree); },
        .learnFeatures =
            [](const Model& model, const TrainingInputs& inputs) {
                return polynomialFeatures(PolynomialFamily::Powers, model, inputs);
            },
        .spansPolynomials = true};
    return &basis;
}

} // namespace fitlab
