#include "core/lessons/spoilers.h"

#include <span>

namespace fitlab {

namespace {

bool shareTheirData(const Scene& a, const Scene& b) {
    return a.seed == b.seed && a.data == b.data && a.classes == b.classes;
}

/// A step that goes on with a question's data explores its outcome. Another question hides its own, and so tells
/// nothing unless it starts from that very outcome. A number can be read off a plot even while the outcome is hidden.
bool showsOutcomeOf(const Step& asked, const Step& later) {
    const Scene& outcome = asked.question()->revealed;
    const auto haveOneFit = [](const Scene& a, const Scene& b) { return a.model == b.model && shareTheirData(a, b); };
    if (!later.question() || later.asksToExplain())
        return shareTheirData(later.scene, asked.scene) || shareTheirData(later.scene, outcome);
    if (later.scene == outcome)
        return outcome != asked.scene || asked.question()->number;
    return haveOneFit(later.scene, outcome) && !haveOneFit(asked.scene, outcome);
}

/// A curve to sketch could be copied from any step that has it, earlier or later.
std::vector<SketchRequest> curvesSketchedIn(const Lesson& lesson) {
    std::vector<SketchRequest> curves;
    for (const Step& step : lesson.steps) {
        if (step.question() && step.question()->sketch)
            curves.push_back(*step.question()->sketch);
    }
    return curves;
}

} // namespace

std::optional<Report> withoutSpoilers(const Lesson& lesson, std::size_t index, const Scene& scene, Report report) {
    const Step& step = lesson.steps[index];
    Staging staging = stagingOf(step, false);
    staging.brief = true;
    bool showsOutcome = false;

    for (const Step& earlier : std::span(lesson.steps).first(index)) {
        const Question* question = earlier.question();
        if (!question || earlier.asksToExplain())
            continue;
        showsOutcome = showsOutcome || (!step.isChallenge() && showsOutcomeOf(earlier, step));
        if (earlier.scene.lab == scene.lab)
            staging.hidden = std::max(staging.hidden, HiddenParts::Outcome);
    }
    const std::vector<SketchRequest> sketched = curvesSketchedIn(lesson);
    Report bare;
    QStringList ids;
    for (Figure& figure : staged(std::move(report), scene, staging).figures) {
        const bool isDrawnOn = staging.sketch && staging.sketch->plot == figure.id;
        const bool isSketched = std::ranges::count(sketched, figure.id, &SketchRequest::plot) > 0;
        const bool isEmpty =
            (figure.layers.empty() && !figure.isAllText()) ||
            (staging.hidden == HiddenParts::OutcomeAndScores && figure.given == Figure::Given::Nothing);
        if (!isDrawnOn && (showsOutcome || (isSketched && !step.question()) || isEmpty))
            continue;
        std::erase_if(figure.layers, [&](const Layer& layer) {
            const SketchRequest curve{figure.id, seriesOf(layer).role};
            return showsOutcome || (std::ranges::count(sketched, curve) > 0 && !std::holds_alternative<Points>(layer));
        });
        figure.title = figure.titleWithoutScore.value_or(figure.title);
        figure.notes.reset();
        ids << figure.id;
        bare.figures.push_back(std::move(figure));
    }
    ids.removeDuplicates();
    // The plots that are left share the room.
    return ids.empty() ? std::nullopt : std::optional(staged(std::move(bare), scene, {ids}));
}

} // namespace fitlab
