#include "core/lessons/hidden_parts.h"

#include "core/labs/data_rows.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

/// Takes out the series and the buttons of these results, and returns whether there were any.
bool removeSeriesAndActions(Report& report, const std::function<bool(const Measure&)>& isHidden) {
    const auto goes = [&isHidden](const Measure& measure) { return measure != measures::none && isHidden(measure); };
    std::size_t count = std::erase_if(report.actions, [&](const LabAction& action) { return goes(action.measure); });
    for (Figure& figure : report.figures) {
        if (std::erase_if(figure.layers, [&](const Layer& layer) { return goes(seriesOf(layer).measure); }) > 0) {
            figure.key.clear();
            ++count;
        }
    }
    return count > 0;
}

/// The label of such a score names the model, so it goes whole.
void hideBest(Report& report) {
    std::erase_if(report.scores, [](const Score& score) { return score.measure.namesBest; });
    if (removeSeriesAndActions(report, &Measure::namesBest))
        report.hasHiddenResults = true;
}

void maskScores(Report& report, const std::function<bool(const Score&)>& isHidden) {
    for (Score& score : report.scores) {
        if (isHidden(score)) {
            score.text = "?";
            score.value = undefined;
        }
    }
}

void maskAllScores(Report& report) {
    maskScores(report, [](const Score&) { return true; });
}

/// It keeps the other plots in their places.
Figure placeholderFor(const Figure& figure) {
    const Series word = unlisted(Tr::tr("hidden"), Role::Noise);
    return {.id = figure.id,
            .title = figure.usualTitle,
            .help = figure.help,
            .part = figure.part,
            .cell = figure.cell,
            .showsAxes = false,
            .layers = {Sketch{word, {{Sketch::Kind::Text, word, {0.5}, {0.5}}}}}};
}

void lockRows(Report& report, bool hidesHeldOut) {
    if (!report.rows)
        return;
    DataRows rows = *report.rows;
    rows.editable = false;
    rows.isLocked = true;
    rows.hidesHeldOut = rows.hidesHeldOut || hidesHeldOut;
    report.rows = std::make_shared<DataRows>(std::move(rows));
}

/// It draws held-out scores or the evidence, and no examples.
bool comparesModels(const Figure& figure) {
    const auto isScore = [](const Layer& layer) {
        const Role role = seriesOf(layer).role;
        return role == Role::Validation || (role == Role::Test && std::holds_alternative<Line>(layer));
    };
    const auto isExamples = [](const Layer& layer) {
        const Role role = seriesOf(layer).role;
        return std::holds_alternative<Points>(layer) && (role == Role::Training || role == Role::Category);
    };
    return std::ranges::any_of(figure.layers, isScore) && std::ranges::none_of(figure.layers, isExamples);
}

/// A lesson leaves these in sight, because its student chooses a model by them.
void hideEstimates(Report& report) {
    for (Figure& figure : report.figures) {
        // The marks on a hidden curve would still show where it is lowest.
        std::erase_if(figure.layers, [compares = comparesModels(figure)](const Layer& layer) {
            const Role role = seriesOf(layer).role;
            return compares ? role != Role::Training && role != Role::Noise
                            : role == Role::Validation || role == Role::Test || role == Role::Variance;
        });
        if (figure.table)
            figure = placeholderFor(figure);
    }
}

/// The truth, the test set, the notes and the gestures that would change the data.
void hideSecrets(Report& report) {
    for (Figure& figure : report.figures) {
        std::erase_if(figure.layers, [](const Layer& layer) { return seriesOf(layer).isSecret; });
        for (Layer& layer : figure.layers) {
            if (auto* points = std::get_if<Points>(&layer)) {
                points->move = points->remove = {};
            } else if (auto* bars = std::get_if<Bars>(&layer)) {
                bars->move = {};
            } else if (auto* sketch = std::get_if<Sketch>(&layer)) {
                if (sketch->shapes.removeIf([](const Sketch::Shape& shape) { return shape.style.isSecret; }) > 0)
                    sketch->numbers.clear();
            }
        }
        figure.notes.reset();
        figure.asides.clear();
        figure.click = figure.clickOnAxis = figure.paint = {};
    }
    std::erase_if(report.figures, [](const Figure& figure) { return figure.table.has_value(); });
    maskScores(report, [](const Score& score) { return score.secrecy == Score::Secrecy::Secret; });
    lockRows(report, true);
    report.hint.clear();
    report.hasHiddenResults = true;
}

void hideTestSet(Report& report) {
    hideSecrets(report);
    std::erase_if(report.actions, [](const LabAction& action) { return !action.measure.namesBest; });
}

void hideOutcome(Report& report) {
    hideSecrets(report);
    hideBest(report);
    const auto isResult = [](const Score& score) { return score.secrecy != Score::Secrecy::Given; };
    maskScores(report, isResult);
    removeSeriesAndActions(report, [&](const Measure& measure) {
        return std::ranges::any_of(report.scores,
                                   [&](const Score& score) { return score.measure == measure && isResult(score); });
    });
    for (Figure& figure : report.figures) {
        std::erase_if(figure.layers, [](const Layer& layer) {
            const auto* rule = std::get_if<Rule>(&layer);
            return rule && rule->move;
        });
        figure.title = figure.titleWithoutScore.value_or(figure.title);
        figure.help = Tr::tr("The help on this plot is hidden for now, because it could give the answer away.");
    }
    report.actions.clear();
    report.verdict = {Role::Guess, Tr::tr("Predict first"), Tr::tr("The result is hidden until you reveal it.")};
    report.equation = {};
}

void hideOutcomeAndScores(Report& report) {
    hideOutcome(report);
    maskAllScores(report);
    for (Figure& figure : report.figures) {
        if (figure.given == Figure::Given::Nothing)
            figure = placeholderFor(figure);
        else if (figure.given == Figure::Given::Points)
            std::erase_if(figure.layers, [](const Layer& layer) { return !std::holds_alternative<Points>(layer); });
        for (Grid& grid : figure.grids) {
            if (grid.isResult)
                std::ranges::fill(grid.cells, undefined);
        }
    }
}

void hideQuality(Report& report) {
    hideEstimates(report);
    hideOutcome(report);
    maskAllScores(report);
    report.verdict = {Role::Guess, Tr::tr("What do you think?"),
                      Tr::tr("The verdict and the scores are hidden. Press H to show them.")};
}

void hideVerdict(Report& report, const QString& instruction) {
    report.verdict = {Role::Guess, Tr::tr("Your turn"), instruction};
    hideBest(report);
}

} // namespace

Report without(HiddenParts hidden, Report report) {
    switch (hidden) {
    case HiddenParts::None: return report;
    case HiddenParts::VerdictOfWork:
    case HiddenParts::Verdict: hideVerdict(report, Tr::tr("Use the plots and the scores to write your answer.")); break;
    case HiddenParts::Solution: hideVerdict(report, Tr::tr("Use the plots and the scores to reach the goal.")); break;
    case HiddenParts::TestSet: report.keepsTestSealed ? hideTestSet(report) : hideOutcome(report); break;
    case HiddenParts::Outcome: hideOutcome(report); break;
    case HiddenParts::OutcomeAndScores: hideOutcomeAndScores(report); break;
    case HiddenParts::Quality: hideQuality(report); break;
    }
    report.advice.emplace();
    if (hidden != HiddenParts::VerdictOfWork)
        report.equation.restated.clear();
    report.readings.clear();
    report.extraScores.clear();
    return report;
}

Report withOnlyResults(const std::vector<Measure>& kept, Report report) {
    const auto placeOf = [&kept](const Score& score) { return std::ranges::find(kept, score.measure); };
    const auto isLeftOut = [&](const Score& score) { return placeOf(score) == kept.end(); };
    const bool losesScores = std::erase_if(report.scores, isLeftOut) > 0;
    std::ranges::remove_copy_if(report.extraScores, std::back_inserter(report.scores), isLeftOut);
    report.extraScores.clear();
    std::ranges::stable_sort(report.scores, {}, placeOf);
    const bool losesSeries = removeSeriesAndActions(
        report, [&kept](const Measure& measure) { return std::ranges::count(kept, measure) == 0; });
    // Its sentences may speak of any result.
    if (report.verdict && (losesScores || losesSeries))
        report.verdict->explanation.clear();
    return report;
}

Report withLockedX(Report report) {
    for (Figure& figure : report.figures) {
        for (Layer& layer : figure.layers) {
            auto* points = std::get_if<Points>(&layer);
            const Role role = seriesOf(layer).role;
            if (!points || !points->move || !points->remove || (role != Role::Training && role != Role::Category))
                continue;
            points->move = [move = points->move, x = points->x](Scene& scene, const Grab& grab) {
                move(scene, {grab.index, x[grab.index], grab.y});
            };
            points->remove = figure.click = figure.paint = {};
            report.hint = Tr::tr("Drag a point up or down");
        }
    }
    lockRows(report, false);
    return report;
}

} // namespace fitlab
