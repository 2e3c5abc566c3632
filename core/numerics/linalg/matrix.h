#pragma once

#include "core/support/index.h"

#include <Eigen/Core>

#include <ranges>
#include <vector>

namespace fitlab {

template <class Real>
using MatrixOf = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
template <class Real>
using VectorOf = Eigen::Matrix<Real, Eigen::Dynamic, 1>;

using Matrix = MatrixOf<double>;
using Vector = VectorOf<double>;
using MatrixView = Eigen::Ref<const Matrix>;

/// Tall matrices are worked through in blocks of this many rows, which stay in the cache and bound the memory.
inline constexpr Index blockRows = 512;

/// The first row and the height of each block.
inline auto blocksOf(Index rows, Index maxCount = blockRows) {
    return std::views::iota(Index{0}, (rows + maxCount - 1) / maxCount) | std::views::transform([=](Index block) {
               return std::pair(block * maxCount, std::min(maxCount, rows - block * maxCount));
           });
}

template <class Derived>
std::vector<double> toList(const Eigen::DenseBase<Derived>& values) {
    std::vector<double> list(values.size());
    for (Index i = 0; i < values.size(); ++i)
        list[i] = values(i);
    return list;
}

inline double varianceOf(const Vector& values) {
    return (values.array() - values.mean()).square().mean();
}

inline Vector toVector(const std::vector<double>& list) {
    return Eigen::Map<const Vector>(list.data(), std::ssize(list));
}

} // namespace fitlab
