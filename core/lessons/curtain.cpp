#include "core/lessons/curtain.h"

#include "core/support/tr.h"

namespace fitlab {

namespace {

/// A veil leaves these, because a lesson's student chooses by them.
void hideEstimates(Figure& figure) {
    std::erase_if(figure.layers, [](const Layer& layer) {
        return seriesOf(layer).role == Role::Validation || seriesOf(layer).role == Role::Variance;
    });
    // The empty card keeps the others in their places.
    if (std::exchange(figure.table, std::nullopt))
        figure.showsAxes = false;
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
        std::ranges::for_each(report.figures, hideEstimates);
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
