#include "core/lessons/hidden_parts.h"

#include "core/support/tr.h"

namespace fitlab {

namespace {

bool adopts(const LabAction& action) {
    return action.kind == LabAction::Kind::AdoptsBest;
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
                            : role == Role::Validation || role == Role::Variance;
        });
        // The table's card stays, to keep the others in their places.
        if (std::exchange(figure.table, std::nullopt)) {
            figure.showsAxes = false;
            const Series word = unlisted(Tr::tr("hidden"), Role::Noise);
            figure.layers = {
                Sketch{word, {{Sketch::Kind::Text, word, {figure.x.range.at(0.5)}, {figure.y.range.at(0.5)}}}}};
        }
    }
    // “Validation MSE, degree 3” names the winner.
    for (Score& score : report.scores) {
        if (score.role == Role::Validation)
            score.label = Tr::tr("Validation error");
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
        figure.click = figure.clickOnAxis = figure.paint = {};
    }
    std::erase_if(report.figures, [](const Figure& figure) { return figure.table.has_value(); });
    report.hint.clear();
}

void hideTestSet(Report& report) {
    hideSecrets(report);
    for (Score& score : report.scores) {
        if (score.secrecy == Score::Secrecy::Secret)
            score.text = "?";
    }
    std::erase_if(report.actions, std::not_fn(adopts));
}

void hideOutcome(Report& report) {
    hideSecrets(report);
    for (Figure& figure : report.figures) {
        std::erase_if(figure.layers, [](const Layer& layer) {
            const auto* rule = std::get_if<Rule>(&layer);
            return rule && rule->move;
        });
        figure.title = figure.titleWithoutScore.value_or(figure.title);
    }
    for (Score& score : report.scores) {
        if (score.secrecy != Score::Secrecy::Given)
            score.text = "?";
    }
    report.actions.clear();
    report.verdict = {Role::Guess, Tr::tr("Predict first"), Tr::tr("The result is hidden until you reveal it.")};
    report.equation = {};
}

void hideOutcomeAndScores(Report& report) {
    hideOutcome(report);
    for (Score& score : report.scores)
        score.text = "?";
}

void hideQuality(Report& report) {
    hideEstimates(report);
    hideOutcomeAndScores(report);
    report.verdict = {Role::Guess, Tr::tr("What do you think?"),
                      Tr::tr("The verdict and the scores are hidden. Press H to show them.")};
}

void hideVerdict(Report& report, const QString& instruction) {
    report.verdict = {Role::Guess, Tr::tr("Your turn"), instruction};
    std::erase_if(report.actions, adopts);
}

} // namespace

Report without(HiddenParts hidden, Report report) {
    switch (hidden) {
    case HiddenParts::None: return report;
    case HiddenParts::Verdict: hideVerdict(report, Tr::tr("Use the plots and the scores to write your answer.")); break;
    case HiddenParts::Solution: hideVerdict(report, Tr::tr("Use the plots and the scores to reach the goal.")); break;
    case HiddenParts::TestSet: report.keepsTestSealed ? hideTestSet(report) : hideOutcome(report); break;
    case HiddenParts::Outcome: hideOutcome(report); break;
    case HiddenParts::OutcomeAndScores: hideOutcomeAndScores(report); break;
    case HiddenParts::Quality: hideQuality(report); break;
    }
    report.advice.emplace();
    report.equation.restated.clear();
    return report;
}

} // namespace fitlab
