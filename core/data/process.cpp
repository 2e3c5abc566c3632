#include "core/data/process.h"

#include "core/support/parallel.h"

#include <future>
#include <numbers>

namespace fitlab {

Process::Process(const DataOptions& data, std::int64_t seed) : m_data(data), m_seed(seed), m_ranges{data.range()} {
    if (data.showsHiddenInput())
        m_ranges.push_back({-1, 1});
    if (data.function == Function::Custom)
        m_formula = std::make_unique<Formula>(data.formula);
}

double Process::noiseVariance() const {
    const double unseen = m_data.showsHiddenInput() ? 0 : m_data.hiddenEffect;
    return m_data.noise * m_data.noise + unseen * unseen / 3;
}

double Process::shapeAt(double x) const {
    const double u = 2 * m_data.range().shareOf(x) - 1;
    switch (m_data.function) {
    case Function::Linear: return 0.8 * u + 0.2;
    case Function::Quadratic: return (1.5 * u + 0.4) * u - 0.5;
    case Function::Cubic: return (2.5 * u * u - 1.5) * u;
    case Function::Sine: return std::sin(std::numbers::pi * u);
    case Function::Step: return u < 0 ? -0.5 : 0.5;
    case Function::Runge: return 1 / (1 + 25 * u * u);
    case Function::Kink: return std::abs(2 * std::abs(u + 0.2) - 1) - 0.5;
    case Function::Chirp: return std::sin(std::numbers::pi * (u + 1) * (u + 1));
    case Function::Custom: break;
    }
    return (*m_formula)(x);
}

Vector Process::truth(const MatrixView& x) const {
    Vector values(x.rows());
    Monitor monitor;
    computeInChunks(x.rows(), 0, monitor, [&](Index first, Index count, Monitor&) {
        values.segment(first, count) =
            x.col(0).segment(first, count).unaryExpr([this](double at) { return shapeAt(at); });
        return [] {};
    });
    if (x.cols() > 1)
        values += m_data.hiddenEffect * x.col(1);
    return values;
}

Vector Process::hiddenInput(Index count, Streams streams, std::int64_t replicate) const {
    RandomStream random(m_seed, streams.hidden, replicate);
    Vector values(count);
    for (double& value : values)
        value = 2 * random.uniform() - 1;
    return values;
}

Matrix Process::inputs(Index count, Spacing spacing, Streams streams, std::int64_t replicate) const {
    Matrix x(count, m_ranges.size());
    if (spacing == Spacing::Random) {
        RandomStream random(m_seed, streams.inputs, replicate);
        for (double& value : x.col(0))
            value = m_data.range().at(random.uniform());
    } else {
        for (Index row = 0; row < count; ++row)
            x(row, 0) = m_data.range().at(count == 1 ? 0.5 : static_cast<double>(row) / static_cast<double>(count - 1));
    }
    if (x.cols() > 1)
        x.col(1) = hiddenInput(count, streams, replicate);
    return x;
}

Vector Process::noise(Index count, Streams streams, std::int64_t replicate) const {
    RandomStream random(m_seed, streams.noise, replicate);
    Vector values(count);
    for (double& value : values)
        value = m_data.noise * random.normal();
    if (m_data.hiddenEffect != 0 && !m_data.showsHiddenInput())
        values += m_data.hiddenEffect * hiddenInput(count, streams, replicate);
    return values;
}

Sample Process::draw(Index count, Spacing spacing, Streams streams, std::int64_t replicate) const {
    const auto drawNoise = [&] { return noise(count, streams, replicate); };
    std::future<Vector> ahead = count > 20'000 ? std::async(std::launch::async, drawNoise) : std::future<Vector>();
    Sample sample{inputs(count, spacing, streams, replicate), {}};
    sample.y = truth(sample.x);
    sample.y += ahead.valid() ? ahead.get() : drawNoise();
    return sample;
}

} // namespace fitlab
