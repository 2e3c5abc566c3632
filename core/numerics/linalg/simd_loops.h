#pragma once

// Plain loops, which the compiler turns into vector instructions once for every x86-64 processor and once for AVX2.

#include "core/numerics/linalg/kernels.h"

#include <array>

namespace fitlab::kernels {

// MinGW does not align the stack for AVX registers (GCC bug 54412).
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__MINGW32__)
inline bool hasAvx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

template <class Loop>
[[gnu::target("avx2,fma"), gnu::flatten]] auto runAvx2(const Loop& loop) {
    // A copy of what the loop has captured can stay in registers.
    return Loop(loop)(std::true_type());
}
#else
inline bool hasAvx2() {
    return false;
}

template <class Loop>
auto runAvx2(const Loop& loop) {
    return loop(std::false_type());
}
#endif

/// The loop is told whether it may use a fused multiply-add.
template <class Loop>
auto runLoop(const Loop& loop) {
    return useAvx2 ? runAvx2(loop) : loop(std::false_type());
}

/// Numbers that take the same steps side by side.
inline constexpr Index laneCount = 8;
using Lanes = std::array<double, laneCount>;

template <class Step>
void inEachLane(Step step) {
#pragma omp simd
    for (Index lane = 0; lane < laneCount; ++lane)
        step(lane);
}

inline double sumOfLanes(const Lanes& sums) {
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/// The dot products of Width columns with b, each added up in eight lanes.
template <Index Width>
std::array<double, Width> dotsOf(const double* a, Index stride, const double* b, Index count) {
    std::array<std::array<double, 8>, Width> lanes{};
    const Index whole = count - count % 8;
    for (Index i = 0; i < whole; i += 8) {
#pragma GCC unroll 4
        for (Index column = 0; column < Width; ++column) {
#pragma omp simd
            for (Index lane = 0; lane < 8; ++lane)
                lanes[column][lane] += a[column * stride + i + lane] * b[i + lane];
        }
    }
    std::array<double, Width> products{};
    for (Index i = whole; i < count; ++i) {
        for (Index column = 0; column < Width; ++column)
            products[column] += a[column * stride + i] * b[i];
    }
    for (Index column = 0; column < Width; ++column)
        products[column] += sumOfLanes(lanes[column]);
    return products;
}

} // namespace fitlab::kernels
