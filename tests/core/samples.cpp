#include "tests/core/samples.h"

#include "core/numerics/stats/random_stream.h"

namespace fitlab::test {

Sample evenSample(Index rows, Interval range) {
    RandomStream random(rows, Purpose::TrainingNoise);
    Sample sample{Matrix(rows, 1), Vector(rows)};
    for (Index row = 0; row < rows; ++row) {
        const double share = static_cast<double>(row) / static_cast<double>(std::max<Index>(rows - 1, 1));
        sample.x(row, 0) = range.at(share);
        sample.y(row) = std::sin(6 * share) + 0.2 * random.normal();
    }
    return sample;
}

Sample randomSample(int seed, Index rows, Index inputs) {
    RandomStream random(seed, Purpose::TrainingInputs);
    Sample sample{Matrix(rows, inputs), Vector(rows)};
    for (Index row = 0; row < rows; ++row) {
        for (Index input = 0; input < inputs; ++input)
            sample.x(row, input) = 2 * random.uniform() - 1;
        sample.y(row) = 1 + std::sin(3 * sample.x(row, 0)) + 0.3 * random.normal();
    }
    return sample;
}

Sample tiedSample(int seed, Index rows, Index inputs) {
    const Sample smooth = randomSample(seed, rows, inputs);
    return {(2 * smooth.x).array().round(), smooth.y.array().round()};
}

Fits fitTo(const Model& model, const Sample& sample, const FitOptions& options) {
    Monitor monitor;
    return fitModel(model, {sample.x, {}}, sample.y, options, monitor);
}

Matrix predictionsOf(const Fits& fits, const Matrix& x) {
    Monitor monitor;
    return fits.predict(x, monitor);
}

Vector residualsOf(const Fits& fits, const Sample& sample, Index fit) {
    return sample.y - predictionsOf(fits, sample.x).col(fit);
}

double relativeGap(const Matrix& actual, const Matrix& expected) {
    if (actual.rows() != expected.rows() || actual.cols() != expected.cols() || (actual - expected).hasNaN())
        return infinity;
    const double gap = (actual - expected).cwiseAbs().maxCoeff();
    return gap == 0 ? 0 : gap / expected.cwiseAbs().maxCoeff();
}

} // namespace fitlab::test
