#include "core/models/fits.h"

#include "core/numerics/change_of_basis.h"
#include "core/numerics/precise_weights.h"
#include "core/numerics/thin_design.h"
#include "core/support/overloaded.h"

namespace fitlab {
namespace {

Matrix weightsIn(const PreciseWeights& precise, const FeatureMap& from, const FeatureMap& to) {
    prepareWideArithmetic();
    return std::visit(
        Overloaded{[&](const Matrix& values) { return rounded(changeBasis(widened<DoubleDouble>(values), from, to)); },
                   [&](const auto& values) { return rounded(changeBasis(values, from, to)); }},
        precise.values);
}

/// Huge weights of opposite sign cancel. Where that costs a prediction too many digits, it is added up again in the
/// arithmetic that found the weights.
template <class Real>
void repairCancellation(const PreciseWeights& precise, const MatrixOf<Real>& weights, const FeatureMap& features,
                        const MatrixView& x, const Matrix& design, Eigen::Ref<Matrix> predictions, Monitor& monitor) {
    const double allowedGrowth = precise.tolerance / (4 * roundoff<double>);
    const Matrix weightSizes = precise.rounded.cwiseAbs();
    const Eigen::RowVectorXd largestFeatures = design.cwiseAbs().colwise().maxCoeff();
    if (((largestFeatures * weightSizes).array() <= allowedGrowth * precise.targetSize).all())
        return;
    prepareWideArithmetic();
    const Matrix termSizes = design.cwiseAbs() * weightSizes;
    for (Index row = 0; row < x.rows(); ++row) {
        MatrixOf<Real> exactRow;
        for (Index fit = 0; fit < weights.cols(); ++fit) {
            const double size = std::max(precise.targetSize, std::abs(predictions(row, fit)));
            if (std::isfinite(termSizes(row, fit)) && termSizes(row, fit) <= allowedGrowth * size)
                continue;
            if (exactRow.size() == 0) {
                monitor.checkpoint();
                exactRow = features.design<Real>(x.middleRows(row, 1));
            }
            Real sum = 0.0;
            for (Index k = 0; k < weights.rows(); ++k)
                sum += exactRow(0, k) * weights(k, fit);
            predictions(row, fit) = toDouble(sum);
        }
    }
}

/// Along a lasso path most weights are 0.
void multiplyByWeights(const Matrix& design, const Matrix& weights, Eigen::Ref<Matrix> predictions) {
    if (3 * (weights.array() != 0).count() > weights.size()) {
        predictions.noalias() = design * weights;
        return;
    }
    predictions.setZero();
    for (Index fit = 0; fit < weights.cols(); ++fit) {
        for (Index k = 0; k < weights.rows(); ++k) {
            if (weights(k, fit) != 0)
                predictions.col(fit) += weights(k, fit) * design.col(k);
        }
    }
}

} // namespace

Fits::Fits(FeatureMap features, std::vector<FitSummary> summaries, std::shared_ptr<const PreciseWeights> precise)
    : m_features(std::move(features)), m_summaries(std::move(summaries)), m_precise(std::move(precise)) {}

Matrix Fits::weights() const {
    const auto& working = m_precise->workingFeatures;
    return working ? weightsIn(*m_precise, *working, m_features) : m_precise->rounded;
}

Matrix Fits::coefficients() const {
    return weightsIn(*m_precise, m_precise->workingFeatures.value_or(m_features), m_features.inDataUnits());
}

Matrix Fits::predict(const MatrixView& x, Monitor& monitor) const {
    const auto& working = m_precise->workingFeatures;
    const FeatureMap& features = working ? *working : m_features;
    Matrix predictions(x.rows(), count());
    const auto smooth =
        std::holds_alternative<Matrix>(m_precise->values) ? SmoothBumps::over(features, x) : std::nullopt;
    const Matrix atNodes = smooth ? Matrix(smooth->atNodes() * m_precise->rounded) : Matrix();
    for (Index first = 0; first < x.rows(); first += blockRows) {
        monitor.checkpoint();
        const MatrixView rows = x.middleRows(first, std::min(blockRows, x.rows() - first));
        const Matrix design = smooth ? smooth->lagrangeAt(rows) : features.design(rows);
        auto block = predictions.middleRows(first, rows.rows());
        multiplyByWeights(design, smooth ? atNodes : m_precise->rounded, block);
        std::visit(Overloaded{[](const Matrix&) {},
                              [&](const auto& weights) {
                                  repairCancellation(*m_precise, weights, features, rows, design, block, monitor);
                              }},
                   m_precise->values);
    }
    return predictions;
}

} // namespace fitlab
