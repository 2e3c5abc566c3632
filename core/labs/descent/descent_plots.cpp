#include "core/labs/descent/descent_plots.h"

#include "core/figure/contours.h"
#include "core/labs/descent/descent_lab.h"
#include "core/plots/class_plot.h"
#include "core/plots/data_plot.h"
#include "core/plots/plot_parts.h"
#include "core/plots/wording.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

Series seriesOfRun(const DescentMoment& moment, const DescentRun& run) {
    const std::array names{Tr::tr("full batch"), Tr::tr("incremental"), Tr::tr("batched"), Tr::tr("stochastic")};
    const int method = static_cast<int>(run.method);
    if (moment.history.traces.size() == 1)
        return {names.at(method), Role::Model};
    return {names.at(method), Role::Category, &run == &moment.run() ? Emphasis::Normal : Emphasis::Thin, method};
}

QString vectorText(const Vector& values) {
    QStringList parts;
    for (const double value : values.head(std::min<Index>(values.size(), 4)))
        parts << numberText(value, 4);
    return "[" + parts.join(", ") + (values.size() > 4 ? ", …]" : "]");
}

QString workedGradient(const DescentMoment& moment) {
    if (moment.step == 0)
        return Tr::tr("No step has been taken yet.");
    const DescentObjective& objective = moment.history.objective;
    const Batch batch = moment.run().batches[moment.step - 1];
    const Vector before = moment.run().weights.col(moment.step - 1);
    const QString slope = objective.isLogistic() ? "(p − y)" : "2(ŷ − y)";
    const bool penalized = moment.scene.model.strength() > 0;
    const QString gradient = vectorText(objective.gradientAt(before, batch));
    if (batch.size == 1)
        return (penalized
                    ? Tr::tr("Row %1: gradient = %2·φ + the penalty’s gradient = %3 × %4 + the penalty’s gradient = %5")
                    : Tr::tr("Row %1: gradient = %2·φ = %3 × %4 = %5"))
            .arg(QString::number(batch.first + 1), slope, numberText(objective.slopesAt(before, batch)(0), 4),
                 vectorText(objective.design().row(batch.first)), gradient);
    return (penalized ? Tr::tr("Rows %1 to %2: gradient = mean of %3·φ + the penalty’s gradient = %4")
                      : Tr::tr("Rows %1 to %2: gradient = mean of %3·φ = %4"))
        .arg(QString::number(batch.first + 1), QString::number(batch.first + batch.size), slope, gradient);
}

Sample highlightedRows(const DescentMoment& moment) {
    const Batch batch = moment.step > 0 ? moment.run().batches[moment.step - 1] : Batch{};
    // When every row is in the batch, rings would say nothing.
    const Index count = batch.size == moment.data.train.size() ? 0 : std::min<Index>(batch.size, 500);
    return {moment.data.train.x.middleRows(batch.first, count), moment.data.train.y.segment(batch.first, count)};
}

Series batchSeries() {
    return {Tr::tr("this batch"), Role::Neutral, Emphasis::Bold};
}

Figure movingBoundary(const PlotInfo& info, const DescentMoment& moment) {
    const auto scoresOf = [&moment](const Vector& weights) {
        return [&moment, weights](const Matrix& x) {
            Matrix scores = Matrix::Zero(x.rows(), 2);
            scores.col(1) = moment.history.objective.features().design(x) * weights;
            return scores;
        };
    };
    ClassPlot plot(info, moment.data, 60);
    plot.addRegions(scoresOf(moment.weights()), true, Tr::tr("now"));
    if (moment.history.optimum.finite)
        plot.addBoundary(scoresOf(moment.history.optimum.weights), secret({Tr::tr("optimum"), Role::Pinned}));
    plot.addEditablePoints(moment.scene);
    if (const Sample highlight = highlightedRows(moment); highlight.size() > 0)
        plot.markPoints(highlight, batchSeries());
    plot.addNotes({workedGradient(moment)});
    return plot.take();
}

} // namespace

// The mean of a stochastic path is the full-batch path, so what it loses beyond that comes from its variance. Full
// steps can oscillate too, at the lasso's corners or near the stable rate: a recent step, or the mean of
// the recent weights, then has a lower loss.
double DescentMoment::jitter() const {
    if (run().diverged)
        return 0;
    const DescentRun& full = fullBatch ? *fullBatch : run();
    if (full.diverged)
        return searchBias();
    double steady = history.objective.valueAt(full.weights.col(step));
    if (const Index count = std::min<Index>(20, step / 4 * 2); count > 0)
        steady = std::min(steady,
                          history.objective.valueAt(full.weights.middleCols(step + 1 - count, count).rowwise().mean()));
    for (Index earlier = std::max<Index>(1, step - 20); earlier < step; ++earlier)
        steady = std::min(steady, history.objective.valueAt(full.weights.col(earlier)));
    const double excess = std::min(loss() - steady, searchBias());
    return excess > 1e-9 * history.own().loss.front() ? excess : 0;
}

Index DescentMoment::stepOf(const DescentRun& racer) const {
    if (scene.own<DescentView>().axis == DescentAxis::Steps || !scene.own<DescentView>().step)
        return std::min<Index>(scene.own<DescentView>().step.value_or(maxDescentSteps), racer.lastStep());
    return std::ranges::upper_bound(racer.examples, run().examples[step]) - racer.examples.begin() - 1;
}

Figure descentPathFigure(const PlotInfo& info, const DescentMoment& moment, const LossLandscape* landscape) {
    Figure figure = info.figure();
    const Index size = moment.run().weights.rows();
    if (!landscape) {
        figure.showsAxes = false;
        figure.notes = {{size < 2 ? Tr::tr("This needs a model with two weights.")
                                  : Tr::tr("Choose two different weights from 0 to %1.").arg(size - 1)}};
        return figure;
    }
    const int across = moment.scene.own<DescentView>().firstWeight;
    const int up = moment.scene.own<DescentView>().secondWeight;
    const auto label = [&moment](int j) { return weightName(moment.history.objective.features(), moment.data, j); };
    const Field2d& field = landscape->field;
    figure.x = {label(across), landscape->x, Scale::Linear, Hold::Never};
    figure.y = {label(up), landscape->y, Scale::Linear, Hold::Never};
    figure.equalScales = true;
    figure.exportTitles = {Tr::tr("The path of gradient descent")};
    figure.key = QStringList{Tr::tr("Each ring joins weights of equal loss.")} +
                 variablesKey(moment.scene.model.scaling, moment.history.objective.features(), moment.data);
    const Interval heights = Interval::around(field.values);
    for (const double share : {0.04, 0.09, 0.15, 0.22, 0.3, 0.39, 0.49, 0.6, 0.72, 0.85})
        figure.add(contourLine(unlisted(Tr::tr("loss contour"), Role::Training, Emphasis::Faint), field,
                               heights.at(share * share)));

    for (const DescentTrace& trace : moment.history.traces) {
        const Index shown = moment.stepOf(trace.run);
        Line path{seriesOfRun(moment, trace.run), {}, {}, shown <= 40, false};
        for (Index step = 0; step <= shown; step = step == shown ? shown + 1 : std::min(shown, step + 1 + step / 400)) {
            path.x.push_back(trace.run.weights(across, step));
            path.y.push_back(trace.run.weights(up, step));
        }
        const Points head{{path.series.name, path.series.role, Emphasis::Normal, path.series.variant, false},
                          {path.x.back()},
                          {path.y.back()}};
        figure.layers.insert(figure.layers.end(), {std::move(path), head});
    }
    if (landscape->throughOptimum) {
        const Vector& best = moment.history.optimum.weights;
        const Series optimum{Tr::tr("optimum"), Role::Neutral, Emphasis::Bold};
        figure.add(Points{.series = optimum, .x = {best(across)}, .y = {best(up)}, .hollow = true});
    }
    figure.notes.emplace();
    if (size > 2)
        *figure.notes << (landscape->throughOptimum
                              ? Tr::tr("The other weights are held at the optimum.")
                              : Tr::tr("The other weights are held fixed. The optimum lies far outside this plot."));
    figure.click = [across, up](Scene& scene, const Grab& grab) {
        Values& start = scene.own<DescentPlan>().start;
        start.resize(std::max<std::size_t>(start.size(), std::max(across, up) + 1));
        start[across] = std::clamp(roundedToDigits(grab.x, 3), -maxMagnitude, maxMagnitude);
        start[up] = std::clamp(roundedToDigits(grab.y, 3), -maxMagnitude, maxMagnitude);
    };
    return figure;
}

Figure descentModelFigure(const PlotInfo& info, const DescentMoment& moment) {
    const Dataset& data = moment.data;
    if (data.classes)
        return movingBoundary(info, moment);
    const Features& features = moment.history.objective.features();
    Monitor monitor;
    DataPlot plot(
        info, moment.scene, data, [&](const Matrix& x) { return Vector(features.design(x) * moment.weights()); },
        monitor);
    plot.addTruth();
    if (const std::optional<AlongLayout>& labels = plot.labels(); labels || plot.drawsCurves()) {
        const Matrix x = labels ? labels->grid() : Matrix(curveInputs(features, plot.span(), data.train));
        const Matrix design = features.design(x);
        const auto addCurve = [&](const Vector& weights, const Series& series) {
            labels ? plot.addLabelCurves(design * weights, series) : plot.addCurve(x, design * weights, series);
        };
        // Rounded weights cannot draw an optimum whose terms cancel.
        if (const Vector& best = moment.history.optimum.weights;
            (design.cwiseAbs() * best.cwiseAbs()).maxCoeff() < 1e12 * data.train.y.norm())
            addCurve(best, secret({Tr::tr("optimum"), Role::Pinned}));
        addCurve(moment.weights(), {Tr::tr("now"), Role::Model, Emphasis::Bold});
    }
    plot.addEditableTrainingPoints();
    const Sample highlight = highlightedRows(moment);
    if (highlight.size() > 0)
        plot.addPoints(highlight, batchSeries());
    Figure figure = plot.take();
    figure.addAside(workedGradient(moment));
    figure.exportTitles = {Tr::tr("The model at step %1 of gradient descent").arg(moment.step),
                           Tr::tr("The model during gradient descent")};
    for (Layer& layer : figure.layers) {
        if (seriesOf(layer) == batchSeries())
            std::get<Points>(layer).hollow = true;
    }
    return figure;
}

Figure descentLossFigure(const PlotInfo& info, const DescentMoment& moment) {
    const bool byExamples = moment.scene.own<DescentView>().axis == DescentAxis::Examples;
    const auto placeOf = [byExamples](const DescentRun& run, Index step) {
        return byExamples ? run.examples[step] : static_cast<double>(step);
    };
    const DescentHistory& history = moment.history;
    const bool race = history.traces.size() > 1;
    Figure figure = info.figure();
    double end = 1;
    Interval heights;
    for (const DescentTrace& trace : history.traces) {
        const Values x = valuesFor(trace.steps, [&](Index step) { return placeOf(trace.run, step); });
        end = std::max(end, x.back());
        heights.include(Interval::around(trace.loss).low);
        figure.add(Line{plotting(measures::trainError, race ? seriesOfRun(moment, trace.run) : trainingSeries()), x,
                        trace.loss});
        if (&trace == &history.own() && moment.data.test.size() > 0) {
            heights.include(Interval::around(trace.testLoss).low);
            figure.add(Line{
                plotting(measures::testError, secret({Tr::tr("test"), Role::Test, Emphasis::Normal, race ? 1 : 0})), x,
                trace.testLoss});
        }
    }
    const double start = std::max(history.own().loss.front(), 1e-200);
    figure.add(Rule{{Tr::tr("optimum"), Role::Noise}, history.optimum.value});
    heights.include(std::max(history.optimum.value, heights.low / 10));
    const QString across = byExamples ? Tr::tr("examples seen") : Tr::tr("steps");
    figure.x = {across, {-0.2, 1.1 * end}, Scale::SignedLog, Hold::Grow, true, 2};
    figure.y = {Tr::tr("mean loss"),
                {std::clamp(heights.low / 1.6, 1e-6 * start, start / 1.6), start * (moment.run().diverged ? 100 : 2)},
                Scale::Log};

    figure.y = squeezedToHold(
        figure.y, moment.run().diverged ? history.own().testLoss
                                        : joined(history.own().testLoss, {Interval::around(history.own().loss).high}));

    const double perStep = byExamples && moment.run().lastStep() > 0
                               ? moment.run().examples.back() / static_cast<double>(moment.run().lastStep())
                               : 1;
    const auto scrub = [perStep](Scene& scene, const Grab& grab) {
        scene.own<DescentView>().step = qRound(std::clamp(grab.x / perStep, 0.0, 1.0 * scene.own<DescentPlan>().steps));
    };
    const double now = placeOf(moment.run(), moment.step);
    figure.add(Rule{unlisted(numberText(now, 7), Role::Model), now, true, scrub});
    return figure;
}

Figure descentGapsFigure(const PlotInfo& info, const DescentMoment& moment) {
    const DescentOptimum& optimum = moment.history.optimum;
    const bool known = !std::isnan(optimum.representationBias);
    const double jitter = moment.jitter();
    std::vector<std::pair<Series, double>> parts{
        {{moment.run().diverged ? Tr::tr("diverging") : Tr::tr("stopping early"), Role::Model},
         moment.searchBias() - jitter},
        {secret({known ? Tr::tr("the basis") : Tr::tr("basis and noise"), Role::Bias}),
         known ? optimum.representationBias : optimum.value}};
    if (!moment.run().diverged && (moment.fullBatch || jitter > 0))
        parts.emplace(parts.begin() + 1, Series{Tr::tr("jitter"), Role::Variance}, jitter);
    Figure figure = barsOfParts(info, Tr::tr("error from"), optimum.value, parts);
    figure.y.label = Tr::tr("mean loss");
    // A narrow axis has no room for three names.
    figure.showsLegend = parts.size() > 2;
    return figure;
}

Figure descentCostFigure(const PlotInfo& info, const DescentMoment& moment) {
    const auto rows = static_cast<double>(moment.data.train.size());
    const auto size = static_cast<double>(moment.run().weights.rows());
    const bool closed = !moment.history.objective.isLogistic();
    Figure figure = barsOfParts(
        info, Tr::tr("method"), 1,
        {{{Tr::tr("descent"), Role::Model}, moment.run().examples[moment.step] * size},
         {{closed ? Tr::tr("formula") : Tr::tr("Newton step"), Role::Pinned}, (rows + size) * size * size}});
    figure.y.label = Tr::tr("operations");
    return figure;
}

Equation descentUpdate(const DescentMoment& moment) {
    const DescentObjective& objective = moment.history.objective;
    const Vector now = moment.weights();
    Equation equation{{}, {}, equationOf(objective.features(), now, moment.data).definitions};
    if (equation.definitions.isEmpty())
        equation.definitions = Tr::tr("inputs not rescaled");
    const Vector before = moment.run().weights.col(std::max<Index>(0, moment.step - 1));
    const Vector gradient =
        moment.step > 0 ? objective.gradientAt(before, moment.run().batches[moment.step - 1]) : Vector();
    for (int j = 0; j < now.size(); ++j) {
        QString text = "w" + subscript(j) + " = ";
        if (moment.step > 0)
            text += QString("%1 − %2 × (%3) = ")
                        .arg(numberText(before(j), 4), numberText(moment.scene.own<DescentPlan>().rate, 4),
                             numberText(gradient(j), 4));
        equation.terms.push_back({text + numberText(now(j), 4) + ";", j});
    }
    return equation;
}

} // namespace fitlab
