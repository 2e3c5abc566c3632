#include "core/numerics/stats/softmax.h"

#include "core/numerics/linalg/vector_operations.h"

namespace fitlab {

Matrix logProbabilities(const Matrix& scores) {
    Matrix logs(scores.rows(), scores.cols());
    for (Index row = 0; row < scores.rows(); ++row) {
        Index top = 0;
        const double highest = scores.row(row).maxCoeff(&top);
        double others = 0;
        for (Index k = 0; k < scores.cols(); ++k)
            others += k == top ? 0 : std::exp(scores(row, k) - highest);
        logs.row(row) = (scores.row(row).array() - highest) - std::log1p(others);
    }
    return logs;
}

Matrix probabilitiesOf(const Matrix& scores) {
    Matrix shares = -(scores.colwise() - scores.rowwise().maxCoeff().eval());
    expNegative(std::span(shares.data(), shares.size()));
    return shares.array().colwise() / shares.array().rowwise().sum().eval();
}

} // namespace fitlab
