#pragma once

#include "core/figure/report.h"
#include "core/lessons/lesson.h"

namespace fitlab {

enum class Veil {
    None,
    /// A goal is still open, so the verdict and the buttons that would reach it are hidden.
    Unsolved,
    /// The truth and the test set are hidden.
    Sealed,
    /// So are the verdict, the equation and most scores, and the plots cannot be touched.
    Blind
};

/// How much of a lab's report a lesson or a presentation shows.
struct Staging {
    /// All when empty.
    QStringList plots{};
    /// Without a list of plots, show only the lab's first two.
    bool brief = false;
    Veil veil = Veil::None;
    std::optional<SketchRequest> sketch{};

    bool operator==(const Staging&) const = default;
};

/// `revealed` says that the question is answered, the goal reached, or the challenge's look spent.
Staging stagingOf(const Step& step, bool revealed);

Report staged(Report report, const Scene& scene, const Staging& staging);

} // namespace fitlab
