#include "core/numerics/linalg/conditioning.h"

#include "core/numerics/linalg/pivoted_qr.h"

namespace fitlab {

// Modified Gram–Schmidt with pivoting, on the small factor R. The estimates are ratios of column norms to the pivots.
Conditioning conditioningOf(const ConditionedDesign& design, Monitor& monitor) {
    const Matrix noTargets(design.x.rows(), 0);
    const PivotedQr<double> qr(design.features, {design.x, noTargets, design.rowWeights}, 0, monitor);
    Matrix rest(qr.rank(), design.columns.size());
    for (Index k = 0; k < rest.cols(); ++k)
        rest.col(k) = qr.system().col(std::ranges::find(qr.order(), design.columns[k]) - qr.order().begin());
    Vector lengths = rest.colwise().norm();
    Conditioning result{.longest = std::max(lengths.maxCoeff(), std::sqrt(static_cast<double>(design.x.rows())))};
    if (!rest.allFinite())
        return {infinity, infinity, infinity};
    for (Index k = 0; k < (design.ridge > 0 ? rest.cols() : design.rank); ++k) {
        monitor.checkpoint();
        auto open = rest.rightCols(rest.cols() - k);
        Index pivot = 0;
        if (k > 0)
            open.colwise().squaredNorm().maxCoeff(&pivot);
        open.col(0).swap(open.col(pivot));
        std::swap(lengths(k), lengths(k + pivot));
        const double left = std::sqrt(open.col(0).squaredNorm() + (k > 0 ? design.ridge : 0));
        if (left == 0)
            return {infinity, infinity, result.longest};
        result.scaled = std::max(result.scaled, lengths(k) / left);
        result.plain = std::max(result.plain, result.longest / left);
        const Vector direction = open.col(0).normalized();
        for (auto column : open.colwise())
            column -= direction.dot(column) * direction;
    }
    return result;
}

} // namespace fitlab
