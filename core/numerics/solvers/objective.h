#pragma once

namespace fitlab {

enum class Loss { Squared, Absolute, WorstCase };

/// The algorithms that minimize a loss plus λ times a cost of the weights.
enum class Method { Unpenalized, Ridge, Lasso, BestSubset, BestDegree };

/// Up to this many features the best subset is certain; past it the search is greedy.
inline constexpr int maxExactSubsetFeatures = 20;

} // namespace fitlab
