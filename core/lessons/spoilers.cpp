#include "core/lessons/spoilers.h"

#include "core/lessons/curtain.h"

#include <span>

namespace fitlab {

namespace {

bool shareTheirData(const Scene& a, const Scene& b) {
    return a.seed == b.seed && a.data == b.data && a.classes == b.classes;
}

/// A step that goes on with a question's data explores its outcome. Another question needs its plot, which is veiled,
/// and tells nothing unless it starts from that very outcome.
bool showsOutcomeOf(const Step& asked, const Step& later) {
    const Scene& outcome = asked.question()->revealed;
    if (later.question() && !later.asksToExplain())
        return outcome != asked.scene && later.scene.model == outcome.model && shareTheirData(later.scene, outcome) &&
               (outcome.model != asked.scene.model || !shareTheirData(outcome, asked.scene) || later.scene == outcome);
    return shareTheirData(later.scene, asked.scene) || shareTheirData(later.scene, outcome);
}

bool hasNothingDrawn(const Figure& figure) {
    return figure.layers.empty() && !figure.isAllText();
}

} // namespace

std::optional<Report> withoutSpoilers(const Lesson& lesson, std::size_t index, const Scene& scene, Report report) {
    const Step& step = lesson.steps[index];
    Staging staging = stagingOf(step, false);
    staging.brief = true;
    Curtain curtain = curtainOf(step, false);
    bool showsOutcome = false;
    std::vector<SketchRequest> sketched;
    for (const Step& earlier : std::span(lesson.steps).first(index)) {
        const Question* question = earlier.question();
        if (!question || earlier.asksToExplain())
            continue;
        showsOutcome = showsOutcome || (!step.isChallenge() && showsOutcomeOf(earlier, step));
        if (earlier.scene.lab == scene.lab) {
            staging.veil = Veil::Blind;
            curtain = Curtain::None;
        }
        if (question->sketch)
            sketched.push_back(*question->sketch);
    }
    Report bare;
    QStringList ids;
    for (Figure& figure : staged(std::move(report), scene, staging, curtain).figures) {
        const bool isDrawnOn = staging.sketch && staging.sketch->plot == figure.id;
        const bool wasSketched = std::ranges::count(sketched, figure.id, &SketchRequest::plot) > 0;
        if (!isDrawnOn && (showsOutcome || (wasSketched && !step.question()) || hasNothingDrawn(figure)))
            continue;
        std::erase_if(figure.layers, [&](const Layer& layer) {
            const SketchRequest curve{figure.id, seriesOf(layer).role};
            return showsOutcome || (std::ranges::count(sketched, curve) > 0 && !std::holds_alternative<Points>(layer));
        });
        figure.title = figure.veiledTitle.value_or(figure.title);
        figure.notes.reset();
        ids << figure.id;
        bare.figures.push_back(std::move(figure));
    }
    ids.removeDuplicates();
    // The plots that are left share the room.
    return ids.empty() ? std::nullopt : std::optional(staged(std::move(bare), scene, {ids}));
}

} // namespace fitlab
