#include "core/figure/histogram.h"
#include "core/labs/coincidence/coincidence_lab.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct CoinPlots {
    PlotInfo seen{"flips-seen", Tr::tr("The flips seen"),
                  Tr::tr("The target coin above the best candidate: dark is heads. A guess is right when they agree, "
                         "or, for a candidate that is reversed, when they differ. At most the first 100 flips "
                         "are drawn.\n\nTry one candidate, and press New data a few times.")};
    PlotInfo fresh{"flips-new", Tr::tr("New flips"),
                   Tr::tr("The same two coins and the same rule, on the first of 1,000 new flips. They are "
                          "independent, so P(right) = ½.\n\nTry more candidates: nothing improves here.")};
    PlotInfo agreement{"coin-agreement", Tr::tr("Accuracy by chance"),
                       Tr::tr("The accuracy of each candidate on the flips seen, and what the binomial distribution "
                              "expects. A coin that mostly disagrees with the target is reversed, so none is below "
                              "50%.\n\nTry fewer flips, and watch the tail grow.")};
    PlotInfo best{"best-coin", Tr::tr("The best of many"),
                  Tr::tr("The accuracy of the candidate that did best on the flips seen. With K candidates and n flips "
                         "it is roughly ½ + √(ln K / 2n); the dashed line is the exact expectation.\n\nTry dragging "
                         "the marker to the right.")};
};

class CoinPage : public LabPage<CoinPlots, CoinsResult> {
public:
    using LabPage::LabPage;

    Report evaluate() const {
        return {
            verdict(),
            {given(scoreOf(Tr::tr("Accuracy, flips seen"), m_result.best.trainAccuracy, Role::Training,
                           measures::trainAccuracy, percentText)),
             secret(scoreOf(Tr::tr("Accuracy, new flips"), m_result.best.testAccuracy, Role::Test,
                            measures::testAccuracy, percentText))},
            arranged({{0.55, {{bestFigure(), 1}}},
                      {0.45, {{flipsFigure(Flips::Seen), 1}, {flipsFigure(Flips::New), 1}, {agreementFigure(), 1}}}}),
            {},
            Tr::tr("Drag the marker to try more or fewer coins")};
    }

private:
    Verdict verdict() const {
        const double seen = m_result.best.trainAccuracy;
        const bool misleads = seen >= 0.53;
        const QString sentence = m_options.candidates == 1
                                     ? Tr::tr("The other coin predicts %1 of the flips seen, and %2 of new flips.")
                                     : Tr::tr("The best coin predicts %1 of the flips seen, and %2 of new flips.");
        Verdict verdict{misleads ? Role::Test : Role::Truth,
                        misleads ? Tr::tr("Coincidence") : Tr::tr("No pattern to find"),
                        sentence.arg(percentText(seen), percentText(m_result.best.testAccuracy))};
        verdict.add(Tr::tr("All the coins are fair, so any difference from 50% is chance."));
        return verdict;
    }

    Figure flipsFigure(Flips flips) const {
        const bool seen = flips == Flips::Seen;
        const int count = std::min(100, m_options.flips);
        const int total = seen ? m_options.flips : newFlipCount;
        Figure figure = (seen ? m_plots.seen : m_plots.fresh).figure();
        figure.given = seen ? Figure::Given::All : Figure::Given::Nothing;
        figure.titleWithoutScore = figure.title;
        figure.title = (seen ? Tr::tr("The flips seen: %1 of %2 right") : Tr::tr("New flips: %1 of %2 right"))
                           .arg(qRound(total * (seen ? m_result.best.trainAccuracy : m_result.best.testAccuracy)))
                           .arg(total);
        const QString across = m_result.best.reversed ? Tr::tr("flip  (dark is heads; the guess is coin %1, reversed)")
                                                      : Tr::tr("flip  (dark is heads; the guess is coin %1)");
        figure.x = {across.arg(m_result.best.coin), {0.5, count + 0.5}, Scale::Linear, Hold::Never, true};
        figure.y = {Tr::tr("coin"), {-0.5, 2.5}, Scale::Linear, Hold::Still, true};
        const std::array names{Phrase::tr("right", "the guess is correct"), Phrase::tr("guess"), Phrase::tr("target")};
        figure.y.names = QStringList(names.begin(), names.end());
        std::array<Values, 3> rows;
        for (int flip = 0; flip < count; ++flip) {
            const bool target = showsHeads(m_scene.seed, flips, 0, flip);
            const bool guess = showsHeads(m_scene.seed, flips, m_result.best.coin, flip) != m_result.best.reversed;
            rows[0].push_back(guess == target ? 1 : 0);
            rows[1].push_back(guess ? 1 : 0);
            rows[2].push_back(target ? 1 : 0);
        }
        const Series calls = seen ? unlisted(names.at(0), Role::Training) : secret(unlisted(names.at(0), Role::Test));
        for (int row = 0; row < 3; ++row)
            figure.add(Shading{row == 0 ? calls : unlisted(names.at(row), Role::Noise),
                               {figure.x.range, {row - 0.42, row + 0.42}, count, rows.at(row)},
                               {0, 1},
                               false});
        return figure;
    }

    Figure agreementFigure() const {
        const int flips = m_options.flips;
        const auto correct = [flips](int matches) { return std::max(matches, flips - matches); };
        const int best = correct((*m_result.matches)[m_result.best.coin - 1]);
        const int fewest = (flips + 1) / 2;
        const int most = std::max(best, std::min(flips, fewest + static_cast<int>(std::ceil(2.6 * std::sqrt(flips)))));
        // Each bin spans the same whole number of counts, or some bins would be too high and others too low.
        const int perBar = 1 + static_cast<int>(std::sqrt(flips) / 12);
        const int bars = (most - fewest) / perBar + 1;
        const double step = 100.0 / flips;
        const Interval all{(fewest - 0.5) * step, (fewest + bars * perBar - 0.5) * step};
        const Values percents = valuesFor(std::span(*m_result.matches).first(m_options.candidates),
                                          [&](int matches) { return step * correct(matches); });
        const Bars counts =
            histogram(unlisted(Phrase::tr("coins"), Role::Training, Emphasis::Thin), percents, all, bars);
        Line expected{secret({Phrase::tr("binomial"), Role::Truth}), counts.x, Values(bars)};
        for (int matches = flips - most; matches <= most; ++matches)
            expected.y[(correct(matches) - fewest) / perBar] += m_binomial[matches] * m_options.candidates;

        Figure figure = m_plots.agreement.figure();
        figure.x = {Tr::tr("accuracy on the flips seen (%)"), all, Scale::Linear, Hold::Grow};
        figure.y = countAxis(Tr::tr("candidate coins"), counts);
        figure.y.range.include(1.1 * std::ranges::max(expected.y));
        figure.layers = {counts, expected, Rule{{Phrase::tr("best"), Role::Model}, step * best, true}};
        return figure;
    }

    Figure bestFigure() const {
        const auto coins = static_cast<double>(m_result.matches->size());
        Values sizes{1.0 * m_options.candidates};
        for (int step = 0; step <= 48; ++step)
            sizes.push_back(std::round(std::pow(coins, step / 48.0)));
        std::ranges::sort(sizes);
        sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());
        Line seen{{Phrase::tr("flips seen"), Role::Training, Emphasis::Bold}, sizes, {}};
        Line fresh{secret({Phrase::tr("new flips"), Role::Test, Emphasis::Bold}), sizes, {}};
        Line expected{secret({Phrase::tr("expected by chance"), Role::Truth, Emphasis::Thin}), sizes, {}};
        for (const double size : sizes) {
            const BestCoin best = bestCoin(m_scene.seed, m_options.flips, *m_result.matches, qRound(size));
            seen.y.push_back(100 * best.trainAccuracy);
            fresh.y.push_back(100 * best.testAccuracy);
            expected.y.push_back(100 * expectedBestAccuracy(m_binomial, qRound(size)));
        }
        Figure figure = m_plots.best.figure();
        figure.x = {Tr::tr("candidate coins"), {0.8, 1.3 * coins}, Scale::Log, Hold::Still, true};
        const double top = std::min(102.0, std::max(expected.y.back(), seen.y.back()) + 6);
        figure.y = {Tr::tr("accuracy (%)"), {43, top}, Scale::Linear, Hold::Grow};
        figure.layers = {parameterMarker("coins.candidates", m_options.candidates, {1, coins}),
                         Rule{plotting(measures::testAccuracy, {Phrase::tr("chance"), Role::Noise}), 50}, seen, fresh,
                         expected};
        return figure;
    }

    CoinOptions m_options = m_scene.own<CoinOptions>();
    Values m_binomial = fairBinomial(m_options.flips);
};

} // namespace

Presentation coinPresentation() {
    const CoinPlots plots;
    return {{plots.seen, plots.fresh, plots.agreement, plots.best},
            presenting<CoinPage>,
            {measures::trainAccuracy, measures::testAccuracy}};
}

} // namespace fitlab
