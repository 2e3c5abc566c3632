#include "core/lessons/slide.h"

#include "core/data/table.h"
#include "core/figure/figure_parts.h"
#include "core/labs/lab.h"
#include "core/scene/slide_options.h"
#include "core/support/resource_words.h"

#include <numeric>

namespace fitlab {
namespace {

constexpr std::size_t scoresOnSlide = 2;

QStringList commaSeparated(const QString& text) {
    return QString(text).remove(' ').split(',', Qt::SkipEmptyParts);
}

QStringList plotsToShow(const Report& report, const Slide& slide) {
    QStringList others;
    for (const Figure& figure : report.figures)
        others << figure.id;
    others.removeDuplicates();
    QStringList own;
    for (const QString& id : slide.plots) {
        if (others.removeOne(id))
            own << id;
    }
    if (own.empty() && !others.empty())
        own << others.takeFirst();
    const qsizetype turn = slide.turn % (others.size() + 1);
    return turn == 0 ? own : QStringList{others[turn - 1]};
}

/// A slide is wide, so up to three plots share one row. The parts of a single plot keep their own arrangement, unless
/// that is a column.
std::vector<Figure> sideBySide(const Report& report, const QStringList& ids) {
    std::vector<Figure> figures;
    for (const QString& id : ids)
        std::ranges::move(figuresNamed(report, id), std::back_inserter(figures));
    if (figures.empty() || (ids.size() == 1 && figures.front().cell.width() < 0.99))
        return figures;
    std::vector<PageRow> rows(figures.size() > 3 ? 2 : 1);
    for (std::size_t i = 0; i < figures.size(); ++i)
        rows[i * rows.size() / figures.size()].figures.emplace_back(std::move(figures[i]), 1);
    return arranged(std::move(rows));
}

bool hasEditablePoints(const Figure& figure) {
    return std::ranges::any_of(figure.layers, [](const Layer& layer) {
        const auto* points = std::get_if<Points>(&layer);
        return points && points->remove;
    });
}

/// A marker that leaves the model alone, and only chooses what another plot shows.
bool hasProbe(const Figure& figure) {
    return std::ranges::any_of(figure.layers, [](const Layer& layer) {
        const auto* rule = std::get_if<Rule>(&layer);
        return rule && rule->move && rule->series.role == Role::Neutral;
    });
}

/// The wanted scores, and then the lab's first. Where it validates, the first is the best model's, and those of the
/// model on show are last. The order on screen stays the lab's.
std::vector<Score> mainScores(const std::vector<Score>& scores, const std::vector<Measure>& wanted) {
    const bool validates = !scores.empty() && scores.front().role == Role::Validation;
    const auto rankOf = [&](std::size_t place) {
        return std::pair(std::ranges::count(wanted, scores[place].measure) == 0,
                         validates ? scores.size() - place : place);
    };
    std::vector<std::size_t> places(scores.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::sort(places, {}, rankOf);
    places.resize(std::min(places.size(), scoresOnSlide));
    std::ranges::sort(places);
    std::vector<Score> kept;
    std::ranges::transform(places, std::back_inserter(kept), [&scores](std::size_t place) { return scores[place]; });
    return kept;
}

} // namespace

Slide slideOf(const Scene& scene) {
    const auto& options = scene.own<SlideOptions>();
    Slide slide{.headline = sceneWords(options.headline),
                .text = sceneWords(scene.caption),
                .plots = commaSeparated(options.plots)};
    if (slide.headline.isEmpty())
        slide.headline = scene.caption.isEmpty() ? sceneWords(scene.title) : std::exchange(slide.text, {});
    if (!options.controls.isEmpty())
        slide.controls = commaSeparated(options.controls);
    for (const QString& key : commaSeparated(options.scores)) {
        if (const Measure measure = measureNamed(key); measure != measures::none)
            slide.measures.push_back(measure);
    }
    return slide;
}

Slide slideOf(const Step& step, bool revealed) {
    Slide slide = slideOf(step.scene);
    slide.headline = step.headline.isEmpty() ? step.text : step.headline;
    slide.text = step.headline.isEmpty() ? QString() : step.text;
    if (!step.plots.empty())
        slide.plots = step.plots;
    if (step.controls)
        slide.controls = step.controls;
    if (step.locksControls(revealed))
        slide.controls.emplace();
    slide.showsVerdict = step.showsVerdict && (revealed || !step.hasTask());
    const Goal* goal = step.goal();
    slide.addsPoints = step.addsPoints.value_or(goal && mayNeedNewPoints(step.scene, goal->solution));
    if (const Question* question = step.question()) {
        slide.showsNotes = question->sketch && revealed;
        if (question->sketch && slide.plots.empty())
            slide.plots = {question->sketch->plot};
    }
    if (goal) {
        for (const Claim& claim : goal->claims)
            std::ranges::copy(claim.measures(), std::back_inserter(slide.measures));
    }
    return slide;
}

bool mayNeedNewPoints(const Scene& start, const std::optional<Scene>& solution) {
    const auto cellCountOf = [](const Scene& scene) {
        std::size_t count = 0;
        for (const auto& table : {scene.data.table, scene.data.points, scene.classes.points})
            count += table ? table->cells.size() : 0;
        return count;
    };
    return !solution || cellCountOf(*solution) > cellCountOf(start);
}

Report onSlide(Report report, const Slide& slide) {
    if (!slide.showsAllPlots)
        report.figures = sideBySide(report, plotsToShow(report, slide));
    for (Figure& figure : report.figures) {
        // The headline is not about this plot, so it needs its title.
        if (slide.turn > 0)
            figure.usualTitle.clear();
        if (report.figures.size() == 1 && hasProbe(figure))
            leaveOut(figure, {"marker"});
        // Only the text that the headline stands for could explain a checking curve.
        if (!slide.showsDetails && !slide.text.isEmpty())
            std::erase_if(figure.layers, [](const Layer& layer) { return seriesOf(layer).aid == Aid::Check; });
        if (!slide.showsDetails && !slide.showsNotes)
            figure.notes.reset();
        if (!slide.addsPoints && figure.click && hasEditablePoints(figure)) {
            figure.click = figure.paint = {};
            report.hint = Tr::tr("Drag a point · press I to add points by clicking");
        }
    }
    if (!slide.showsDetails)
        report.scores = mainScores(report.scores, slide.measures);
    return report;
}

} // namespace fitlab
