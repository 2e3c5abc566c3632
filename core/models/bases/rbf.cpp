#include "core/models/bases/rbf.h"

#include "core/models/centred_features.h"
#include "core/numerics/linalg/vector_operations.h"

namespace fitlab {

namespace {

/// exp(−γd²) is a bell with this standard deviation.
double rbfWidth(double gamma) {
    return 1 / std::sqrt(2 * gamma);
}

/// exp(−a(t − μ)²) is at most exp(a·sinh²s) on the Bernstein ellipse of radius eˢ, so its interpolant of degree n on
/// [−1, 1] errs by at most 4·exp(a·sinh²s − ns) / (eˢ − 1), whatever s is.
double chebyshevPointsFor(double a) {
    double degree = infinity;
    for (int step = -24; step <= 8; ++step) {
        const double s = std::exp2(step / 4.0);
        degree = std::min(degree, (a * std::pow(std::sinh(s), 2) + std::log(4e16 / std::expm1(s))) / s);
    }
    return std::ceil(degree) + 1;
}

class RbfFeatures : public InEveryArithmetic<RbfFeatures, CentredFeatures> {
public:
    using InEveryArithmetic::InEveryArithmetic;

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        const MatrixOf<Real> z = scaled<Real>(x);
        MatrixOf<Real> features = MatrixOf<Real>::Constant(z.rows(), size(), Real(0.0));
        for (Index centre = 0; centre < centres().rows(); ++centre) {
            for (Index input = 0; input < z.cols(); ++input) {
                if constexpr (std::is_same_v<Real, BigFloat>)
                    features.col(centre + 1).array() +=
                        BigFloat(gamma()) * (z.col(input).array() - BigFloat(centres()(centre, input))).square();
                else
                    kernels::addSquaredDistances(&features(0, centre + 1), gamma(), &z(0, input),
                                                 centres()(centre, input), z.rows());
            }
        }
        expNegative(std::span(features.data(), features.size()));
        return features;
    }

    /// On a grid in the plane a Gaussian is uᵢ(z₁)·vⱼ(z₂), so Σ wᵢⱼ·uᵢ·vⱼ needs no exponential for each centre.
    Matrix slopePart(const MatrixView& x, const Matrix& weights) const override {
        const Index count = gridSize();
        if (x.cols() != 2 || count == 0)
            return Features::slopePart(x, weights);
        const Matrix z = scaled<double>(x);
        const auto factorsOf = [&](Index input, Index stride) {
            Matrix factors(z.rows(), count);
            for (Index k = 0; k < count; ++k)
                factors.col(k) = gamma() * (z.col(input).array() - centres()(k * stride, input)).square();
            expNegative(std::span(factors.data(), factors.size()));
            return factors;
        };
        const Matrix u = factorsOf(0, 1);
        const Matrix v = factorsOf(1, count);
        Matrix sums(x.rows(), weights.cols());
        for (Index k = 0; k < weights.cols(); ++k) {
            const Matrix onGrid = weights.col(k).tail(count * count).reshaped(count, count);
            sums.col(k) = Matrix(u * onGrid).cwiseProduct(v).rowwise().sum();
        }
        return sums;
    }

    /// Where the Chebyshev points are at most half as many as the rows and as the features.
    std::optional<InterpolatedDesign> interpolatedOver(const MatrixView& x) const override {
        const Index smaller = std::min(size(), x.rows());
        if (x.cols() != 1 || smaller < 64)
            return std::nullopt;
        const InputScale& scale = scales().front();
        const Interval span{scale.scaled(x.minCoeff()), scale.scaled(x.maxCoeff())};
        const double count = chebyshevPointsFor(gamma() * std::pow(span.width() / 2, 2));
        if (!(span.width() > 1e-100 && 2 * count <= static_cast<double>(smaller)))
            return std::nullopt;
        InterpolatedDesign interpolated(scale, span, static_cast<Index>(count));
        interpolated.atNodes.setZero(interpolated.nodes.size(), size());
        for (Index centre = 0; centre < centres().rows(); ++centre)
            kernels::addSquaredDistances(&interpolated.atNodes(0, centre + 1), gamma(), interpolated.nodes.data(),
                                         centres()(centre, 0) - interpolated.low, interpolated.nodes.size());
        expNegative(std::span(interpolated.atNodes.data(), interpolated.atNodes.size()));
        return interpolated;
    }

    QString definition(const QStringList& variables) const override {
        return variables.size() == 1 ? "φⱼ = exp(−γ(" + variables.front() + " − μⱼ)²)" : "φⱼ = exp(−γ‖z − μⱼ‖²)";
    }

    QString formulaOf(Index feature, const QStringList& inputs) const override {
        QStringList parts;
        for (Index input = 0; input < inputs.size(); ++input) {
            if (const double unit = scales()[input].unit; unit != 0)
                parts << numberText(gamma() / unit / unit, 4) + "·" + distanceText(feature, input, inputs[input]) + "²";
        }
        return "exp(−" + (parts.empty() ? "0" : parts.join(" − ")) + ')';
    }

    std::vector<double> landmarks(const Interval& span, int steps) const override {
        return aroundCentres(span, steps, rbfWidth(gamma()), {-4.0, -2.5, -1.5, -0.6, 0.0, 0.6, 1.5, 2.5, 4.0});
    }

    FeatureSpec spec() const override { return RbfSpec{centres(), gamma()}; }
};

Interval usefulRbfGammas(const Model& model, const DataShape& data) {
    const double unit = roundHalfWidth(model, data, -2);
    return {1e-2 * unit, 1e4 * unit};
}

} // namespace

const Basis* rbfBasis() {
    static const Basis basis{.id = "rbf",
                             .label = Tr::tr("RBF"),
                             .hyperparameters =
                                 centredHyperparameters(Tr::tr("larger is narrower"), rbfWidth, usefulRbfGammas),
                             .describe = [](const Model& model) { return centredModelName(Phrase::tr("RBF"), model); },
                             .learnFeatures = constructedFeatures<RbfFeatures>,
                             .hasCentres = true,
                             .handles = centreHandles(),
                             .requireSuited = requireCentresSuited};
    return &basis;
}

} // namespace fitlab
