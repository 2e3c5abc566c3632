#include "core/labs/learning_curves/learning_curves_lab.h"
#include "core/plots/class_plot.h"
#include "core/plots/data_plot.h"
#include "core/plots/fit_notes.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct LearningPlots {
    PlotInfo curve{
        "learning-curve", Tr::tr("Error against training size"),
        Tr::tr("The mean error when the model trains on random subsets of each size. The bands hold the middle 80% of "
               "the subsets. Training error rises because more points are harder to match. In the shaded part the "
               "curves go on, with new points added to yours. Groups join a subset one by one, and a forecast has one "
               "subset of each size: the latest rows.\n\nTry degree 1, and see whether more points help.")};
    PlotInfo fit{"fit-at-size", Tr::tr("The fit at one size"),
                 Tr::tr("The model trained on one subset of the size at the marker.\n\nTry dragging the marker from "
                        "left to right, and watch the fit settle.")};
};

Values quantileOfRows(const MatrixView& errors, double share) {
    return valuesFor(errors.rowwise(), [share](const auto& row) {
        Values sorted = toList(row);
        std::ranges::replace_if(sorted, [](double value) { return std::isnan(value); }, infinity);
        std::ranges::sort(sorted);
        return sorted[std::lround(share * static_cast<double>(sorted.size() - 1))];
    });
}

/// The curve up to N and the one beyond it each have a minimum, and these can be decades apart.
Axis axisForBoth(const Values& own, const Values& ahead, const Values& training, const Dataset& data) {
    const Values both = joined(own, ahead);
    Axis axis = errorAxis(both, data, training);
    const double top = 10 * std::max(Interval::around(own).low, Interval::around(ahead).low);
    if (axis.scale == Scale::Linear || axis.plain.empty() || top <= axis.plain.high ||
        top > 2e3 * Interval::around(both).low)
        return axis;
    axis.range = {axis.plain.low, top};
    axis.plain = {};
    return squeezedToHold(axis, both);
}

/// Whether more data would help, from what it did.
QString outlook(const Forecast& ahead, const Assessment& fit, const Dataset& data) {
    if (ahead.sizes.empty() || !hasFault(fit.diagnosis))
        return {};
    const double later = ahead.test.back();
    const qint64 points = std::llround(ahead.sizes.back());
    QString sentence = Tr::tr("More data would help, but not remove all the avoidable error: with %Ln points the test "
                              "error would be about %1.",
                              nullptr, points);
    if (!std::isfinite(later) || !(later < fit.testError))
        sentence =
            Tr::tr("More data would not help: with %Ln points the test error would be about %1.", nullptr, points);
    else if (later >= 0.9 * fit.testError)
        sentence =
            Tr::tr("More data would hardly help: with %Ln points the test error would be about %1.", nullptr, points);
    else if (later <= nearFloor * fit.reference.floor + negligibleError(data, fit.reference))
        sentence = Tr::tr("More data would help: with %Ln points the test error would be about %1.", nullptr, points);
    return sentence.arg(errorText(later, data));
}

class LearningPage : public LabPage<LearningPlots, LearningResult> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        drawMarkedFit();
        if (m_run.skips(m_plots.curve))
            return report();
        m_run.offerPreview([this] { return report(); });
        m_result.refine(m_scene, m_run);
        m_ahead = *m_run.cached<forecastOf>(m_scene.model, m_data);
        m_verdict = verdictOnFit(m_scene, m_data, m_run);
        m_verdict->add(outlook(m_ahead, *m_result.fit, *m_data));
        return report();
    }

private:
    void drawMarkedFit() {
        const std::vector<Index> order = learningOrder(*m_data, 0);
        const Dataset subset = m_data->subset(std::span(order).first(m_marked));
        subset.classes ? drawClassifier(subset) : drawRegression(subset);
        const QString ofSome =
            isInTime() ? Tr::tr("The fit to the last %1 of the %n training points", nullptr, m_data->train.size())
                       : Tr::tr("The fit to %1 of the %n points", nullptr, m_data->train.size());
        m_fitFigure.title =
            m_marked == m_data->train.size() ? Tr::tr("The fit to all the points") : ofSome.arg(m_marked);
    }

    bool isInTime() const { return m_data->unit() == Unit::Time; }

    static QString subsetNote(double train, double test, const Dataset& subset) {
        if (subset.test.size() == 0)
            return Tr::tr("For this fit the training error is %1.").arg(errorText(train, subset));
        return Tr::tr("For this fit the training error is %1, and the test error is %2.")
            .arg(errorText(train, subset), errorText(test, subset));
    }

    void drawClassifier(const Dataset& subset) {
        const Classifier classifier(m_scene.model, *subset.classes, subset.inputsOf(subset.train), subset.train.y,
                                    m_run);
        const auto errorOn = [&](const Sample& sample) {
            return classifier.assess(sample, m_run).under(subset.classes->measure);
        };
        ClassPlot plot = plotOfClassifier(m_plots.fit, *m_data, classifier, m_run);
        plot.addNotes(QStringList{subsetNote(errorOn(subset.train), errorOn(subset.test), subset)} +
                      classifierNotes(classifier, m_scene.model, subset));
        if (m_scene.show.test)
            plot.addPoints(subset.test, Emphasis::Faint, false);
        plot.addPoints(subset.train, Emphasis::Normal);
        m_fitFigure = plot.take();
    }

    void drawRegression(const Dataset& subset) {
        const FitResult fit = analyseFit(m_scene.model, subset, m_run);
        DataPlot plot(m_plots.fit, m_scene, *m_data, fit.fits, m_run);
        plot.addNotes({subsetNote(fit.train.meanSquared, fit.testError, subset)});
        plot.addNotes(fitNotes(fit));
        plot.addBackground();
        plot.addPoints(subset.train, trainingSeries());
        plot.addCurve(fit.fits, {Phrase::tr("model"), Role::Model, Emphasis::Bold});
        m_fitFigure = plot.take();
        m_equation = equationOf(fit, *m_data);
    }

    Figure curveFigure() const {
        if (!m_verdict && (m_data->draw || m_result.curve->repeats() == 0))
            return m_plots.curve.pendingFigure();
        const Values sizes(m_result.curve->sizes().begin(), m_result.curve->sizes().end());
        const bool tested = m_data->test.size() > 0;
        Figure figure = m_plots.curve.figure();
        const double first = std::min(sizes.front(), static_cast<double>(m_marked));
        figure.x = {Tr::tr("training points"),
                    {first / 1.12, (m_ahead.sizes.empty() ? sizes : m_ahead.sizes).back() * 1.12},
                    Scale::Log,
                    Hold::Grow,
                    true};
        const Values heldOut =
            toList((tested ? m_result.curve->testErrors() : m_result.curve->trainErrors()).rowwise().mean());
        figure.y = axisForBoth(heldOut, m_ahead.test,
                               joined(toList(m_result.curve->trainErrors().rowwise().mean()), m_ahead.train), *m_data);
        const auto move = [rows = sizes.back()](Scene& scene, const Grab& grab) {
            scene.own<LearningOptions>().marker =
                grab.x > rows - 0.5 ? std::nullopt : std::optional(qRound(std::max(grab.x, 1.0)));
        };
        const Series own = unlisted(Phrase::tr("your %n points", nullptr, m_data->train.size()), Role::Model);
        const bool marksOwn = m_marked == m_data->train.size();
        if (!marksOwn)
            figure.add(Rule{{own.name, Role::Neutral, Emphasis::Thin}, sizes.back(), true});
        //: %1 is a model, such as “degree 3” or “cubic spline, 4 knots”.
        figure.exportTitles = {Tr::tr("Learning curves of %1").arg(m_scene.model.name()), Tr::tr("Learning curves")};
        if (isInTime())
            figure.x.label = Tr::tr("training points, back from the latest");
        else
            figure.key = {
                Tr::tr("Each line is a mean over many training sets, and its band holds the middle 80% of them.")};
        const Series marker = marksOwn ? own : unlisted(QString::number(m_marked), Role::Model);
        figure.add(Rule{marker, static_cast<double>(m_marked), true, move});
        addNoiseFloor(figure, *m_data);
        const auto addErrors = [&](const Series& mean, const MatrixView& errors, const Values& ahead) {
            Series spread = mean;
            //: %1 is the name of a curve, such as “test”.
            spread.name = Phrase::tr("%1, middle 80%").arg(mean.name);
            spread.emphasis = Emphasis::Faint;
            spread.inLegend = false;
            if (!isInTime())
                figure.add(Band{spread, sizes, quantileOfRows(errors, 0.1), quantileOfRows(errors, 0.9)});
            // The forecast begins where the curve ends.
            const auto beyond = [](const Values& all) {
                return Values(all.begin() + (all.empty() ? 0 : 1), all.end());
            };
            figure.add(Line{mean, joined(sizes, beyond(m_ahead.sizes)),
                            withoutRoundingDust(joined(toList(errors.rowwise().mean()), beyond(ahead)), *m_data),
                            sizes.size() <= 40});
        };
        if (!m_ahead.sizes.empty())
            figure.add(Band{{Phrase::tr("with more points"), Role::Pinned, Emphasis::Faint},
                            {sizes.back(), figure.x.range.high},
                            Values(2, figure.y.range.low),
                            Values(2, figure.y.range.high)});
        addErrors(plotting(measures::trainError, trainingSeries(Emphasis::Bold)), m_result.curve->trainErrors(),
                  m_ahead.train);
        if (tested)
            addErrors(plotting(measures::testError, testSeries(Emphasis::Bold)), m_result.curve->testErrors(),
                      m_ahead.test);
        return figure;
    }

    Report report() const {
        return {m_verdict,
                errorScores(m_result.whole.train[0], m_result.whole.test[0], *m_data),
                m_data->classes ? arranged({{1, {{curveFigure(), 1.5}, {m_fitFigure, 1}}}})
                                : arranged({{0.56, {{curveFigure(), 1}}}, {0.44, {{m_fitFigure, 1}}}}),
                m_equation,
                Tr::tr("Drag the marker to see the fit at another size"),
                {},
                {errorReading(measures::firstTrainError,
                              m_result.curve->repeats() > 0 ? m_result.curve->trainErrors().row(0).mean() : undefined,
                              *m_data)}};
    }

    const SharedDataset& m_data = m_result.data;
    Index m_marked = std::min<Index>(m_scene.own<LearningOptions>().marker.value_or(maxRows), m_data->train.size());
    Forecast m_ahead;
    std::optional<Verdict> m_verdict;
    Figure m_fitFigure;
    Equation m_equation;
};

} // namespace

Presentation learningPresentation() {
    const LearningPlots plots;
    // Marking reads the scores from the first plot alone, and the fit is much quicker than the curve.
    return {{plots.fit, plots.curve}, presenting<LearningPage>, {measures::firstTrainError}};
}

} // namespace fitlab
