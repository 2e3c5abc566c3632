#pragma once

// Releases 1 and 2 kept progress in the settings: a group for each lesson, named by a digest of its title and first
// caption, and in it a group for each answer, named by its step's place and a digest of its text.

#include "core/lessons/progress_record.h"

namespace fitlab {

/// The `blank` record of a lesson, with what those releases hold for it.
ProgressRecord withReleasedProgress(ProgressRecord blank);
/// Removes the answers that withReleasedProgress would find.
void forgetReleasedAnswers(const ProgressRecord& blank);

bool hasReleasedProgress();
void forgetAllReleasedProgress();

} // namespace fitlab
