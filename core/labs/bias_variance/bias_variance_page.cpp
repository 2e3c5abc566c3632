#include "core/figure/histogram.h"
#include "core/labs/bias_variance/bias_variance_lab.h"
#include "core/labs/bias_variance/ensemble_verdict.h"
#include "core/plots/data_plot.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Index mostDrawnMembers = 60;
constexpr Index drawnSteps = 200;

struct BiasVariancePlots {
    PlotInfo ensemble{"ensemble", Tr::tr("One model, many data sets"),
                      Tr::tr("Each thin curve is the same model fitted to another data set. Bias is how far their "
                             "mean lies from the truth; variance is how far they lie from their mean.\n\nTry degree 1, "
                             "then degree 12.")};
    PlotInfo pointwise{"pointwise", Tr::tr("Error along x"),
                       Tr::tr("The expected squared error at each x, stacked: noise + (mean ŷ − truth)² + the variance "
                              "of ŷ.\n\nTry a high degree, and look at the ends.")};
    PlotInfo decomposition{"decomposition", Tr::tr("Error against complexity"),
                           Tr::tr("bias² + variance + noise = expected test error, averaged over x. The dashed lines "
                                  "are the exact values for infinitely many data sets, where a formula exists.\n\n"
                                  "Try dragging the marker to where the total is lowest.")};
    PlotInfo predictions{"predictions", Tr::tr("Predictions at the probe"),
                         Tr::tr("What the fits predict at one x. Their spread is the variance, and the gap between "
                                "their mean and the truth is the bias.\n\nTry dragging the probe toward an end.")};
};

Series varianceSeries() {
    return {Tr::tr("variance"), Role::Variance};
}

class BiasVariancePage {
public:
    BiasVariancePage(const Scene& scene, Evaluation& run)
        : m_scene(scene), m_run(run), m_result(scene, run), m_averaged(Ensemble::averagingGrid(*m_data)),
          m_drawn(drawnGrid()), m_present(scene.own<EnsembleOptions>(), *m_data, {scene.model}, watchedGrid()) {
        m_present.keepMembers(mostDrawnMembers);
    }

    Report evaluate() {
        m_present.grow(m_run, 2);
        m_run.offerPreview([this] { return report(); });
        m_present.grow(m_run, quickEnsembleSize);
        m_result.refine(m_scene, m_run);
        m_present.grow(m_run);
        return report();
    }

private:
    double noise() const { return m_present.noise(); }
    bool bootstraps() const { return m_scene.data.table != nullptr; }
    Series bias2Series() const { return {bootstraps() ? Tr::tr("bias² + noise") : Tr::tr("bias²"), Role::Bias}; }

    /// Steps along the first input. A hidden second input is held at 0, and a table's other inputs at their means.
    Matrix drawnGrid() const {
        Matrix grid = Matrix::Zero(drawnSteps, m_data->inputCount());
        if (bootstraps())
            grid.rowwise() = m_data->train.x.colwise().mean();
        const Interval span = bootstraps() ? m_data->span() : m_data->ranges.front();
        for (Index step = 0; step < drawnSteps; ++step)
            grid(step, 0) = span.at((static_cast<double>(step) + 0.5) / drawnSteps);
        return grid;
    }

    /// The rows that are averaged, then those that are drawn if they differ, then the probe.
    Matrix watchedGrid() const {
        const bool drawnAreAveraged = !bootstraps() && m_data->inputCount() == 1;
        Matrix grid(m_averaged.rows() + (drawnAreAveraged ? 0 : drawnSteps) + 1, m_data->inputCount());
        grid.topRows(m_averaged.rows()) = m_averaged;
        grid.bottomRows(drawnSteps + 1) << m_drawn, m_drawn.row(0);
        grid(grid.rows() - 1, 0) = probePosition(m_scene, m_data->span());
        return grid;
    }

    static Values drawnPart(const Vector& onGrid) {
        return toList(onGrid.segment(onGrid.size() - 1 - drawnSteps, drawnSteps));
    }
    Values drawnX() const { return toList(m_drawn.col(0)); }
    bool showsTruth() const { return m_scene.show.truth && !bootstraps(); }

    void addDataPoints(Figure& figure) const {
        if (bootstraps() && m_data->inputCount() > 1) {
            figure.notes = {Tr::tr("The other inputs are held at their means.")};
        } else if (bootstraps()) {
            const Sample drawn = m_data->train.thinned(1000);
            const Series series{Tr::tr("training"), Role::Training, Emphasis::Thin};
            figure.layers.emplace(figure.layers.begin(), Points{series, toList(drawn.x.col(0)), toList(drawn.y)});
        } else if (m_data->train.size() <= 1000) {
            const Sample newest = m_present.dataOf(m_present.size() - 1);
            Vector y = newest.y;
            if (newest.x.cols() > 1) {
                y -= m_scene.data.hiddenEffect * newest.x.col(1);
                figure.y.label = Tr::tr("y without the effect of v");
            }
            const Series series{Tr::tr("last data set"), Role::Training, Emphasis::Thin};
            figure.layers.emplace_back(Points{series, toList(newest.x.col(0)), toList(y)});
        }
    }

    Figure ensembleFigure() const {
        Figure figure = m_plots.ensemble.figure();
        frameData(figure, *m_data, m_data->span());
        const auto drawn = std::ssize(m_present.keptMembers());
        const QString name = drawn < m_present.size() ? Tr::tr("%1 of %2 fits").arg(drawn).arg(m_present.size())
                                                      : Tr::tr("%1 fits").arg(drawn);
        Lines members{{name, Role::Model, drawn > 12 ? Emphasis::Faint : Emphasis::Thin}, drawnX(), {}};
        for (const Vector& member : m_present.keptMembers())
            members.y.push_back(drawnPart(member));
        figure.layers.emplace_back(std::move(members));
        addDataPoints(figure);
        if (bootstraps())
            figure.title = Tr::tr("One model, many bootstrap resamples");
        const Series mean{Tr::tr("mean"), Role::Model, Emphasis::Bold};
        figure.layers.emplace_back(Line{mean, drawnX(), drawnPart(m_present.mean())});
        if (showsTruth())
            figure.layers.emplace_back(truthLine(*m_data));
        figure.layers.emplace_back(probeRule(m_scene, m_data->span()));
        return figure;
    }

    Figure pointwiseFigure(const Figure& above) const {
        Figure figure = m_plots.pointwise.figure();
        const Values zero(drawnSteps);
        Values total = drawnPart(m_present.variance());
        if (bootstraps()) {
            figure.title = Tr::tr("Bootstrap variance");
            figure.layers = {Band{varianceSeries(), drawnX(), zero, total}};
            figure.notes = {Tr::tr("Bias at each x is off: it needs the truth.")};
        } else {
            const Values floor(drawnSteps, noise());
            const Values withBias = drawnPart(m_present.bias2().array() + noise());
            total = toList(toVector(total) + toVector(withBias));
            figure.layers = {Band{{Tr::tr("noise"), Role::Noise}, drawnX(), zero, floor},
                             Band{bias2Series(), drawnX(), floor, withBias},
                             Band{varianceSeries(), drawnX(), withBias, total},
                             Line{{Tr::tr("total"), Role::Test, Emphasis::Thin}, drawnX(), total}};
        }
        figure.layers.emplace_back(probeRule(m_scene, m_data->span()));
        // The ends can be thousands of times the rest, so the frame goes by what most of x needs.
        std::ranges::sort(total, [](double a, double b) { return a < b || (!std::isnan(a) && std::isnan(b)); });
        const double dataSize = std::pow(above.y.range.width(), 2);
        const double top = std::min(1.25 * total.back(), 3 * total[total.size() * 3 / 4]);
        figure.x = above.x;
        figure.y = {Tr::tr("squared error"),
                    {0, std::isnan(top) ? dataSize : std::clamp(top, 1e-4 * dataSize, dataSize)},
                    Scale::Linear,
                    Hold::Grow};
        return figure;
    }

    Figure predictionsFigure(const Figure& ensemble) const {
        const Values& predictions = m_present.atLastRow();
        const double mean = m_present.mean()(Eigen::last, 0);
        const double truth = bootstraps() ? mean : m_present.truth()(Eigen::last);
        const double spread = 3.5 * std::sqrt(m_present.variance()(Eigen::last, 0));
        Interval range{truth - ensemble.y.range.width() / 8, truth + ensemble.y.range.width() / 8};
        range.include(Interval{mean - spread, mean + spread});
        range = padded(range, 0.06);

        Figure figure = m_plots.predictions.figure();
        const Series fits = unlisted(Tr::tr("fits"), Role::Model, Emphasis::Thin);
        const Bars bars = histogram(fits, predictions, range, m_present.size() > 300 ? 45 : 27);
        figure.x = {Tr::tr("prediction at %1").arg(probeRule(m_scene, m_data->span()).series.name), range,
                    Scale::Linear, Hold::Grow};
        figure.y = countAxis(bootstraps() ? Tr::tr("resamples") : Tr::tr("data sets"), bars);
        figure.layers = {bars, Rule{{Tr::tr("mean"), Role::Model, Emphasis::Bold}, mean, true}};
        if (showsTruth())
            figure.layers.emplace_back(Rule{{Tr::tr("truth"), Role::Truth}, truth, true});
        return figure;
    }

    Figure decompositionFigure() const {
        if (m_result.swept->size() < 2)
            return m_plots.decomposition.pendingFigure();
        const Sweep& sweep = m_result.swept->sweep();
        const Decomposition sampled = m_result.swept->sampled();
        const Values total = sampled.total(noise());
        Figure figure = sweepFigure(m_plots.decomposition, sweep);
        const Interval totals = Interval::around(total);
        figure.y = errorAxis(totals.low, *m_data);
        // A linear axis shows the parts adding up. It cannot show errors that vanish, or a peak and its far side.
        const bool passesPeak = sweep.turns(&Model::degree) &&
                                std::ranges::max(sweep.values) > 1.5 * static_cast<double>(m_data->train.size());
        if (passesPeak)
            figure.y.range.high = std::clamp(3 * totals.high, figure.y.range.high, 1e3 * figure.y.range.high);
        else if ((noise() > 0 || (bootstraps() && totals.low > roundingLevelOf(m_data->train))) && !totals.empty())
            figure.y = {figure.y.label, {0, std::min(1.15 * totals.high, 3.5 * totals.low)}};

        figure.layers = {sweepMarker(sweep, m_scene.model), sweepLine(bias2Series(), sweep, sampled.bias2),
                         sweepLine(varianceSeries(), sweep, sampled.variance)};
        addNoiseFloor(figure, *m_data);
        if (bootstraps())
            figure.title = Tr::tr("Error against complexity, by bootstrap");
        figure.layers.emplace_back(sweepLine({Tr::tr("total"), Role::Test, Emphasis::Bold}, sweep, total));
        if (m_result.exact) {
            figure.layers.emplace_back(
                Lines{secret({Tr::tr("exact"), Role::Neutral, Emphasis::Thin, 1}),
                      sweep.values,
                      {m_result.exact->bias2, m_result.exact->variance, m_result.exact->total(noise())},
                      {Tr::tr("exact bias²"), Tr::tr("exact variance"), Tr::tr("exact total")}});
        }
        return figure;
    }

    std::vector<LabAction> actions() const {
        const int size = m_scene.own<EnsembleOptions>().size;
        const Edit oneMore = [](Scene& scene) {
            scene.own<EnsembleOptions>().size = std::min(scene.own<EnsembleOptions>().size + 1, maxEnsembleSize);
        };
        const Edit restart = [](Scene& scene) { scene.own<EnsembleOptions>().size = 2; };
        return {{"one-more", Tr::tr("Draw one more data set"), size < maxEnsembleSize ? oneMore : Edit()},
                {"restart", Tr::tr("Start again from two"), size > 2 ? restart : Edit()}};
    }

    Report report() const {
        const double bias2 = m_present.bias2().topRows(m_averaged.rows()).mean();
        const double variance = m_present.variance().topRows(m_averaged.rows()).mean();
        Report report;
        if (m_result.swept->size() >= 2)
            report.verdict = judgeEnsemble(m_scene, *m_data, *m_result.swept, bias2, variance);
        report.scores = {
            {Tr::tr("Bias²"), errorText(bias2, *m_data), Role::Bias, Measure::Bias2, bias2},
            {Tr::tr("+ variance"), errorText(variance, *m_data), Role::Variance, Measure::Variance, variance},
            {Tr::tr("+ noise"), scoreText(noise()), Role::Noise, Measure::Noise, noise()},
            {Tr::tr("= test error"), errorText(bias2 + variance + noise(), *m_data), Role::Test, Measure::TestError,
             bias2 + variance + noise()}};
        report.equation.start = "E(y − ŷ)² = (Eŷ − f)² + E(ŷ − Eŷ)² + σ²";
        if (bootstraps()) {
            report.scores.erase(report.scores.begin() + 2);
            report.scores.front().label = Tr::tr("Bias² + noise");
            report.equation.start = "E(y − ŷ)² = (y − Eŷ)² + E(ŷ − Eŷ)²";
        }
        report.equation.definitions = m_scene.model.name();
        report.hint = Tr::tr("Drag the probe or the marker");
        report.actions = actions();
        const Figure ensemble = ensembleFigure();
        report.figures = arranged({{0.59, {{ensemble, 0.57}, {decompositionFigure(), 0.43}}},
                                   {0.41, {{pointwiseFigure(ensemble), 0.57}, {predictionsFigure(ensemble), 0.43}}}});
        return report;
    }

    const BiasVariancePlots m_plots;
    const Scene& m_scene;
    Evaluation& m_run;
    BiasVarianceResult m_result;
    const SharedDataset& m_data = m_result.data;
    Matrix m_averaged;
    Matrix m_drawn;
    Ensemble m_present;
};

} // namespace

std::vector<PlotInfo> biasVariancePlots() {
    const BiasVariancePlots plots;
    return {plots.ensemble, plots.pointwise, plots.decomposition, plots.predictions};
}

Report presentBiasVariance(const Scene& scene, Evaluation& run) {
    return BiasVariancePage(scene, run).evaluate();
}

} // namespace fitlab
