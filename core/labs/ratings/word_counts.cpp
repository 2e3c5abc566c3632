#include "core/labs/ratings/word_counts.h"

#include "core/numerics/stats/random_stream.h"

namespace fitlab {
namespace {

constexpr Purpose seenWordsStream{113};
constexpr Purpose newWordsStream{114};

Vector countsInText(const Vector& probabilities, int length, RandomStream random) {
    Vector counts = Vector::Zero(probabilities.size());
    for (int position = 0; position < length; ++position) {
        double lot = random.uniform();
        Index word = 0;
        for (; word + 1 < counts.size() && lot >= probabilities(word); ++word)
            lot -= probabilities(word);
        ++counts(word);
    }
    return counts;
}

} // namespace

QStringList vocabulary() {
    return {"the", "of", "and", "to", "day", "sun", "tea", "cat", "fog", "owl", "elm", "yak"};
}

Vector WordCounts::estimate(double pseudocount) const {
    const Vector padded = seen.array() + pseudocount;
    return padded / padded.sum();
}

WordCounts drawWordCounts(std::int64_t seed, int seen) {
    Vector truth(vocabulary().size());
    for (Index word = 0; word < truth.size(); ++word)
        truth(word) = std::pow(word + 1, -1.3);
    truth /= truth.sum();
    return {truth, countsInText(truth, seen, {seed, seenWordsStream}),
            countsInText(truth, newWordCount, {seed, newWordsStream})};
}

double logLikelihoodPerWord(const Vector& probabilities, const Vector& counts) {
    double sum = 0;
    for (Index word = 0; word < counts.size(); ++word) {
        if (counts(word) > 0)
            sum += counts(word) * std::log(probabilities(word));
    }
    return sum / counts.sum();
}

} // namespace fitlab
