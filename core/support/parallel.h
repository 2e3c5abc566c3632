#pragma once

#include "core/support/monitor.h"

#include <algorithm>
#include <cstddef>

namespace fitlab {

/// Computes one piece of work from what no piece changes, and returns what to do with the result.
using Piece = std::function<std::function<void()>(std::ptrdiff_t index, Monitor& monitor)>;

/// Computes pieces `first` to `end` − 1 on as many cores as pays. Their results are used on the calling thread and in
/// order, so neither they nor the error that ends the work depend on the number of cores. `cellsEach` is about how many
/// numbers a piece holds while it runs, which bounds how many run at once.
void computeInParallel(std::ptrdiff_t first, std::ptrdiff_t end, std::ptrdiff_t cellsEach, Monitor& monitor,
                       const Piece& piece);

/// The same for rows, in chunks that are each long enough to be worth a thread.
template <class Chunk>
void computeInChunks(std::ptrdiff_t rows, std::ptrdiff_t cellsEach, Monitor& monitor, const Chunk& chunk) {
    constexpr std::ptrdiff_t length = 16384;
    if (rows <= length)
        return chunk(0, rows, monitor)();
    computeInParallel(0, (rows + length - 1) / length, cellsEach, monitor, [&](std::ptrdiff_t index, Monitor& own) {
        return chunk(index * length, std::min(length, rows - index * length), own);
    });
}

} // namespace fitlab
