#include "core/models/bases/fourier.h"

#include "core/models/polynomial_features.h"

namespace fitlab {

namespace {

constexpr int maxHarmonics = 100;

class FourierFeatures : public InEveryArithmetic<FourierFeatures, Features> {
public:
    FourierFeatures(const Model& model, const TrainingInputs& inputs)
        : InEveryArithmetic(Scaling::None, inputs), m_harmonics(model.degree), m_range(inputs.rangeOf(0)),
          m_period(model.period.value_or(m_range.width() > 0 ? m_range.width() : 1)) {}

    Index size() const override { return 2 * m_harmonics + 1; }
    bool isBounded() const override { return true; }
    /// Harmonics that alias at evenly spaced inputs still differ by the rounding of those inputs.
    double relativeRoundoff() const override {
        const double cycles = m_harmonics * std::max(-m_range.low, m_range.high) / m_period;
        return std::clamp(1e-14 * cycles, 1e-12, 1e-6);
    }

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        using std::acos, std::cos, std::sin;
        const Real twoPi = 2.0 * acos(Real(-1.0));
        MatrixOf<Real> values = MatrixOf<Real>::Constant(x.rows(), size(), Real(1.0));
        for (Index row = 0; row < x.rows() && m_harmonics > 0; ++row) {
            // The remainder is exact, so a large x loses nothing.
            const Real angle = twoPi * std::remainder(x(row, 0), m_period) / m_period;
            const Real sine = values(row, 1) = sin(angle);
            const Real cosine = values(row, 2) = cos(angle);
            for (Index j = 3; j < size(); j += 2) {
                values(row, j) = values(row, j - 2) * cosine + values(row, j - 1) * sine;
                values(row, j + 1) = values(row, j - 1) * cosine - values(row, j - 2) * sine;
            }
        }
        return values;
    }

    QString nameOf(Index feature, const QStringList& variables) const override {
        const QString& name = variables.front();
        return QString("%1(%2π%3/T)")
            .arg(feature % 2 == 1 ? "sin" : "cos", QString::number((feature + 1) / 2 * 2),
                 name.size() > 1 ? "·" + name : name);
    }
    QString definition(const QStringList& /*variables*/) const override { return "T = " + numberText(m_period, 6); }
    QString indexLabel() const override { return Tr::tr("wave  (odd: sine, even: cosine)"); }

    std::vector<double> landmarks(const Interval& span, int steps) const override {
        const auto count = static_cast<int>(std::min(4000.0, 20 * m_harmonics * span.width() / m_period));
        std::vector<double> x;
        for (int step = 1; step < count && count > steps; ++step)
            x.push_back(span.at(1.0 * step / count));
        return x;
    }

    FeatureSpec spec() const override { return FourierSpec{m_period, m_harmonics}; }

private:
    int m_harmonics;
    Interval m_range;
    double m_period;
};

Hyperparameter harmonicsHyperparameter() {
    Hyperparameter hyperparameter = degreeHyperparameter(maxHarmonics);
    hyperparameter.usefulRange = [](const Model&, const DataShape& data) {
        return Interval{0, static_cast<double>(std::clamp<Index>((data.rows - 1) / 2, 3, data.hasClasses ? 5 : 12))};
    };
    return hyperparameter;
}

} // namespace

const Basis* fourierBasis() {
    static const Basis basis{
        .id = "fourier",
        .label = Tr::tr("Sines and cosines (Fourier)"),
        .hyperparameters = {harmonicsHyperparameter()},
        .describe = [](const Model& model) { return Phrase::tr("Fourier degree %1").arg(model.degree); },
        .learnFeatures = constructedFeatures<FourierFeatures>,
        .takesSeveralInputs = false};
    return &basis;
}

} // namespace fitlab
