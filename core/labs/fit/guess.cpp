#include "core/labs/fit/guess.h"

#include "core/models/penalty.h"
#include "core/scene/edits.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// What the fit minimizes, divided by the number of points.
double objectiveOf(const FitResult& optimum, const Vector& weights, const LossScores& scores) {
    const Model& model = optimum.model;
    const double penalty = model.strength() * model.penalty->of(weights, optimum.fits.features());
    return scores.under(model.loss) + penalty / static_cast<double>(optimum.fitted.size());
}

} // namespace

Guess guessOf(const Scene& scene, const FitResult& optimum, const Dataset& data, Monitor& monitor) {
    Values weights = scene.own<GuessOptions>().weights;
    weights.resize(optimum.weights.size());
    Guess guess{toVector(weights), Vector(data.train.size()), {}};
    for (const auto [first, rows] : blocksOf(data.train.size())) {
        monitor.checkpoint();
        guess.fitted.segment(first, rows) =
            optimum.fits.features().design(data.train.x.middleRows(first, rows)) * guess.weights;
    }
    guess.train = LossScores::of(guess.fitted - data.train.y);
    return guess;
}

void makeWeightsDraggable(Figure& weights, const Scene& scene, const FitResult& optimum) {
    auto& bars = std::get<Bars>(weights.layers.front());
    // The optimum must be within reach, but a round limit does not give it away.
    Interval reach = Interval::around(optimum.weights.cwiseAbs());
    reach.include(Interval::around(toVector(bars.top).cwiseAbs() / 1.3));
    const double limit = roundStepAbove(std::clamp(1.3 * reach.high, 1e-12, maxMagnitude));
    weights.y = {weights.y.label, {-limit, limit}};
    weights.title = Tr::tr("Your weights: drag the bars");
    bars.series = {Phrase::tr("yours"), Role::Guess};
    bars.move = [step = limit / 200](Scene& changed, const Grab& grab) {
        Values& guessed = changed.own<GuessOptions>().weights;
        guessed.resize(std::max<std::size_t>(guessed.size(), grab.index + 1));
        guessed[grab.index] =
            std::clamp(roundedToDigits(std::round(grab.y / step) * step, 6), -maxMagnitude, maxMagnitude);
    };
    if (scene.own<GuessOptions>().optimumShown) {
        Bars best{{Phrase::tr("optimum"), Role::Model}, bars.x, toList(optimum.weights)};
        best.hollow = true;
        weights.add(std::move(best));
    }
}

void reportGuess(Report& report, const Scene& scene, const Guess& guess, const FitResult& optimum) {
    const double yours = objectiveOf(optimum, guess.weights, guess.train);
    const double best = objectiveOf(optimum, optimum.weights, optimum.train);
    const bool shown = scene.own<GuessOptions>().optimumShown;
    const bool penalized = optimum.model.strength() > 0;
    report.scores = {scoreOf(penalized ? Tr::tr("Your loss + penalty") : Tr::tr("Your loss"), yours, Role::Guess),
                     {Tr::tr("Lowest possible"), shown ? scoreText(best) : "?", Role::Model, measures::none,
                      shown ? best : undefined}};
    if (!shown)
        report.verdict = {Role::Guess, Tr::tr("Your turn"),
                          Tr::tr("Drag the weight bars to make the loss as small as you can.")};
    else if (yours <= 1.05 * best + 1e-12 * optimum.fitted.array().square().mean())
        report.verdict = {Role::Truth, Tr::tr("Very close"),
                          Tr::tr("Your loss is within 5% of the lowest that any weights reach.")};
    else
        report.verdict = {Role::Model, Tr::tr("The optimum is lower"),
                          Tr::tr("With the best weights, which are drawn as outlines, the loss is lower by %1.")
                              .arg(numberText(yours - best))};
    report.hint = Tr::tr("Drag a bar up or down to set its weight");
    report.actions = {
        {"optimum", shown ? Tr::tr("Hide the optimum") : Tr::tr("Show the optimum"),
         choosing(&GuessOptions::optimumShown, !shown)},
        {"restart", Tr::tr("Start again"), [](Scene& changed) { changed.own<GuessOptions>() = {true, false, {}}; }}};
}

} // namespace fitlab
