#include "core/models/bases/legendre.h"

#include "core/models/polynomial_features.h"

namespace fitlab {

const Basis* legendreBasis() {
    static const Basis basis{
        .id = "legendre",
        .label = Tr::tr("Legendre"),
        .hyperparameters = {degreeHyperparameter(maxLegendreDegree)},
        .describe = [](const Model& model) { return Phrase::tr("Legendre degree %1").arg(model.degree); },
        .learnFeatures =
            [](const Model& model, const TrainingInputs& inputs) {
                return polynomialFeatures(PolynomialFamily::Legendre, model, inputs);
            },
        .spansPolynomials = true};
    return &basis;
}

} // namespace fitlab
