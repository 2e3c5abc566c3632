#pragma once

// Choose a model for a mystery data set by validation alone.

#include "core/scene/scene.h"
#include "core/support/monitor.h"

namespace fitlab {

/// The scene in the cross-validation lab, with a function, a size and a noise level that follow from the seed.
Scene mysteryScene(Scene scene, std::int64_t seed);

/// The same once the student has chosen, with its test set looked at for the first time.
Scene unsealed(Scene scene);

struct ChallengeResult {
    double testError = 0;
    /// The best on the test set of the student's model and a grid of bases, degrees, widths and penalties.
    Model best;
    double bestTestError = 0;
    double noise = 0;

    /// From 0 to 100: the best test error as a share of the student's.
    int score() const;
    /// The score, and on a second line what it comes from.
    Phrase text() const;
};

ChallengeResult judgeChallenge(const Scene& scene, Monitor& monitor);

} // namespace fitlab
