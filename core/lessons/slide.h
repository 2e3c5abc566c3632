#pragma once

#include "core/figure/report.h"
#include "core/lessons/lesson.h"

namespace fitlab {

/// What a presented scene or step shows. The lecturer's keys change it until the next slide.
struct Slide {
    QString headline{};
    /// The caption or the step's text, if the headline stands in for it.
    QString text{};
    /// The lab's first plot when empty.
    QStringList plots{};
    /// The keys of its controls; the lab's main slider when unset.
    std::optional<QStringList> controls{};
    /// The scores that it is about, which are shown before any others.
    std::vector<Measure> measures{};
    bool showsVerdict = false;
    bool addsPoints = false;
    /// The notes under the plots, which tell how close a sketch came.
    bool showsNotes = false;
    /// The text, the notes and every score.
    bool showsDetails = false;
    bool showsAllPlots = false;
    /// How often the lecturer has asked for the next plot. The lab's others come one at a time, and then its own again.
    int turn = 0;

    bool operator==(const Slide&) const = default;
};

Slide slideOf(const Scene& scene);
/// `revealed` is as for stagingOf.
Slide slideOf(const Step& step, bool revealed);

/// Whether a goal may be one that is reached by adding points. Unless its step says otherwise, a click then adds one.
bool mayNeedNewPoints(const Scene& start, const std::optional<Scene>& solution);

/// The slide's plots side by side, and two of the scores.
Report onSlide(Report report, const Slide& slide);

} // namespace fitlab
