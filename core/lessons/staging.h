#pragma once

#include "core/lessons/hidden_parts.h"
#include "core/lessons/lesson.h"

namespace fitlab {

/// How much of a lab's report a lesson or a presentation shows.
struct Staging {
    /// All when empty.
    QStringList plots{};
    /// Without a list of plots, show only the lab's first two.
    bool brief = false;
    /// The results that are shown; the lab's own when unset.
    std::optional<std::vector<Measure>> results{};
    bool locksX = false;
    HiddenParts hidden = HiddenParts::None;
    std::optional<SketchRequest> sketch{};
    /// In homework: the points cannot be edited, and what is hidden is never revealed.
    bool fixesPoints = false;
    bool neverReveals = false;

    bool operator==(const Staging&) const = default;
};

/// `revealed` says that the question is answered, the goal reached, or the challenge's look spent.
Staging stagingOf(const Step& step, bool revealed);

Report staged(Report report, const Scene& scene, const Staging& staging);

} // namespace fitlab
