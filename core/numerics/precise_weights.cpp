#include "core/numerics/precise_weights.h"

#include "core/support/overloaded.h"

namespace fitlab {
namespace {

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

Matrix PreciseWeights::predict(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const {
    Matrix predictions(x.rows(), rounded.cols());
    const auto thin = std::holds_alternative<Matrix>(values) ? features.thinOver(x) : std::nullopt;
    const Matrix atNodes = thin ? Matrix(thin->atNodes * rounded) : Matrix();
    for (Index first = 0; first < x.rows(); first += blockRows) {
        monitor.checkpoint();
        const MatrixView rows = x.middleRows(first, std::min(blockRows, x.rows() - first));
        const Matrix design = thin ? thin->lagrangeAt(rows) : features.design(rows);
        auto block = predictions.middleRows(first, rows.rows());
        multiplyByWeights(design, thin ? atNodes : rounded, block);
        std::visit(Overloaded{[](const Matrix&) {},
                              [&](const auto& weights) {
                                  repairCancellation(*this, weights, features, rows, design, block, monitor);
                              }},
                   values);
    }
    return predictions;
}

} // namespace fitlab
