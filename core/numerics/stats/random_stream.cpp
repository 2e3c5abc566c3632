#include "core/numerics/stats/random_stream.h"

#include "core/support/index.h"

#include <cmath>
#include <utility>

namespace fitlab {
namespace {

/// The SplitMix64 output function.
std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace

std::uint64_t mixedBits(std::int64_t seed, Purpose purpose, std::int64_t replicate) {
    const std::uint64_t stream = scrambled(scrambled(seed) + static_cast<std::uint64_t>(purpose));
    return scrambled(stream + replicate);
}

RandomStream::RandomStream(std::int64_t seed, Purpose purpose, std::int64_t replicate)
    : m_engine(mixedBits(seed, purpose, replicate)) {}

double RandomStream::uniform() {
    return static_cast<double>(m_engine() >> 11U) * 0x1p-53;
}

// Marsaglia's polar method: a point uniform in the unit disc gives two independent normals.
double RandomStream::normal() {
    if (m_spareNormal) {
        const double spare = *m_spareNormal;
        m_spareNormal.reset();
        return spare;
    }
    for (;;) {
        const double u = 2 * uniform() - 1;
        const double v = 2 * uniform() - 1;
        const double squaredRadius = u * u + v * v;
        if (squaredRadius > 0 && squaredRadius < 1) {
            const double stretch = std::sqrt(-2 * std::log(squaredRadius) / squaredRadius);
            m_spareNormal = v * stretch;
            return u * stretch;
        }
    }
}

// The Fisher–Yates shuffle.
std::vector<std::ptrdiff_t> RandomStream::permutation(std::ptrdiff_t count) {
    std::vector<Index> order = counting(count);
    for (std::ptrdiff_t i = count - 1; i > 0; --i)
        std::swap(order[i], order[static_cast<std::ptrdiff_t>(uniform() * static_cast<double>(i + 1))]);
    return order;
}

} // namespace fitlab
