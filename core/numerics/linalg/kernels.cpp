#include "core/numerics/linalg/kernels.h"

#include "core/numerics/linalg/simd_loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace fitlab::kernels {

namespace {

/// A double-double number, added by Knuth's TwoSum and multiplied by TwoProduct. QD's own operators branch, which keeps
/// them from being vectorized.
struct TwoDoubles {
    double high = 0;
    double low = 0;
};

TwoDoubles partsOf(const dd_real& value) {
    return {value.x[0], value.x[1]};
}

void assign(dd_real& value, TwoDoubles parts) {
    value.x[0] = parts.high;
    value.x[1] = parts.low;
}

TwoDoubles normalized(double high, double low) {
    const double sum = high + low;
    return {sum, low - (sum - high)};
}

TwoDoubles plus(TwoDoubles a, TwoDoubles b) {
    const double sum = a.high + b.high;
    const double taken = sum - a.high;
    return normalized(sum, (a.high - (sum - taken)) + (b.high - taken) + (a.low + b.low));
}

/// Both ways find the rounding error of the leading product exactly.
TwoDoubles times(TwoDoubles a, TwoDoubles b, bool fused) {
    const double product = a.high * b.high;
    double error = 0;
    if (fused)
        error = std::fma(a.high, b.high, -product);
    else
        qd::two_prod(a.high, b.high, error);
    return normalized(product, error + (a.high * b.low + a.low * b.high));
}

/// Calls `use` with the first of four columns while there are that many, and then with each one.
template <class Use>
void inFours(Index columns, Use use) {
    Index column = 0;
    for (; column + 4 <= columns; column += 4)
        use(column, std::integral_constant<Index, 4>());
    for (; column < columns; ++column)
        use(column, std::integral_constant<Index, 1>());
}

/// Adding this to a number of moderate size rounds it to a whole one, which is then in the sum's lowest bits.
constexpr double roundingShift = 0x1.8p52;

} // namespace

bool useAvx2 = hasAvx2();

double dot(const double* a, const double* b, Index count) {
    return runLoop([=](auto) { return dotsOf<1>(a, 0, b, count)[0]; });
}

dd_real dot(const dd_real* a, const dd_real* b, Index count) {
    const TwoDoubles total = runLoop([=](auto fused) {
        constexpr Index lanes = 8;
        std::array<double, lanes> high{};
        std::array<double, lanes> low{};
        Index i = 0;
        for (; i + lanes <= count; i += lanes) {
#pragma omp simd
            for (Index lane = 0; lane < lanes; ++lane) {
                const TwoDoubles sum =
                    plus({high[lane], low[lane]}, times(partsOf(a[i + lane]), partsOf(b[i + lane]), fused));
                high[lane] = sum.high;
                low[lane] = sum.low;
            }
        }
        TwoDoubles sum;
        for (; i < count; ++i)
            sum = plus(sum, times(partsOf(a[i]), partsOf(b[i]), fused));
        if (count < lanes)
            return sum;
        const auto pair = [&](Index lane) { return plus({high[lane], low[lane]}, {high[lane + 4], low[lane + 4]}); };
        return plus(sum, plus(plus(pair(0), pair(2)), plus(pair(1), pair(3))));
    });
    return {total.high, total.low};
}

void addMultiple(double* sums, double factor, const double* values, Index count) {
    runLoop([=](auto) {
#pragma omp simd
        for (Index i = 0; i < count; ++i)
            sums[i] += factor * values[i];
    });
}

void addMultiple(dd_real* sums, const dd_real& factor, const dd_real* values, Index count) {
    runLoop([=, parts = partsOf(factor)](auto fused) {
        for (Index i = 0; i < count; ++i)
            assign(sums[i], plus(partsOf(sums[i]), times(parts, partsOf(values[i]), fused)));
    });
}

void addSquaredDistances(double* sums, double factor, const double* values, double centre, Index count) {
    runLoop([=](auto) {
        for (Index i = 0; i < count; ++i)
            sums[i] += factor * ((values[i] - centre) * (values[i] - centre));
    });
}

void addSquaredDistances(dd_real* sums, double factor, const dd_real* values, double centre, Index count) {
    runLoop([=](auto fused) {
        for (Index i = 0; i < count; ++i) {
            const TwoDoubles distance = plus(partsOf(values[i]), {-centre});
            assign(sums[i], plus(partsOf(sums[i]), times({factor}, times(distance, distance, fused), fused)));
        }
    });
}

// With a = n/65536 − r, three tables hold the factors for the three bytes of n, and |r| < 8·10⁻⁶ needs few terms.
void expNegative(dd_real* values, Index count) {
    static const auto factors = [] {
        std::array<std::array<TwoDoubles, 256>, 3> tables;
        for (int byte = 0; byte < 3; ++byte) {
            for (int value = 0; value < 256; ++value)
                tables.at(byte).at(value) = partsOf(exp(dd_real(-std::ldexp(value, 8 * byte - 16))));
        }
        return tables;
    }();
    constexpr Index batch = 64;
    for (; count > 0; count -= batch, values += batch) {
        runLoop([values, size = std::min(count, batch)](auto fused) {
            // Looking up is done apart, so that the arithmetic can be vectorized.
            std::array<std::array<TwoDoubles, batch>, 4> found;
            for (Index i = 0; i < size; ++i) {
                const bool isZero = !(values[i].x[0] < maxNegativeExponent);
                const auto n =
                    isZero
                        ? 0
                        : static_cast<unsigned>(std::bit_cast<std::uint64_t>(roundingShift + 65536 * values[i].x[0]));
                found[0][i] = factors[0][n & 255U];
                found[1][i] = factors[1][(n >> 8U) & 255U];
                found[2][i] = isZero ? TwoDoubles() : factors[2][n >> 16U];
                found[3][i] = isZero ? TwoDoubles() : TwoDoubles{n / 65536.0 - values[i].x[0], -values[i].x[1]};
            }
            for (Index i = 0; i < size; ++i) {
                const TwoDoubles r = plus({found[3][i].high}, {found[3][i].low});
                const double s = r.high;
                TwoDoubles series = plus({0.5}, {s * (1.0 / 6 + s * (1.0 / 24 + s * (1.0 / 120 + s / 720)))});
                series = plus({1}, times(r, plus({1}, times(r, series, fused)), fused));
                assign(values[i],
                       times(times(found[2][i], found[1][i], fused), times(found[0][i], series, fused), fused));
            }
        });
    }
}

void reflect(Columns<double> heads, Columns<double> rests, Index columns, double tau, const double* tail, Index count) {
    runLoop([=](auto) {
        inFours(columns, [=](Index first, auto width) {
            double* rest = rests.first + first * rests.stride;
            auto steps = dotsOf<width>(rest, rests.stride, tail, count);
            for (Index column = 0; column < width; ++column) {
                double& head = heads.first[(first + column) * heads.stride];
                steps[column] = tau * (head + steps[column]);
                head -= steps[column];
            }
#pragma omp simd
            for (Index i = 0; i < count; ++i) {
                const double value = tail[i];
                for (Index column = 0; column < width; ++column)
                    rest[column * rests.stride + i] -= steps[column] * value;
            }
        });
    });
}

void dotEach(double* products, Columns<const double> a, Index columns, const double* b, Index count) {
    runLoop([=](auto) {
        inFours(columns, [=](Index first, auto width) {
            std::ranges::copy(dotsOf<width>(a.first + first * a.stride, a.stride, b, count), products + first);
        });
    });
}

} // namespace fitlab::kernels
