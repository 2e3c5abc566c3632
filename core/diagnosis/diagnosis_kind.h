#pragma once

namespace fitlab {

enum class Diagnosis { Good, Underfitting, Overfitting, Both, NoSignal, Unknown };

/// What, when it alone is removed, takes most of a model's excess error with it.
enum class Cause { Outlier, Loss, Penalty, Features, Flexibility, FewPoints };

inline bool hasFault(Diagnosis diagnosis) {
    return diagnosis == Diagnosis::Underfitting || diagnosis == Diagnosis::Overfitting || diagnosis == Diagnosis::Both;
}

} // namespace fitlab
