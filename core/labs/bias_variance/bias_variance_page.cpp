#include "core/figure/histogram.h"
#include "core/labs/bias_variance/bias_variance_lab.h"
#include "core/plots/data_plot.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/capitalized.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Index maxDrawnMembers = 60;
constexpr Index drawnSteps = 200;

struct BiasVariancePlots {
    PlotInfo ensemble{
        "ensemble", Tr::tr("One model, many data sets"),
        Tr::tr("Each thin curve is the same model fitted to another data set. Bias is how far their mean lies from the "
               "truth; variance is how far they lie from their mean.\n\nTry degree 1, then degree 12.")};
    PlotInfo pointwise{"pointwise", Tr::tr("Error along x"),
                       Tr::tr("The expected squared error at each x, stacked: noise + (mean ŷ − truth)² + the variance "
                              "of ŷ.\n\nTry a high degree, and look at the ends.")};
    PlotInfo decomposition{
        "decomposition", Tr::tr("Error against complexity"),
        Tr::tr("bias² + variance + noise = expected test error (MSE), averaged over x. The dashed lines "
               "are the exact values for infinitely many data sets, where a formula exists.\n\nTry "
               "dragging the marker to where the total is lowest.")};
    PlotInfo predictions{"predictions", Tr::tr("Predictions at the probe"),
                         Tr::tr("What the fits predict at one x. Their spread is the variance, and the gap between "
                                "their mean and the truth is the bias.\n\nTry dragging the probe toward an end.")};
};

Series varianceSeries() {
    return plotting(measures::variance, {Tr::tr("variance"), Role::Variance});
}

QString bootstrapTitle(Unit unit) {
    switch (unit) {
    case Unit::Group: return Tr::tr("One model, many resamples of whole groups");
    case Unit::Time: return Tr::tr("One model, many resamples of blocks of time");
    case Unit::Row: break;
    }
    return Tr::tr("One model, many bootstrap resamples");
}

/// The sampled bias² is too high by the variance of the mean of M fits, variance ÷ M. This moves that into the
/// variance, which leaves their sum as it was. `sampledVariance` has the divisor M.
struct CorrectedParts {
    CorrectedParts(double sampledBias2, double sampledVariance, Index members, double spread) {
        const double samplingError = sampledVariance / static_cast<double>(std::max<Index>(1, members - 1));
        bias2 = std::max(0.0, sampledBias2 - samplingError);
        variance = sampledVariance + (sampledBias2 - bias2);
        biasIsKnown = samplingError <= 0.25 * std::max(bias2, spread) && std::isfinite(samplingError);
    }

    double bias2;
    double variance;
    /// False when that correction is too large beside both the bias² and the spread of the targets.
    bool biasIsKnown;
};

class BiasVariancePage : public LabPage<BiasVariancePlots, BiasVarianceResult> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        m_present.keepMembers(maxDrawnMembers);
        m_present.grow(m_run, 2);
        m_run.offerPreview([this] { return report(); });
        m_present.grow(m_run, quickEnsembleSize);
        m_fit = assessmentOf(m_scene.model, m_data, m_run);
        m_verdict = verdictOnFit(m_scene, m_data, m_run);
        if (!m_run.skips(m_plots.decomposition))
            m_result.refine(m_scene, m_run);
        m_present.grow(m_run);
        return report();
    }

private:
    double noise() const { return m_present.noise(); }
    bool bootstraps() const { return !m_result.data->process; }
    CorrectedParts corrected(double bias2, double variance, const Ensemble& ensemble) const {
        return {bias2, variance, ensemble.size(),
                varianceOf((m_data->test.size() > 1 ? m_data->test : m_data->train).y)};
    }

    /// The same for each entry. An unknown bias² is undefined.
    Decomposition corrected(Decomposition parts, const Ensemble& ensemble) const {
        for (std::size_t place = 0; place < parts.bias2.size(); ++place) {
            const CorrectedParts one = corrected(parts.bias2[place], parts.variance[place], ensemble);
            parts.bias2[place] = one.biasIsKnown ? one.bias2 : undefined;
            parts.variance[place] = std::isnan(one.variance) ? parts.variance[place] : one.variance;
        }
        return parts;
    }

    Series bias2Series() const {
        return plotting(measures::bias2,
                        secret({bootstraps() ? Tr::tr("bias² + noise") : Tr::tr("bias²"), Role::Bias}));
    }

    /// Steps along the first input. A hidden second input is held at 0, and a table's other inputs at their means.
    Matrix drawnGrid() const {
        if (m_labels)
            return m_labels->grid();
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
        Matrix grid(m_averaged.rows() + (drawnAreAveraged ? 0 : m_drawn.rows()) + 1, m_data->inputCount());
        grid.topRows(m_averaged.rows()) = m_averaged;
        grid.bottomRows(m_drawn.rows() + 1) << m_drawn, m_drawn.row(0);
        if (m_labels)
            grid.bottomRows(1) = m_labels->typicalRowAt(probe().value);
        else
            grid(grid.rows() - 1, 0) = probe().value;
        return grid;
    }

    Interval probeSpan() const { return m_labels && m_labels->span().width() > 0 ? m_labels->span() : m_data->span(); }
    bool probesLabels() const { return m_labels && !m_labels->column().labels.empty(); }

    /// On an axis of labels it stands at the nearest.
    Rule probe() const {
        Rule rule = probeRule(m_scene, probeSpan());
        if (probesLabels()) {
            rule.value = std::round(rule.value);
            rule.series.name = m_labels->column().labels[qRound(rule.value)];
        }
        return rule;
    }

    void addProbeTo(Figure& figure) const {
        probesLabels() ? figure.add(probe()) : addProbe(figure, m_scene, probeSpan());
    }

    Values drawnPart(const Vector& onGrid) const {
        return toList(onGrid.segment(onGrid.size() - 1 - m_drawn.rows(), m_drawn.rows()));
    }
    Values drawnX() const { return toList(m_drawn.col(0)); }
    bool showsTruth() const { return m_scene.show.truth && !bootstraps(); }

    void addDataPoints(Figure& figure) const {
        if (m_labels) {
            const Sample drawn = m_data->train.thinned(1000);
            const std::vector<Points> points = m_labels->points(drawn.x, drawn.y, trainingSeries(Emphasis::Thin));
            figure.layers.insert(figure.layers.begin(), points.begin(), points.end());
        } else if (bootstraps() && m_data->inputCount() > 1) {
            figure.notes = {Tr::tr("The other inputs are held at their means.")};
        } else if (bootstraps()) {
            const Sample drawn = m_data->train.thinned(1000);
            figure.layers.emplace(figure.layers.begin(),
                                  Points{trainingSeries(Emphasis::Thin), toList(drawn.x.col(0)), toList(drawn.y)});
        } else if (m_data->train.size() <= 1000) {
            const Sample newest = m_present.dataOf(m_present.size() - 1);
            Vector y = newest.y;
            if (newest.x.cols() > 1) {
                y -= m_scene.data.hiddenEffect * newest.x.col(1);
                figure.y.label = Tr::tr("y without the effect of v");
            }
            const Series series{Tr::tr("last data set"), Role::Training, Emphasis::Thin};
            figure.add(Points{series, toList(newest.x.col(0)), toList(y)});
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
        if (m_labels) {
            figure.x = m_labels->axis();
            // Each fit has several curves, so fewer are drawn.
            std::vector<Vector> fits;
            std::ranges::transform(members.y, std::back_inserter(fits), toVector);
            fits.resize(std::min<std::size_t>(fits.size(), m_labels->coloursLabels() ? maxDrawnMembers / 3 : drawn));
            const QString some = Tr::tr("%1 of %2 fits").arg(fits.size()).arg(m_present.size());
            addLayers(figure, m_labels->curves(fits, {some, Role::Model, Emphasis::Faint}));
        } else {
            figure.add(std::move(members));
        }
        addDataPoints(figure);
        if (bootstraps())
            figure.title = bootstrapTitle(m_data->unit());
        const QString title =
            bootstraps() ? Tr::tr("%1, fitted to %2 bootstrap resamples") : Tr::tr("%1, fitted to %2 data sets");
        figure.exportTitles = {title.arg(capitalized(m_scene.model.name()), QString::number(m_present.size()))};
        const Series mean{Tr::tr("mean"), Role::Model, Emphasis::Bold};
        if (m_labels)
            addLayers(figure, m_labels->curves({toVector(drawnPart(m_present.mean()))}, mean));
        else
            figure.add(Line{mean, drawnX(), drawnPart(m_present.mean())});
        if (showsTruth())
            figure.add(truthLine(*m_data));
        addProbeTo(figure);
        return figure;
    }

    Figure pointwiseFigure(const Figure& above) const {
        Figure figure = m_plots.pointwise.figure();
        const Values zero(drawnSteps);
        Values total = drawnPart(m_present.variance());
        if (bootstraps()) {
            figure.title = Tr::tr("Bootstrap variance");
            if (m_labels) {
                for (Line line : m_labels->curves({toVector(total)}, {Tr::tr("variance"), Role::Model})) {
                    line.series.inLegend = true;
                    figure.add(std::move(line));
                }
            } else {
                figure.layers = {Band{varianceSeries(), drawnX(), zero, total}};
            }
            figure.notes = {Tr::tr("The bias at each x cannot be shown without the true function.")};
        } else {
            const Values floor(drawnSteps, noise());
            const Decomposition sampled{drawnPart(m_present.bias2()), total};
            const Values withBias = valuesFor(corrected(sampled, m_present).bias2, [this](double bias2) {
                return noise() + (std::isnan(bias2) ? 0 : bias2);
            });
            total = sampled.total(noise());
            figure.layers = {Band{{Tr::tr("noise"), Role::Noise}, drawnX(), zero, floor},
                             Band{bias2Series(), drawnX(), floor, withBias},
                             Band{varianceSeries(), drawnX(), withBias, total},
                             Line{secret({Tr::tr("total"), Role::Test, Emphasis::Thin}), drawnX(), total}};
        }
        addProbeTo(figure);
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
        const double mean = m_present.mean()(Eigen::indexing::last, 0);
        const double truth = bootstraps() ? mean : m_present.truth()(Eigen::indexing::last);
        const double spread = 3.5 * std::sqrt(m_present.variance()(Eigen::indexing::last, 0));
        Interval range{truth - ensemble.y.range.width() / 8, truth + ensemble.y.range.width() / 8};
        range.include(Interval{mean - spread, mean + spread});
        range = padded(range, 0.06);

        Figure figure = m_plots.predictions.figure();
        const Series fits = unlisted(Tr::tr("fits"), Role::Model, Emphasis::Thin);
        const Bars bars = histogram(fits, predictions, range, m_present.size() > 300 ? 45 : 27);
        const QString others = m_labels && m_labels->coloursLabels() ? ", " + m_labels->typicalValuesText() : QString();
        figure.x = {Tr::tr("prediction at %1").arg(probe().series.name + others), range, Scale::Linear, Hold::Grow};
        figure.y = countAxis(bootstraps() ? Tr::tr("resamples") : Tr::tr("data sets"), bars);
        figure.layers = {bars, Rule{{Tr::tr("mean"), Role::Model, Emphasis::Bold}, mean, true}};
        if (showsTruth())
            figure.add(Rule{truthSeries(), truth, true});
        return figure;
    }

    Figure decompositionFigure() const {
        if (m_result.swept->size() < 2)
            return m_plots.decomposition.pendingFigure();
        const Sweep& sweep = m_result.swept->sweep();
        const Values total = m_result.swept->sampled().total(noise());
        const Decomposition sampled = corrected(m_result.swept->sampled(), *m_result.swept);
        Figure figure = sweepFigure(m_plots.decomposition, sweep);
        const Interval totals = Interval::around(total);
        figure.y =
            errorAxis(totals.empty() ? sampled.variance : total, *m_data, joined(sampled.bias2, sampled.variance));
        // A linear axis shows the parts adding up. It cannot show errors that vanish, or a peak and its far side.
        if (!totals.empty() && !passesPeak() &&
            (noise() > 0 || (bootstraps() && totals.low > roundingLevelOf(m_data->train))))
            figure.y = squeezedToHold({figure.y.label, {0, std::min(1.15 * totals.high, 3.5 * totals.low)}}, total);

        figure.layers = {sweepMarker(sweep, m_scene.model), sweepLine(bias2Series(), sweep, sampled.bias2),
                         sweepLine(varianceSeries(), sweep, sampled.variance)};
        addNoiseFloor(figure, *m_data);
        if (!bootstraps())
            figure.exportTitles = {
                Tr::tr("Bias², variance and their total with the noise, against %1").arg(sweep.over->name)};
        if (bootstraps())
            figure.title = Tr::tr("Error against complexity, by bootstrap");
        figure.add(sweepLine(plotting(measures::testError, secret({Tr::tr("total"), Role::Test, Emphasis::Bold})),
                             sweep, total));
        if (m_result.exact) {
            const Series exact = asAid(Aid::Check, secret({Tr::tr("exact"), Role::Neutral, Emphasis::Thin, 1}));
            figure.add(Lines{plotting(measures::testError, exact),
                             sweep.values,
                             {m_result.exact->bias2, m_result.exact->variance, m_result.exact->total(noise())},
                             {Tr::tr("exact bias²"), Tr::tr("exact variance"), Tr::tr("exact total")}});
        }
        return figure;
    }

    /// Whether the sweep goes well past as many parameters as there are points.
    bool passesPeak() const {
        const Sweep& sweep = m_result.swept->sweep();
        return sweep.turns(&Model::degree) &&
               std::ranges::max(sweep.values) > 1.5 * static_cast<double>(m_data->train.size());
    }

    /// Says so when the model lies well down the far side of a peak at about as many parameters as points.
    QString secondDescent(double total) const {
        if (!passesPeak() || m_result.swept->size() < 2 || m_scene.model.degree < m_data->train.size())
            return {};
        const Values totals = m_result.swept->sampled().total(noise());
        const auto peak = std::ranges::max_element(totals);
        const double degree = m_result.swept->sweep().values[peak - totals.begin()];
        if (std::abs(degree + 1 - static_cast<double>(m_data->train.size())) > 2 || !(total < *peak / 4))
            return {};
        return Tr::tr("This is double descent: the expected test error peaks at degree %1, where it is %2, and then "
                      "falls again.")
            .arg(degree)
            .arg(numberText(*peak));
    }

    /// What the many data sets add to the diagnosis of this one.
    QString acrossDataSets(const CorrectedParts& parts) const {
        const double total = parts.bias2 + parts.variance + noise();
        if (!std::isfinite(total))
            return bootstraps() && m_data->test.size() == 0
                       ? Tr::tr("Without test rows, the bootstrap can show only the variance.")
                       : QString();
        if (const QString descent = secondDescent(total); !descent.isEmpty())
            return descent;
        const double hidden = bootstraps() ? 0 : noise() - m_scene.data.noise * m_scene.data.noise;
        const double slack = negligibleError(*m_data, m_fit->reference);
        const QString mean = errorText(total, *m_data);
        const QString own = errorText(m_fit->testError, *m_data);
        if (bootstraps())
            return Tr::tr("By the bootstrap, variance makes up %1 of the expected test error.")
                .arg(percentText(total > roundingLevelOf(m_data->train) ? parts.variance / total : 0));
        if (total > 1.5 * m_fit->testError + slack)
            return Tr::tr("Your data set is lucky: its test error is %1, and the mean over all data sets is %2.")
                .arg(own, mean);
        if (m_fit->testError > 1.5 * total + slack)
            return Tr::tr("Your data set is unlucky: its test error is %1, and the mean over all data sets is %2.")
                .arg(own, mean);
        if (hidden > noise() / 2 && !hasFault(m_fit->diagnosis))
            return Tr::tr("An input that the model cannot see causes %1 of the noise.")
                .arg(percentText(hidden / noise()));
        return largerPart(parts);
    }

    /// Gives the numbers, since “low” would depend on the noise. Where the larger part is not the one that the
    /// diagnosis suggests, it says so.
    QString largerPart(const CorrectedParts& parts) const {
        const QString bias2 = errorText(parts.bias2, *m_data);
        const QString variance = errorText(parts.variance, *m_data);
        const Diagnosis diagnosis = m_fit->diagnosis;
        if (!parts.biasIsKnown)
            return Tr::tr("Over many data sets, the variance is %1.").arg(variance);
        if (bias2 == variance)
            return Tr::tr("Over many data sets, bias² and variance are both %1.").arg(variance);
        if (parts.variance > parts.bias2)
            return (diagnosis == Diagnosis::Underfitting
                        ? Tr::tr("Over many data sets, bias² is %1, but the variance is larger still, at %2.")
                        : Tr::tr("Over many data sets, the variance (%2) is larger than bias² (%1)."))
                .arg(bias2, variance);
        if (diagnosis != Diagnosis::Overfitting)
            return Tr::tr("Over many data sets, bias² (%1) is larger than the variance (%2).").arg(bias2, variance);
        return (m_scene.own<EnsembleOptions>().inputs == EnsembleInputs::Fixed
                    ? Tr::tr("Yet bias² (%1) is larger than the variance (%2). All the data sets share their inputs, "
                             "so an error that these inputs cause counts as bias.")
                    : Tr::tr("Yet over many data sets, bias² (%1) is larger than the variance (%2)."))
            .arg(bias2, variance);
    }

    std::vector<LabAction> actions() const {
        const int size = m_scene.own<EnsembleOptions>().size;
        const Edit oneMore = [](Scene& scene) {
            scene.own<EnsembleOptions>().size = std::min(scene.own<EnsembleOptions>().size + 1, maxEnsembleSize);
        };

        return {{"one-more", Tr::tr("Draw one more data set"), size < maxEnsembleSize ? oneMore : Edit()},
                {"restart", Tr::tr("Start again from two"), size > 2 ? choosing(&EnsembleOptions::size, 2) : Edit()}};
    }

    Report report() const {
        const Index rows = m_averaged.rows();
        const double sampledVariance = m_present.variance().topRows(rows).mean();
        const CorrectedParts parts = corrected(m_present.bias2().topRows(rows).mean(), sampledVariance, m_present);
        const double bias2 = parts.biasIsKnown && !std::isnan(parts.variance) ? parts.bias2 : undefined;
        const double variance = std::isnan(parts.variance) ? sampledVariance : parts.variance;
        const double total = parts.bias2 + parts.variance + noise();
        Report report{m_verdict};
        // What a part of the data sets says may not be what all of them say.
        const int wanted = m_scene.own<EnsembleOptions>().size;
        if (m_verdict && m_present.size() == wanted && (m_result.swept->size() == wanted || !passesPeak()))
            report.verdict->add(acrossDataSets(parts));
        report.scores = {
            secret({Tr::tr("Bias²"),
                    std::isnan(bias2) ? Tr::tr("unknown")
                                      : (bias2 == 0 && variance > 0 ? "≈ " : "") + errorText(bias2, *m_data),
                    Role::Bias, measures::bias2, bias2}),
            errorScore(Tr::tr("Variance"), variance, *m_data, Role::Variance, measures::variance),
            given(scoreOf(Tr::tr("Noise"), noise(), Role::Noise, measures::noise)),
            secret(errorScore(Tr::tr("Expected test MSE"), total, *m_data, Role::Test, measures::testError))};
        report.equation.start = "E(y − ŷ)² = (Eŷ − f)² + E(ŷ − Eŷ)² + σ²";
        if (bootstraps()) {
            report.scores.erase(report.scores.begin() + 2);
            report.scores.front().label = Tr::tr("Bias² + noise");
            report.equation.start = "E(y − ŷ)² = (y − Eŷ)² + E(ŷ − Eŷ)²";
        }
        report.equation.definitions = m_scene.model.fullName();
        report.hint = Tr::tr("Drag the probe or the marker");
        report.hintedPlots = {m_plots.ensemble.id, m_plots.decomposition.id};
        report.actions = actions();
        Figure ensemble = ensembleFigure();
        if (!parts.biasIsKnown)
            ensemble.addNotes({Tr::tr("The fits vary so much that %1 data sets are too few to measure the bias.")
                                   .arg(m_present.size())});
        report.figures = arranged({{0.59, {{ensemble, 0.57}, {decompositionFigure(), 0.43}}},
                                   {0.41, {{pointwiseFigure(ensemble), 0.57}, {predictionsFigure(ensemble), 0.43}}}});
        return report;
    }

    const SharedDataset& m_data = m_result.data;
    const std::optional<AlongLayout> m_labels = AlongLayout::ofLabels(*m_data);
    Matrix m_averaged = Ensemble::averagingGrid(*m_data);
    Matrix m_drawn = drawnGrid();
    Ensemble m_present{m_scene.own<EnsembleOptions>(), *m_data, {m_scene.model}, watchedGrid()};
    std::optional<Verdict> m_verdict;
    std::shared_ptr<const Assessment> m_fit;
};

} // namespace

Presentation biasVariancePresentation() {
    const BiasVariancePlots plots;
    return {{plots.ensemble, plots.pointwise, plots.decomposition, plots.predictions},
            presenting<BiasVariancePage>,
            {measures::bias2, measures::variance}};
}

} // namespace fitlab
