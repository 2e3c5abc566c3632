#pragma once

#include "core/data/data_options.h"
#include "core/models/sample.h"
#include "core/numerics/formula.h"
#include "core/numerics/stats/random_stream.h"

namespace fitlab {

inline constexpr Index syntheticTestSize = 1000;

/// The random streams of one kind of sample. Inputs and noise have their own, so that raising N adds points and σ only
/// stretches the noise.
struct Streams {
    Purpose inputs;
    Purpose noise;
    Purpose hidden;
};

inline constexpr Streams trainingStreams{Purpose::TrainingInputs, Purpose::TrainingNoise, Purpose::TrainingHidden};
inline constexpr Streams testStreams{Purpose::TestInputs, Purpose::TestNoise, Purpose::TestHidden};
inline constexpr Streams freshStreams{Purpose::FreshInputs, Purpose::FreshNoise, Purpose::FreshHidden};

/// The process behind synthetic data. Replicate 0 is the scene's own data.
class Process {
public:
    Process(const DataOptions& data, std::int64_t seed);

    const DataOptions& options() const { return m_data; }
    /// The range of each input that the model sees.
    const std::vector<Interval>& ranges() const { return m_ranges; }
    /// The variance of y around the truth. It includes the effect of a hidden input.
    double noiseVariance() const;

    /// The mean of y at each row of inputs.
    Vector truth(const MatrixView& x) const;
    Matrix inputs(Index count, Spacing spacing, Streams streams, std::int64_t replicate) const;
    Vector noise(Index count, Streams streams, std::int64_t replicate) const;
    Sample draw(Index count, Spacing spacing, Streams streams, std::int64_t replicate) const;

private:
    double shapeAt(double x) const;
    Vector hiddenInput(Index count, Streams streams, std::int64_t replicate) const;

    DataOptions m_data;
    std::int64_t m_seed;
    std::vector<Interval> m_ranges;
    std::unique_ptr<Formula> m_formula;
};

} // namespace fitlab
