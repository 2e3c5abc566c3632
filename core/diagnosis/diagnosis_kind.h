#pragma once

namespace fitlab {

enum class Diagnosis { Good, Underfitting, Overfitting, Both, NoSignal, Unknown };

inline bool hasFault(Diagnosis diagnosis) {
    return diagnosis == Diagnosis::Underfitting || diagnosis == Diagnosis::Overfitting || diagnosis == Diagnosis::Both;
}

} // namespace fitlab
