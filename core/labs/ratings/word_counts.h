#pragma once

// Texts drawn word by word from a small vocabulary, and the probabilities estimated from their counts.

#include "core/numerics/linalg/matrix.h"

#include <QStringList>

namespace fitlab {

inline constexpr int newWordCount = 500;

/// From the commonest word to the rarest.
QStringList vocabulary();

struct WordCounts {
    /// Zipf's law: in proportion to rank^−1.3.
    Vector truth;
    Vector seen;
    /// The counts in a new text.
    Vector fresh;

    /// (count + c) / (N + c·V).
    Vector estimate(double pseudocount) const;
};

WordCounts drawWordCounts(std::int64_t seed, int seen);

/// The mean of ln p over the words of a text: −∞ if it holds a word of probability 0.
double logLikelihoodPerWord(const Vector& probabilities, const Vector& counts);

} // namespace fitlab
