#include "core/models/bases/sigmoid.h"

#include "core/models/centred_features.h"
#include "core/numerics/linalg/vector_operations.h"

#include <numbers>

namespace fitlab {

namespace {

/// The slope of a step is a bell with this standard deviation.
double sigmoidWidth(double gamma) {
    return std::numbers::pi / std::numbers::sqrt3 / gamma;
}

class SigmoidFeatures : public InEveryArithmetic<SigmoidFeatures, CentredFeatures> {
public:
    using InEveryArithmetic::InEveryArithmetic;

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        const MatrixOf<Real> z = scaled<Real>(x);
        MatrixOf<Real> features = MatrixOf<Real>::Constant(z.rows(), size(), Real(1.0));
        for (Index centre = 0; centre < centres().rows(); ++centre) {
            const std::span<Real> column = columnFrom(features, centre + 1, 0);
            for (Index row = 0; row < z.rows(); ++row)
                column[row] = magnitude<Real>((centres()(centre, 0) - z(row, 0)) * gamma());
            expNegative(column);
            for (Index row = 0; row < z.rows(); ++row)
                column[row] = (z(row, 0) < centres()(centre, 0) ? column[row] : Real(1.0)) / (1.0 + column[row]);
        }
        return features;
    }

    QString definition(const QStringList& variables) const override {
        return "φⱼ = 1 / (1 + exp(−γ(" + variables.front() + " − μⱼ)))";
    }

    QString formulaOf(Index feature, const QStringList& inputs) const override {
        const double unit = scales().front().unit;
        return "/ (1 + exp(−" + numberText(unit == 0 ? 0 : gamma() / unit, 4) + "·" +
               distanceText(feature, 0, inputs.front()) + "))";
    }

    std::vector<double> landmarks(const Interval& span, int steps) const override {
        return aroundCentres(span, steps, sigmoidWidth(gamma()), {-4.0, -2.0, -1.0, -0.5, 0.0, 0.5, 1.0, 2.0, 4.0});
    }

    FeatureSpec spec() const override { return SigmoidSpec{centres(), gamma()}; }
};

Interval usefulSigmoidGammas(const Model& model, const DataShape& data) {
    const double unit = roundHalfWidth(model, data, -1);
    return {0.1 * unit, 1e3 * unit};
}

} // namespace

const Basis* sigmoidBasis() {
    static const Basis basis{
        .id = "sigmoid",
        .label = Tr::tr("Sigmoid"),
        .hyperparameters = centredHyperparameters(Tr::tr("larger is steeper"), sigmoidWidth, usefulSigmoidGammas),
        .describe = [](const Model& model) { return centredModelName(Phrase::tr("sigmoid"), model); },
        .learnFeatures = constructedFeatures<SigmoidFeatures>,
        .hasCentres = true,
        .takesSeveralInputs = false,
        .handles = centreHandles(),
        .requireSuited = requireCentresSuited};
    return &basis;
}

} // namespace fitlab
