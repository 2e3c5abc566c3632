
#include "core/labs/ratings/ratings_lab.h"
#include "core/labs/ratings/word_counts.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct WordPlots {
    PlotInfo probabilities{"word-probabilities", Tr::tr("The probability of each word"),
                           Tr::tr("(count + c) / (N + c·V) for each of the V words, from a text of N words. The number "
                                  "after a word is its count.\n\nTry c = 1, and watch the missing bars appear.")};
    PlotInfo likelihood{"word-likelihood", Tr::tr("Log-likelihood against pseudocount"),
                        Tr::tr("The mean of ln p(word) over the text seen, and over 500 new words. The text seen "
                               "always prefers c = 0, where one unseen word makes the new text impossible.\n\nTry "
                               "dragging the marker to the top of the new text’s curve.")};
};

Figure wordBarsFigure(const PlotInfo& info, const WordCounts& counts, double pseudocount) {
    const Vector estimate = counts.estimate(pseudocount);
    Figure figure = info.figure();
    figure.x = {Tr::tr("word, and times seen"), {-0.6, static_cast<double>(estimate.size()) - 0.4}};
    figure.x.wholeNumbers = true;
    figure.y = {Tr::tr("probability"), {-0.03, 1.15 * std::max(counts.truth(0), counts.estimate(0).maxCoeff())}};
    Bars bars{{Phrase::tr("estimate"), Role::Model, Emphasis::Thin}, {}, toList(estimate)};
    bars.names = vocabulary();
    Points unseen{secret({Phrase::tr("never seen"), Role::Test}), {}, {}};
    for (Index word = 0; word < estimate.size(); ++word) {
        bars.x.push_back(static_cast<double>(word));
        figure.x.names << bars.names[word] + " " + numberText(counts.seen(word), 6);
        if (counts.seen(word) == 0) {
            unseen.x.push_back(bars.x.back());
            unseen.y.push_back(estimate(word));
        }
    }
    figure.layers = {bars, unseen, Points{truthSeries(Emphasis::Thin), bars.x, toList(counts.truth)}};
    return figure;
}

Figure wordLikelihoodFigure(const PlotInfo& info, const WordCounts& counts, double pseudocount) {
    // Linear near 0, so that the marker can reach it, and logarithmic beyond.
    Figure figure = info.figure();
    figure.x = {Tr::tr("pseudocount c"), {-0.008, 33}, Scale::SignedLog, Hold::Still, true, 0.1};
    Values tried{0, 1e-100, 1e-30, 1e-10, 1e-6, 1e-4, 1e-3, 3e-3};
    for (int step = 1; step <= 80; ++step)
        tried.push_back(figure.x.valueAt(figure.x.position(30) * step / 80));
    const auto curveOf = [&](const Series& series, const Vector& text) {
        const auto likelihood = [&](double count) { return logLikelihoodPerWord(counts.estimate(count), text); };
        return Line{series, tried, valuesFor(tried, likelihood)};
    };
    const Line seen = curveOf({Phrase::tr("text seen"), Role::Training, Emphasis::Bold}, counts.seen);
    const Line fresh = curveOf(secret({Phrase::tr("new text"), Role::Test, Emphasis::Bold}), counts.fresh);
    const double ideal = logLikelihoodPerWord(counts.truth, counts.fresh);
    figure.y = {Tr::tr("log-likelihood per word"),
                {std::min(fresh.y.back(), ideal) - 0.6, std::max(seen.y[0], ideal) + 0.15}};
    figure.layers = {parameterMarker("words.pseudocount", pseudocount, {0, 30}), seen, fresh,
                     Rule{secret({Phrase::tr("true probabilities"), Role::Truth, Emphasis::Thin}), ideal}};
    return figure;
}

Verdict verdictOnWords(const WordCounts& counts, double pseudocount) {
    QStringList surprises;
    for (Index word = 0; word < counts.seen.size(); ++word) {
        if (counts.seen(word) == 0 && counts.fresh(word) > 0)
            surprises << vocabulary()[word];
    }
    if (pseudocount == 0 && !surprises.empty())
        return {Role::Test, Tr::tr("The new text gets probability 0"),
                Tr::tr("“%1” was never seen, so it gets probability 0, and so does any text that holds it.")
                    .arg(surprises.front())};
    const auto scoreAt = [&counts](double count) { return logLikelihoodPerWord(counts.estimate(count), counts.fresh); };
    if (pseudocount > 1 && scoreAt(pseudocount) < scoreAt(1) - 0.05)
        return {Role::Bias, Tr::tr("The pseudocount is too large"),
                Tr::tr("It makes the probabilities too alike, so c = 1 does better on the new text.")};
    if (surprises.empty())
        return {Role::Truth, Tr::tr("No unseen words"),
                Tr::tr("Every word of the new text also occurs in the text that was counted.")};
    return {Role::Truth, Tr::tr("Nothing is ruled out"),
            Tr::tr("“%1” was never seen, yet gets probability %2.")
                .arg(surprises.front(), numberText(counts.estimate(pseudocount).minCoeff()))};
}

} // namespace

std::vector<PlotInfo> wordPlots() {
    const WordPlots plots;
    return {plots.probabilities, plots.likelihood};
}

Report wordReport(const Scene& scene) {
    const WordPlots plots;
    const double pseudocount = scene.own<WordOptions>().pseudocount;
    const WordCounts counts = drawWordCounts(scene.seed, scene.own<WordOptions>().seen);
    const Vector estimate = counts.estimate(pseudocount);
    return {
        verdictOnWords(counts, pseudocount),
        {given(
             scoreOf(Tr::tr("Log-likelihood, text seen"), logLikelihoodPerWord(estimate, counts.seen), Role::Training)),
         secret(scoreOf(Tr::tr("Log-likelihood, new text"), logLikelihoodPerWord(estimate, counts.fresh), Role::Test))},
        arranged({{0.5, {{wordBarsFigure(plots.probabilities, counts, pseudocount), 1}}},
                  {0.5, {{wordLikelihoodFigure(plots.likelihood, counts, pseudocount), 1}}}}),
        {},
        Tr::tr("Drag the marker to change the pseudocount")};
}

} // namespace fitlab
