#include "core/labs/learning_curves/learning_curves_lab.h"
#include "core/models/basis.h"
#include "core/plots/class_plot.h"
#include "core/plots/data_plot.h"
#include "core/plots/fit_notes.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/resampling/learning_curve.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct LearningPlots {
    PlotInfo curve{"learning-curve", Tr::tr("Error against training size"),
                   Tr::tr("The mean error when the model trains on random subsets of each size. The bands hold "
                          "the middle 80% of the subsets. Training error rises because more points are harder to "
                          "match.\n\nTry raising N, and see whether the gap closes.")};
    PlotInfo fit{"fit-at-size", Tr::tr("The fit at one size"),
                 Tr::tr("The model trained on one subset of the size at the marker.\n\nTry dragging the marker from "
                        "left to right, and watch the fit settle.")};
};

Values quantileOfRows(const MatrixView& errors, double share) {
    Values quantiles;
    for (const auto& row : errors.rowwise()) {
        Values sorted = toList(row);
        std::ranges::replace_if(sorted, [](double value) { return std::isnan(value); }, infinity);
        std::ranges::sort(sorted);
        quantiles.push_back(sorted[std::lround(share * static_cast<double>(sorted.size() - 1))]);
    }
    return quantiles;
}

Verdict verdictOfDiagnosis(std::optional<Diagnosis> diagnosis, const Model& model, bool floorIsKnown) {
    if (!diagnosis)
        return {Role::Neutral, Tr::tr("No diagnosis"),
                Tr::tr("It needs a test error. Hold out some rows for testing.")};
    const bool bumps = model.basis->hasCentres;
    const bool penalized = model.strength() > 0;
    const QString floor = floorIsKnown ? Tr::tr("the noise floor") : Tr::tr("the best that this basis reaches");
    if (diagnosis == Diagnosis::Underfitting) {
        const QString cure = bumps ? Tr::tr("more centres or another γ") : Tr::tr("a higher degree");
        return {Role::Bias, Tr::tr("Underfitting"),
                Tr::tr("Both errors stay above %1, so more data will not help. Try %2.")
                    .arg(floor, penalized ? Tr::tr("a smaller λ, or %1").arg(cure) : cure)};
    }
    if (diagnosis == Diagnosis::Overfitting)
        return {Role::Test, Tr::tr("Overfitting"),
                Tr::tr("A gap remains between the errors. Try more data, %1, or %2.")
                    .arg(bumps ? Tr::tr("a smaller γ") : Tr::tr("a lower degree"),
                         penalized ? Tr::tr("a larger λ") : Tr::tr("a penalty"))};
    return {Role::Truth, Tr::tr("Good fit"),
            Tr::tr("Test error is close to %1. There is little left to gain.").arg(floor)};
}

class LearningPage {
public:
    LearningPage(const Scene& scene, Evaluation& run)
        : m_scene(scene), m_run(run), m_result(scene, run),
          m_marked(std::min<Index>(scene.own<LearningOptions>().marker.value_or(maxRows), m_data->train.size())) {}

    Report evaluate() {
        drawMarkedFit();
        m_run.offerPreview([this] { return report(); });
        m_result.refine(m_scene, m_run);
        m_verdict = verdictOfDiagnosis(m_result.diagnosis, m_scene.model, m_data->noiseFloor.has_value());
        return report();
    }

private:
    void drawMarkedFit() {
        const std::vector<Index> order = learningOrder(m_scene.seed, 0, m_data->train.size());
        Dataset subset = *m_data;
        subset.train = m_data->train.subset(std::span(order).first(m_marked));
        subset.classes ? drawClassifier(subset) : drawRegression(subset);
        m_fitFigure.title = Tr::tr("The fit to %1 of the %2 points").arg(m_marked).arg(m_data->train.size());
    }

    static QString subsetNote(double train, double test, const Dataset& subset) {
        return Tr::tr("On this subset: training error %1, test error %2.")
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
        plot.addPoints(subset.train, {Tr::tr("training"), Role::Training});
        plot.addCurve(fit.fits, {m_scene.model.name(), Role::Model, Emphasis::Bold});
        m_fitFigure = plot.take();
        m_equation = equationOf(fit.fits.features(), fit.weights, *m_data);
    }

    Figure curveFigure() const {
        if (m_result.curve->repeats() == 0)
            return m_plots.curve.pendingFigure();
        const Values sizes(m_result.curve->sizes().begin(), m_result.curve->sizes().end());
        const bool tested = m_data->test.size() > 0;
        Figure figure = m_plots.curve.figure();
        const double first = std::min(sizes.front(), static_cast<double>(m_marked));
        figure.x = {Tr::tr("training points"), {first / 1.12, sizes.back() * 1.12}, Scale::Log, Hold::Grow, true};
        figure.y = errorAxis(tested ? m_result.whole.test[0] : m_result.whole.train[0], *m_data);
        const auto move = [rows = sizes.back()](Scene& scene, const Grab& grab) {
            scene.own<LearningOptions>().marker =
                grab.x > rows - 0.5 ? std::nullopt : std::optional(qRound(std::max(grab.x, 1.0)));
        };
        const Series marker = unlisted(QString::number(m_marked), Role::Model);
        figure.layers.emplace_back(Rule{marker, static_cast<double>(m_marked), true, move});
        addNoiseFloor(figure, *m_data);
        const auto addErrors = [&](const QString& name, Role role, const MatrixView& errors) {
            const Series spread = unlisted(Tr::tr("%1, middle 80%").arg(name), role, Emphasis::Faint);
            figure.layers.emplace_back(Band{spread, sizes, quantileOfRows(errors, 0.1), quantileOfRows(errors, 0.9)});
            figure.layers.emplace_back(
                Line{{name, role, Emphasis::Bold}, sizes, toList(errors.rowwise().mean()), sizes.size() <= 40});
        };
        addErrors(Tr::tr("training"), Role::Training, m_result.curve->trainErrors());
        if (tested)
            addErrors(Tr::tr("test"), Role::Test, m_result.curve->testErrors());
        return figure;
    }

    Report report() const {
        return {m_verdict,
                errorScores(m_result.whole.train[0], m_result.whole.test[0], *m_data),
                m_data->classes ? arranged({{1, {{curveFigure(), 1}, {m_fitFigure, 1}}}})
                                : arranged({{0.56, {{curveFigure(), 1}}}, {0.44, {{m_fitFigure, 1}}}}),
                m_equation,
                Tr::tr("Drag the marker to see the fit at another size"),
                {},
                {errorReading(Measure::FirstTrainError,
                              m_result.curve->repeats() > 0 ? m_result.curve->trainErrors().row(0).mean() : undefined,
                              *m_data)}};
    }

    const LearningPlots m_plots;
    const Scene& m_scene;
    Evaluation& m_run;
    LearningResult m_result;
    const SharedDataset& m_data = m_result.data;
    Index m_marked;
    std::optional<Verdict> m_verdict;
    Figure m_fitFigure;
    Equation m_equation;
};

} // namespace

std::vector<PlotInfo> learningPlots() {
    const LearningPlots plots;
    return {plots.curve, plots.fit};
}

Report presentLearning(const Scene& scene, Evaluation& run) {
    return LearningPage(scene, run).evaluate();
}

} // namespace fitlab
