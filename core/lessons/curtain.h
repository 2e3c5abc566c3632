#pragma once

#include "core/lessons/staging.h"

namespace fitlab {

/// Takes the place of a staging's veil, where that would hide too much or too little.
enum class Curtain {
    None,
    /// The student is to explain the plots, so only the verdict is hidden.
    Explain,
    /// The student is to give a number, which may be any of the scores.
    Number,
    /// The lecturer lets the class guess. Nothing that tells how good the model is can be seen.
    Guess
};

Curtain curtainOf(const Step& step, bool revealed);

Report staged(Report report, const Scene& scene, Staging staging, Curtain curtain);

} // namespace fitlab
