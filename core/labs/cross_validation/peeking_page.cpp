#include "core/data/process.h"
#include "core/labs/cross_validation/repeated_choices.h"
#include "core/labs/cross_validation/validation_parts.h"
#include "core/plots/data_plot.h"
#include "core/plots/plot_parts.h"

namespace fitlab {
namespace {

/// Each model's error on the first `peeked` test rows, and on fresh ones.
std::pair<Values, Values> peekedAndFreshErrors(const Sweep& sweep, const Dataset& data, Index peeked,
                                               Monitor& monitor) {
    const Sample fresh = data.process->draw(syntheticTestSize, Spacing::Random, freshStreams, 0);
    const SharedPredictor fits = data.learn(sweep, data.train, monitor);
    return {toList(fits->meanLosses(data.test.head(peeked), monitor)), toList(fits->meanLosses(fresh, monitor))};
}

class PeekingPage : public LabPage<ValidationPlots> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        const Sample peeked = m_data->test.head(m_scene.own<ValidationOptions>().testSize);
        std::tie(m_claimed, m_fresh) = *m_run.cached<peekedAndFreshErrors>(m_sweep, m_data, peeked.size());
        m_winner = bestStep(m_sweep, m_claimed, roundingLevelOf(m_data->train)).value_or(0);

        const Fits& present = fitOf(m_scene.model, m_data, m_run)->fits;
        DataPlot plot(m_plots.fit, m_scene, *m_data, present, m_run);
        plot.addTruth();
        plot.addCurve(present, {m_scene.model.name(), Role::Model, Emphasis::Bold});
        plot.addEditableTrainingPoints();
        plot.addPoints(peeked, {Phrase::tr("peeked at"), Role::Test});
        m_fitFigure = plot.take();
        m_fitFigure.title = Tr::tr("The fit");
        m_fitFigure.help = Tr::tr("The present model, and the few test points that choose the winner.\n\nTry new "
                                  "data, and see how the winner changes.");

        m_run.offerPreview([this] { return report(); });
        m_repeats.grow();
        return report();
    }

private:
    Figure curveFigure() const {
        Figure figure = sweepFigure(m_plots.curve, m_sweep);
        const Values both = joined(m_claimed, m_fresh);
        figure.y = errorAxis(both, *m_data);
        figure.help = Tr::tr("Each model’s error on the few test points that were peeked at, and on many fresh ones. "
                             "The lowest point of a noisy curve is partly luck.\n\nTry new data.");
        figure.exportTitles = {Tr::tr("Choosing a model by its test error")};
        const Phrase peeked = Phrase::tr("%n test points", nullptr, m_scene.own<ValidationOptions>().testSize);
        figure.layers = {
            sweepMarker(m_sweep, m_scene.model),
            Line{secret({Phrase::tr("%n fresh points", nullptr, syntheticTestSize), Role::Test, Emphasis::Normal, 1}),
                 m_sweep.values, m_fresh},
            // Once they have chosen a model, these points are no secret.
            sweepLine({peeked, Role::Test, Emphasis::Bold}, m_sweep, m_claimed),
            markOfStep(plotting(measures::best, {Phrase::tr("winner"), Role::Neutral, Emphasis::Bold}), m_sweep,
                       m_claimed, m_winner, true)};
        return figure;
    }

    Verdict verdict() const {
        const QString claimed = errorText(m_claimed[m_winner], *m_data);
        const QString fresh = errorText(m_fresh[m_winner], *m_data);
        const bool optimistic = m_claimed[m_winner] < m_fresh[m_winner] && claimed != fresh;
        Verdict verdict{Role::Test,
                        optimistic ? Tr::tr("The best score of many is too optimistic")
                                   : Tr::tr("This time the score is not too optimistic"),
                        //: %1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.
                        Tr::tr("The winner, %1, has an MSE of %2 on the test set and %3 on fresh data.")
                            .arg(m_sweep.over->text(m_sweep.values[m_winner]), claimed, fresh)};
        if (const auto tied = stepsTiedWith(m_winner, m_sweep, m_claimed, *m_data).size(); tied > 1)
            verdict.add(Tr::tr("On the test set, %n models tie for first place.", nullptr, static_cast<qint64>(tied)));
        if (m_repeats.wanted() && std::ssize(m_repeats.choices()) == m_scene.own<ValidationOptions>().repeats) {
            const RepeatedChoice typical = m_repeats.typical();
            verdict.add(Tr::tr("Over the repeats, the winner’s median MSE is %1 on the test set and %2 on fresh data.")
                            .arg(errorText(typical.claimedError, *m_data), errorText(typical.freshError, *m_data)));
        }
        return verdict;
    }

    Report report() const {
        std::vector<PageRow> rows{{0.56, {{curveFigure(), 1.3}, {m_fitFigure, 1}}}};
        if (m_repeats.wanted())
            rows.push_back({0.44,
                            {{m_repeats.optimismFigure(m_plots.optimism, *m_data), 1},
                             {m_repeats.histogramFigure(m_plots.choices), 1}}});
        return {verdict(),
                {given(errorScore(Tr::tr("MSE when chosen"), m_claimed[m_winner], *m_data, Role::Test)),
                 secret(errorScore(Tr::tr("MSE on fresh data"), m_fresh[m_winner], *m_data, Role::Neutral))},
                arranged(std::move(rows)),
                {Tr::tr("On average, the lowest of many noisy scores is too low."), {}, {}},
                Tr::tr("Drag the marker"),
                //: %1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.
                {adoption("adopt-best", Tr::tr("Use the winner: %1"), m_sweep, m_winner, m_scene.model),
                 m_repeats.action()},
                m_repeats.readings(*m_data)};
    }

    const SharedDataset& m_data = m_result.data;
    Sweep m_sweep = sweepOf(m_scene, m_data, m_run);
    RepeatedChoices m_repeats{m_scene, m_sweep, m_data, m_run};
    Values m_claimed;
    Values m_fresh;
    Index m_winner = 0;
    Figure m_fitFigure;
};

} // namespace

Report evaluatePeeking(const Scene& scene, Evaluation& run) {
    return PeekingPage(scene, run).evaluate();
}

} // namespace fitlab
