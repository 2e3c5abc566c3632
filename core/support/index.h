#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace fitlab {

/// Counts rows and columns, as Eigen does.
using Index = std::ptrdiff_t;

/// `first`, `first` + 1, and so on.
template <class Number = Index>
std::vector<Number> counting(Index count, int first = 0) {
    std::vector<Number> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace fitlab
