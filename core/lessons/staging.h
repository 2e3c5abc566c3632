#pragma once

#include "core/figure/report.h"
#include "core/lessons/lesson.h"

namespace fitlab {

enum class Veil {
    None,
    /// The truth and the test set are hidden.
    Sealed,
    /// So are the verdict and the equation, and the plots cannot be touched.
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

Staging stagingOf(const Step& step, bool revealed);

Report staged(Report report, const Scene& scene, const Staging& staging);

} // namespace fitlab
