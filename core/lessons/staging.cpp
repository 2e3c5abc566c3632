#include "core/lessons/staging.h"

#include "core/labs/lab.h"
#include "core/scene/edits.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Two plots go side by side. Of more, the first has a row to itself.
void keepPlots(Report& report, const QStringList& ids) {
    PageRow row;
    for (const QString& id : ids) {
        for (const Figure& figure : figuresNamed(report, id))
            row.figures.emplace_back(figure, 1);
    }
    if (row.figures.empty())
        return;
    const QStringList hinted = report.hintedPlots.empty() ? QStringList{report.figures.front().id} : report.hintedPlots;
    if (!std::ranges::all_of(hinted, [&ids](const QString& id) { return ids.contains(id); }))
        report.hint.clear();
    const std::size_t count = row.figures.size();

    const auto split = row.figures.begin() + (count == 4 ? 2 : 1);
    report.figures =
        count <= 2 ? arranged({row}) : arranged({{1.2, {row.figures.begin(), split}}, {1, {split, row.figures.end()}}});
}

/// A new point replaces those that are close to it along x, so that going over a stretch again redraws it.
Gesture sketchingGesture(const Axis& across) {
    return [across](Scene& scene, const Grab& grab) {
        std::erase_if(scene.sketch, [&](const std::vector<double>& point) {
            return point.size() != 2 ||
                   std::abs(across.position(point[0]) - across.position(grab.x)) < across.positions().width() / 70;
        });
        scene.sketch.push_back({grab.x, grab.y});
        std::ranges::sort(scene.sketch);
    };
}

/// How far the sketch lies from the curve, on average: as a factor on a logarithmic axis, however that is squeezed.
QString gapNote(const Line& sketch, const Line& curve, Scale scale) {
    const Axis up{.label = {}, .scale = scale == Scale::Linear ? Scale::Linear : Scale::Log};
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < sketch.x.size(); ++i) {
        const auto right = static_cast<std::size_t>(std::ranges::lower_bound(curve.x, sketch.x[i]) - curve.x.begin());
        if (right == 0 || right >= curve.x.size())
            continue;
        const double share = Interval{curve.x[right - 1], curve.x[right]}.shareOf(sketch.x[i]);
        const double gap =
            std::lerp(up.position(curve.y[right - 1]), up.position(curve.y[right]), share) - up.position(sketch.y[i]);
        if (std::isfinite(gap)) {
            sum += std::abs(gap);
            ++count;
        }
    }
    if (count == 0)
        return {};
    const QString note = up.scale == Scale::Log
                             ? Tr::tr("On average, your sketch differs from the curve by a factor of %1.")
                             : Tr::tr("On average, your sketch differs from the curve by %1.");
    return note.arg(numberText(up.valueAt(sum / count), 2));
}

/// Those that the step lists, those that its goal compares, and one that is to be worked out.
std::optional<std::vector<Measure>> resultsShownBy(const Step& step) {
    if (!step.scores)
        return std::nullopt;
    std::vector<Measure> results;
    std::ranges::transform(*step.scores, std::back_inserter(results), measureNamed);
    for (const Claim& claim : step.goal() ? step.goal()->claims : std::vector<Claim>())
        std::ranges::copy(claim.measures(), std::back_inserter(results));
    if (const Question* question = step.question(); question && question->isWork && question->number) {
        const auto asked = Quantity::named(question->number->quantity());
        if (asked && asked->measure() != measures::none)
            results.push_back(asked->measure());
    }
    return results;
}

void addSketch(Figure& figure, const Scene& scene, Role curve, bool asking) {
    Line sketch{{Tr::tr("your sketch"), Role::Guess, Emphasis::Bold}, {}, {}, false, false};
    for (const auto& point : scene.sketch) {
        sketch.x.push_back(point.front());
        sketch.y.push_back(point.back());
    }
    const auto isCurve = [curve](const Layer& layer) {
        return seriesOf(layer).role == curve && !std::holds_alternative<Points>(layer);
    };
    if (asking) {
        // Residuals end on the model's curve.
        std::erase_if(figure.layers, [&](const Layer& layer) {
            return isCurve(layer) || (curve == Role::Model && std::holds_alternative<Gaps>(layer));
        });
        figure.paint = sketchingGesture(figure.x);
    } else {
        for (const Layer& layer : figure.layers) {
            if (const auto* line = std::get_if<Line>(&layer); line && isCurve(layer) && !sketch.x.empty())
                figure.notes = {gapNote(sketch, *line, figure.y.scale)};
        }
    }
    if (!sketch.x.empty() || asking)
        figure.add(std::move(sketch));
}

void fixPoints(Report& report) {
    for (Figure& figure : report.figures) {
        for (Layer& layer : figure.layers) {
            auto* points = std::get_if<Points>(&layer);
            if (points && points->remove &&
                (points->series.role == Role::Training || points->series.role == Role::Category)) {
                points->move = points->remove = figure.click = figure.paint = {};
                report.hint.clear();
            }
        }
    }
}

HiddenParts partsHiddenBy(const Step& step) {
    if (step.keepsResults())
        return step.question()->isWork ? HiddenParts::VerdictOfWork : HiddenParts::Verdict;
    if (const Question* question = step.question())
        return question->number ? HiddenParts::OutcomeAndScores : HiddenParts::Outcome;
    if (step.isChallenge())
        return HiddenParts::TestSet;
    return step.goal() ? HiddenParts::Solution : HiddenParts::None;
}

} // namespace

Staging stagingOf(const Step& step, bool revealed) {
    const Question* question = step.question();
    return {.plots = step.plots,
            .results = resultsShownBy(step),
            .locksX = step.locksX,
            .hidden = revealed ? HiddenParts::None : partsHiddenBy(step),
            .sketch = question ? question->sketch : std::nullopt,
            .neverReveals = question && !question->hasKey && !question->isWork};
}

Report staged(Report report, const Scene& scene, const Staging& staging) {
    if (staging.results)
        report = withOnlyResults(*staging.results, std::move(report));
    if (staging.locksX)
        report = withLockedX(std::move(report));
    report = without(staging.hidden, std::move(report));
    if (staging.fixesPoints)
        fixPoints(report);
    if (staging.neverReveals)
        report.verdict = {Role::Guess, Tr::tr("Your turn"), Tr::tr("This question does not show the result.")};
    QStringList ids = staging.plots;
    if (ids.empty() && staging.brief && report.figures.size() > 2) {
        ids = {report.figures[0].id, report.figures[1].id};
        ids.removeDuplicates();
    }
    keepPlots(report, ids);
    for (Figure& figure : report.figures) {
        if (staging.sketch && figure.id == staging.sketch->plot)
            addSketch(figure, scene, staging.sketch->curve, staging.hidden != HiddenParts::None);
    }
    if (staging.sketch && staging.hidden != HiddenParts::None) {
        report.hint = Tr::tr("Drag across the plot to sketch");
        for (Score& score : report.scores) {
            if (score.role == staging.sketch->curve)
                score = {score.label, "?", score.role, score.measure};
        }
        const Edit erase = [](Scene& changed) { changed.sketch.clear(); };
        report.actions = {{"erase-sketch", Tr::tr("Erase the sketch"), scene.sketch.empty() ? Edit() : erase}};
    }
    return report;
}

} // namespace fitlab
