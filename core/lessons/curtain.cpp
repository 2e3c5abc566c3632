#include "core/lessons/curtain.h"

#include "core/support/tr.h"

#include <QRegularExpression>

namespace fitlab {

namespace {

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

/// A veil leaves these, because a lesson's student chooses a model by them.
void hideEstimates(Report& report) {
    // A decimal or a percentage that is no setting, as in “Fold 2: 0.0293” but not “λ = 0.1”.
    static const QRegularExpression scoreInTitle(R"((?<!=) \d+[.%×]\S*)");
    const bool validates = std::ranges::count(report.scores, Role::Validation, &Score::role) > 0;
    for (Figure& figure : report.figures) {
        // The marks on a hidden curve would still show where it is lowest.
        std::erase_if(figure.layers, [compares = comparesModels(figure)](const Layer& layer) {
            const Role role = seriesOf(layer).role;
            return compares ? role != Role::Training && role != Role::Noise
                            : role == Role::Validation || role == Role::Variance;
        });
        if (validates)
            figure.title.replace(scoreInTitle, " ?");
        // The table's card stays, to keep the others in their places.
        if (std::exchange(figure.table, std::nullopt)) {
            figure.showsAxes = false;
            const Series word = unlisted(Tr::tr("hidden"), Role::Noise);
            figure.layers = {
                Sketch{word, {{Sketch::Kind::Text, word, {figure.x.range.at(0.5)}, {figure.y.range.at(0.5)}}}}};
        }
    }
    // “Validation, degree 3” names the winner.
    for (Score& score : report.scores) {
        if (score.role == Role::Validation)
            score.label = score.label.section(',', 0, 0);
    }
}

} // namespace

Curtain curtainOf(const Step& step, bool revealed) {
    if (revealed || !step.question())
        return Curtain::None;
    return step.asksToExplain() ? Curtain::Explain : step.question()->number ? Curtain::Number : Curtain::None;
}

Report staged(Report report, const Scene& scene, Staging staging, Curtain curtain) {
    if (curtain != Curtain::None)
        staging.veil = curtain == Curtain::Explain ? Veil::Unsolved : Veil::Blind;
    if (curtain == Curtain::Guess)
        hideEstimates(report);
    report = staged(std::move(report), scene, staging);
    if (curtain == Curtain::Number || curtain == Curtain::Guess) {
        for (Score& score : report.scores)
            score.text = "?";
    }
    if (curtain == Curtain::Explain)
        report.verdict = {Role::Guess, Tr::tr("Your turn"),
                          Tr::tr("Use the plots and the scores to write your answer.")};
    if (curtain == Curtain::Guess)
        report.verdict = {Role::Guess, Tr::tr("What do you think?"),
                          Tr::tr("The verdict and the scores are hidden. Press H to show them.")};
    return report;
}

} // namespace fitlab
