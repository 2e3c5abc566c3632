#include "core/labs/surfaces/surface_data.h"

#include "core/data/process.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Purpose surfaceTrainingStream{100};
constexpr Purpose surfaceTestStream{101};

double landscapeHeight(Landscape landscape, double x1, double x2) {
    switch (landscape) {
    case Landscape::Plane: return 0.2 + 0.8 * x1 - 0.5 * x2;
    case Landscape::Bowl: return 1.2 * x1 * x1 + 0.9 * x2 * x2 + 0.4 * x1 * x2 + 0.2 * x1 - 0.7;
    case Landscape::Saddle: return 1.5 * x1 * x2;
    case Landscape::Hills: break;
    }
    return std::sin(3 * x1) * std::cos(2.5 * x2);
}

Sample sampleOfLandscape(Landscape landscape, Index count, double noise, RandomStream random) {
    Sample sample{Matrix(count, 2), Vector(count)};
    for (Index row = 0; row < count; ++row) {
        for (double& value : sample.x.row(row))
            value = 2 * random.uniform() - 1;
        sample.y(row) = landscapeHeight(landscape, sample.x(row, 0), sample.x(row, 1)) + noise * random.normal();
    }
    return sample;
}

} // namespace

Dataset makeSurfaceDataset(const DataOptions& data, Landscape landscape, std::int64_t seed) {
    if (data.table && data.table->inputNames.size() != 2)
        throw InputError(Tr::tr("A surface needs exactly two inputs, and this table has %1. Open it again with two "
                                "input columns, or go back to synthetic data.")
                             .arg(data.table->inputNames.size()));
    if (data.table)
        return makeDataset(data, seed);
    const auto truth = [landscape](const MatrixView& x) -> Vector {
        return x.col(0).binaryExpr(x.col(1),
                                   [landscape](double x1, double x2) { return landscapeHeight(landscape, x1, x2); });
    };
    const auto draw = [landscape, noise = data.noise, seed](Index rows, std::int64_t replicate) {
        return sampleOfLandscape(landscape, rows, noise, {seed, surfaceTrainingStream, replicate});
    };
    return {.train = draw(data.n, 0),
            .test = sampleOfLandscape(landscape, syntheticTestSize, data.noise, {seed, surfaceTestStream}),
            .ranges = {{-1, 1}, {-1, 1}},
            .noiseFloor = data.noise * data.noise,
            .inputNames = {"x₁", "x₂"},
            .targetName = "y",
            .tableRows = {},
            .seed = seed,
            .truth = truth,
            .draw = draw};
}

} // namespace fitlab
