#include "core/numerics/linalg/kernels.h"

#include "core/numerics/linalg/wide_loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <vector>

namespace fitlab::kernels {

namespace {

/// QD's own operators branch, which keeps them from being vectorized.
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

template <Index Rows, Index Width>
void addTile(Columns<double> sums, Columns<const double> a, Columns<const double> b, Index depth) {
    std::array<std::array<double, Rows>, Width> tile{};
    for (Index k = 0; k < depth; ++k) {
        for (Index column = 0; column < Width; ++column) {
#pragma omp simd
            for (Index row = 0; row < Rows; ++row)
                tile[column][row] += a.first[k * a.stride + row] * b.first[column * b.stride + k];
        }
    }
    for (Index column = 0; column < Width; ++column) {
        for (Index row = 0; row < Rows; ++row)
            sums.first[column * sums.stride + row] += tile[column][row];
    }
}

/// Takes Rows rows at a time from `row` on, while there are that many. Returns the first of the rest.
template <Index Rows>
Index addStrips(Columns<double> sums, Columns<const double> a, Columns<const double> b, Index row, Index rows,
                Index depth, Index columns, double* packed) {
    for (; row + Rows <= rows; row += Rows) {
        // Rows that serve many columns are first packed together.
        Columns<const double> strip{a.first + row, a.stride};
        if (columns > 8) {
            for (Index k = 0; k < depth; ++k)
                std::memcpy(packed + k * Rows, strip.first + k * a.stride, Rows * sizeof(double));
            strip = {packed, Rows};
        }
        Index column = 0;
        for (; column + 4 <= columns; column += 4)
            addTile<Rows, 4>({sums.first + column * sums.stride + row, sums.stride}, strip,
                             {b.first + column * b.stride, b.stride}, depth);
        for (; column < columns; ++column)
            addTile<Rows, 1>({sums.first + column * sums.stride + row, sums.stride}, strip,
                             {b.first + column * b.stride, b.stride}, depth);
    }
    return row;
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

// With −a = n·ln 2 + r and |r| ≤ ½·ln 2, e⁻ᵃ is 2ⁿ times the Taylor series of r, whose 14th power is below rounding.
void decay(double* values, Index count) {
    runLoop([=](auto) {
        for (Index i = 0; i < count; ++i) {
            const double a = values[i];
            const double shifted = roundingShift - a * std::numbers::log2e;
            const double n = shifted - roundingShift;
            // ln 2 in two parts, of which the first times n is exact.
            // NOLINTNEXTLINE(modernize-use-std-numbers)
            const double r = (-a - n * 0x1.62e42fee00000p-1) - n * 0x1.a39ef35793c76p-33;
            // Pairs of terms, which do not wait for each other.
            const double r2 = r * r;
            const double low = (1.0 / 2 + r * (1.0 / 6)) + r2 * (1.0 / 24 + r * (1.0 / 120));
            const double middle = (1.0 / 720 + r * (1.0 / 5040)) + r2 * (1.0 / 40320 + r * (1.0 / 362880));
            const double high =
                (1.0 / 3628800 + r * (1.0 / 39916800)) + r2 * (1.0 / 479001600 + r * (1.0 / 6227020800));
            const double series = r + r2 * (low + (r2 * r2) * (middle + (r2 * r2) * high));
            const std::uint64_t bits =
                std::bit_cast<std::uint64_t>(1 + series) + (std::bit_cast<std::uint64_t>(shifted) << 52U);
            values[i] = std::bit_cast<double>(a < settledExponent ? bits : 0);
        }
    });
}

// With a = n/65536 − r, three tables hold the factors for the three bytes of n, and |r| < 8·10⁻⁶ needs few terms.
void decay(dd_real* values, Index count) {
    static const auto factors = [] {
        std::array<std::array<TwoDoubles, 256>, 3> tables;
        for (int byte = 0; byte < 3; ++byte) {
            for (int value = 0; value < 256; ++value)
                tables.at(byte).at(value) = partsOf(exp(dd_real(-std::ldexp(value, 8 * byte - 16))));
        }
        return tables;
    }();
    constexpr Index most = 64;
    for (; count > 0; count -= most, values += most) {
        runLoop([values, size = std::min(count, most)](auto fused) {
            // Looking up is done apart, so that the arithmetic can be vectorized.
            std::array<std::array<TwoDoubles, most>, 4> found;
            for (Index i = 0; i < size; ++i) {
                const bool settled = !(values[i].x[0] < settledExponent);
                const auto n =
                    settled
                        ? 0
                        : static_cast<unsigned>(std::bit_cast<std::uint64_t>(roundingShift + 65536 * values[i].x[0]));
                found[0][i] = factors[0][n & 255U];
                found[1][i] = factors[1][(n >> 8U) & 255U];
                found[2][i] = settled ? TwoDoubles() : factors[2][n >> 16U];
                found[3][i] = settled ? TwoDoubles() : TwoDoubles{n / 65536.0 - values[i].x[0], -values[i].x[1]};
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

void addProduct(Columns<double> sums, Columns<const double> a, Columns<const double> b, Index rows, Index depth,
                Index columns) {
    // An empty matrix has no address to count from.
    if (depth == 0)
        return;
    std::vector<double> packed(8 * depth);
    runLoop([&](auto) {
        Index row = addStrips<8>(sums, a, b, 0, rows, depth, columns, packed.data());
        row = addStrips<4>(sums, a, b, row, rows, depth, columns, packed.data());
        addStrips<1>(sums, a, b, row, rows, depth, columns, packed.data());
    });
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

void addToMoments(double* means, double* squares, const double* values, double share, Index count) {
    runLoop([=](auto) {
#pragma omp simd
        for (Index i = 0; i < count; ++i) {
            const double surprise = values[i] - means[i];
            squares[i] += (1 - share) * (surprise * surprise);
            means[i] += share * surprise;
        }
    });
}

} // namespace fitlab::kernels
