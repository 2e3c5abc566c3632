#include "core/figure/pin_series.h"
#include "core/labs/fit/along_view.h"
#include "core/labs/fit/elephant.h"
#include "core/labs/fit/fit_lab.h"
#include "core/labs/fit/guess.h"
#include "core/labs/fit/prediction.h"
#include "core/labs/fit/search_errors.h"
#include "core/labs/working/working_lab.h"
#include "core/models/bases/spline.h"
#include "core/plots/data_plot.h"
#include "core/plots/feature_plots.h"
#include "core/plots/fit_notes.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/pins.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct FitPlots {
    PlotInfo fit{"fit", Tr::tr("The fit"),
                 Tr::tr("The training points, and the model ŷ = Σ wⱼ·φⱼ(x) whose weights make the loss on them "
                        "smallest. The fit never sees the test points.\n\nTry dragging one point at a high degree, and "
                        "watch the far end of the curve.")};
    PlotInfo errors{
        "errors", Tr::tr("Error against complexity"),
        Tr::tr(
            "The mean squared error (MSE) of each model: the mean of (y − ŷ)². A more flexible model matches the "
            "training points better, but the test error often makes a U. Far from its bottom the axis is squeezed, so "
            "that every model is in view.\n\nTry dragging the marker."),
        choosing(&GuessOptions::active, false)};
    PlotInfo weights{
        "weights", Tr::tr("Weights"),
        Tr::tr(
            "The weight, or coefficient, wⱼ of each feature. Huge weights of opposite sign are a mark of overfitting; "
            "the axis turns logarithmic to hold them.\n\nTry hovering over a bar to find its term."),
        [](Scene& scene) { scene.own<PredictionOptions>().at.clear(); }};
    PlotInfo terms{"weighted-features", Tr::tr("Weighted features"),
                   Tr::tr("Each feature times its weight, wⱼ·φⱼ(x). With the intercept they add up to the fit.\n\nTry "
                          "a basis with centres, and change γ."),
                   choosing(&FitView::weightedFeatures, true)};
    PlotInfo probe{"features", Tr::tr("Features"),
                   Tr::tr("The features before any weighting. The model sees an input x only as the list φ(x).\n\nTry "
                          "dragging the probe away from every centre."),
                   choosing(&FitView::probe, true)};
    PlotInfo scores{
        "scores", Tr::tr("Scores"),
        Tr::tr("The errors of the present fit and the pinned ones, with the lowest of each column in bold. MSE is the "
               "mean squared error, and MAE the mean absolute error.\n\nTry "
               "pinning a fit and changing the degree or the loss."),
        [](Scene& scene) { scene.own<FitView>().losses = scene.own<FitView>().losses || scene.pins.empty(); }};
    PlotInfo predictions{"prediction-table", Tr::tr("Predictions"),
                         Tr::tr("What the fit predicts at the inputs that you name. The confidence interval is for the "
                                "mean of y there, and the prediction interval is for one new point. Both assume that "
                                "the model is right and the noise Gaussian.\n\nTry a place beyond the data."),
                         [](Scene& scene) {
                             if (PointList& places = scene.own<PredictionOptions>().at; places.empty())
                                 places.emplace_back(inputCount(scene), 0.0);
                         }};
    PlotInfo search{
        "search-errors", Tr::tr("Two errors"),
        Tr::tr(
            "A tree adds one cut at a time and never moves it, so it can miss the best cuts. That error, or search "
            "bias, is the first bar. The second, or representation bias, is what even the best cuts leave of the true "
            "function. Both are measured at the training points, with no penalty.\n\nTry other numbers of knots."),
        [](Scene& scene) {
            scene.own<FitView>().search = true;
            if (!scene.model.searches()) {
                scene.model.basis = splineBasis();
                scene.model.splineDegree = 0;
                scene.model.knots = Knots::Greedy;
            }
        }};
};

class FitPage : public LabPage<FitPlots, FitLabResult> {
public:
    FitPage(const Scene& scene, Evaluation& run) : LabPage(scene, run) {
        for (const Model& pin : scene.pins) {
            if (const auto fit = pinnedFitOf(pin, m_data, run))
                m_pinned.push_back(*fit);
            else
                m_pinNotes << Tr::tr("A pinned model (%1) cannot be used on this data.").arg(pin.name());
        }
        if (!scene.own<PredictionOptions>().at.empty())
            m_prediction.emplace(scene, run);
        if (scene.own<FitView>().search && scene.model.searches())
            m_search = run.made<SearchErrors>(scene.model, m_data);
        if (scene.own<GuessOptions>().active)
            m_guess = guessOf(scene, *m_fit, *m_data, run);
    }

    Report evaluate() {
        m_report.scores = errorScores(m_fit->train.meanSquared, m_fit->testError, *m_data);
        m_report.equation = m_guess ? equationOf(features(), m_guess->weights, *m_data) : equationOf(*m_fit, *m_data);
        if (!m_scene.pins.empty())
            m_report.actions = {{"unpin", Tr::tr("Remove the pinned fits"), [](Scene& scene) { scene.pins.clear(); }}};
        if (m_scene.data.table && !m_guess)
            m_report.actions.push_back(summaryAction());
        drawFitAndItsParts();
        if (m_guess) {
            makeWeightsDraggable(m_weights, m_scene, *m_fit);
            reportGuess(m_report, m_scene, *m_guess, *m_fit);
            return withFigures(std::nullopt);
        }
        if (m_run.skips(m_plots.errors))
            return withFigures(m_plots.errors.pendingFigure());
        m_run.offerPreview([this] { return withFigures(m_plots.errors.pendingFigure()); });
        const Sweep sweep = sweepOf(m_scene, m_data, m_run);
        const auto errors = errorsOf(sweep, m_data, m_run);
        addReadings(sweep, errors);
        const Figure curves = errorFigure(m_plots.errors, sweep, errors, m_scene.model, *m_data);
        m_run.offerPreview([&] { return withFigures(curves); });
        Verdict verdict = verdictOnFit(m_scene, m_data, m_run);
        if (m_search)
            verdict.add(m_search->sentence(*m_data));
        m_report.verdict = compareLosses().value_or(verdict);
        return withFigures(curves);
    }

private:
    const Features& features() const { return m_fit->fits.features(); }
    const Vector& shownWeights() const { return m_guess ? m_guess->weights : m_fit->weights; }
    bool showsOptimum() const { return !m_guess || m_scene.own<GuessOptions>().optimumShown; }

    void addReadings(const Sweep& sweep, const SweepErrors& errors) {
        std::vector<Reading>& readings = m_report.readings;
        readings = {plainReading(measures::largestWeight, m_fit->weights.cwiseAbs().maxCoeff())};
        if (const Hyperparameter* hyperparameter = m_scene.model.hyperparameters().front(); hyperparameter->width)
            readings.push_back(
                plainReading(measures::bumpWidth, features().scales().front().unit *
                                                      hyperparameter->width(hyperparameter->valueIn(m_scene.model))));
        if (const auto best = bestStep(sweep, errors.test, roundingLevelOf(m_data->train))) {
            readings.push_back(plainReading(measures::best, sweep.values[*best]));
            readings.push_back(errorReading(measures::bestTestError, errors.test[*best], *m_data));
        }
        if (m_search)
            readings.push_back(errorReading(measures::searchError, m_search->ofSearch(*m_data), *m_data));
        if (m_prediction) {
            readings.push_back(plainReading(measures::confidenceWidth, m_prediction->predictions.confidence(0)));
            readings.push_back(plainReading(measures::bandWidth, m_prediction->predictions.prediction(0)));
        }
        if (!m_pinned.empty()) {
            readings.push_back(errorReading(measures::pinnedTrainError, m_pinned.front().train.meanSquared, *m_data));
            readings.push_back(errorReading(measures::pinnedTestError, m_pinned.front().testError, *m_data));
        }
    }

    Series presentSeries() const {
        return {distinctName(m_scene.model, m_scene, m_scene.own<FitView>().losses), Role::Model, Emphasis::Bold};
    }

    Series pinnedSeries(std::size_t pin) const {
        return pinSeries(distinctName(m_pinned[pin].model, m_scene, m_scene.own<FitView>().losses), pin);
    }

    /// The curve of the weights on show, for one input.
    Line shownCurve() const {
        const Vector x = m_result.curve.x;
        if (m_guess)
            return {{Tr::tr("yours"), Role::Guess, Emphasis::Bold},
                    toList(x),
                    toList(Vector(features().design(x) * m_guess->weights))};
        return {presentSeries(), toList(x), toList(m_result.curve.y)};
    }

    void drawFitAndItsParts() {
        const auto& show = m_scene.own<FitView>();
        DataPlot plot(m_plots.fit, m_scene, *m_data, m_fit->fits, m_run);
        plot.addNotes(m_pinNotes + (showsOptimum() ? fitNotes(*m_fit) : QStringList()));
        reachBeyond(plot, m_scene, *m_data, m_prediction ? &*m_prediction : nullptr);
        if (showsOptimum())
            addIntervals(plot, m_scene, *m_fit, *m_data, presentSeries(), false, m_run);
        for (std::size_t pin = 0; pin < m_pinned.size(); ++pin)
            addIntervals(plot, m_scene, m_pinned[pin], *m_data, pinnedSeries(pin), true, m_run);
        plot.addBackground();
        if (show.squares || show.residuals)
            plot.addResiduals(m_guess ? m_guess->fitted : m_fit->fitted,
                              show.squares ? Gaps::Form::Squares : Gaps::Form::Strokes);
        for (std::size_t pin = 0; pin < m_pinned.size(); ++pin)
            plot.addCurve(m_pinned[pin].fits, pinnedSeries(pin));
        if (m_search) {
            const FitResult& other = m_scene.model.knots == Knots::Best ? m_search->greedy : m_search->best;
            plot.addCurve(other.fits, pinSeries(other.model.name(), m_pinned.size()));
            m_extras.push_back(m_search->figure(m_plots.search, *m_data));
        }
        if (m_guess && showsOptimum())
            plot.addCurve(m_fit->fits, presentSeries());
        Line curve;
        if (plot.drawsCurves()) {
            curve = shownCurve();
            plot.addCurve(toVector(curve.x), toVector(curve.y), curve.series);
        }
        plot.addEditableTrainingPoints();
        plot.addHandles(features());
        m_report.hint = plot.hint();
        m_main = plot.take();
        drawAlongInputs();
        if (!m_guess)
            m_main.exportTitles = titlesOfFit(m_scene.model, *m_data, !m_pinned.empty() || m_search);
        if (m_prediction && showsOptimum()) {
            if (plot.drawsCurves())
                markPredictions(m_main, *m_prediction, plot.span());
            m_predictionTable = predictionTable(m_plots.predictions, m_scene, *m_prediction);
        }

        m_weights = weightsFigure(m_plots.weights, features(), shownWeights(), *m_data);
        if (!m_weights.x.names.empty())
            m_weights.key = variablesKey(m_scene.model.scaling, features(), *m_data);
        if (show.weightedFeatures && plot.drawsCurves())
            m_extras.push_back(
                weightedFeaturesFigure(m_plots.terms, features(), shownWeights(), *m_data, curve, m_main));
        if (show.probe && plot.drawsCurves()) {
            addProbe(m_main, m_scene, plot.span());
            m_extras.push_back(probeFigure(m_plots.probe, m_scene, features(), *m_data, plot.span()));
        }
        if ((show.losses || !m_scene.pins.empty()) && showsOptimum())
            m_extras.push_back(scoresFigure());
    }

    void drawAlongInputs() {
        const auto drawn = [this](const Series& series, const Fits& fits) {
            return DrawnFit{series, [this, &fits](const Matrix& x) { return Vector(fits.predict(x, m_run)); }};
        };
        AlongPlot plot{alongColumn(m_scene), {}, m_scene.show.test};
        for (std::size_t pin = 0; pin < m_pinned.size(); ++pin)
            plot.fits.push_back(drawn(pinnedSeries(pin), m_pinned[pin].fits));
        if (showsOptimum())
            plot.fits.push_back(drawn(presentSeries(), m_fit->fits));
        if (m_guess)
            plot.fits.push_back({{Tr::tr("yours"), Role::Guess, Emphasis::Bold},
                                 [this](const Matrix& x) { return Vector(features().design(x) * m_guess->weights); }});
        if (const auto& show = m_scene.own<FitView>(); show.squares || show.residuals)
            plot.residuals = show.squares ? Gaps::Form::Squares : Gaps::Form::Strokes;
        if (m_scene.own<AlongOptions>().shown)
            m_extras.push_back(alongFigure(alongPlotInfo(), *m_data, plot));
        if (const auto column = columnThatShowsAll(*m_data)) {
            plot.column = *column;
            m_main = alongFigure(m_plots.fit, *m_data, plot);
            *m_main.notes << (showsOptimum() ? fitNotes(*m_fit) : QStringList());
            m_report.hint = Tr::tr("Wheel zooms · double-click resets");
        }
    }

    /// For fits that differ in nothing but their loss.
    std::optional<Verdict> compareLosses() const {
        const auto differsInLoss = [this](const FitResult& pin) {
            Model same = pin.model;
            same.loss = m_scene.model.loss;
            return same == m_scene.model && pin.model.loss != same.loss;
        };
        if (!m_scene.own<FitView>().losses || m_pinned.empty() || !std::ranges::all_of(m_pinned, differsInLoss))
            return std::nullopt;
        const auto eachWins = [this](const FitResult& pin) {
            return pin.train.under(pin.model.loss) < m_fit->train.under(pin.model.loss) &&
                   m_fit->train.under(m_scene.model.loss) < pin.train.under(m_scene.model.loss);
        };
        if (!std::ranges::all_of(m_pinned, eachWins))
            return std::nullopt;
        return Verdict{
            Role::Model, Tr::tr("Each is best by its own measure"),
            Tr::tr("The fits differ only in their loss, and each has the lowest value of the loss that it minimizes.")};
    }

    Figure scoresFigure() const {
        const bool everyLoss = m_scene.own<FitView>().losses;
        ScoreTable table;
        table.columns = everyLoss ? QStringList{Tr::tr("MSE"), Tr::tr("MAE"), Tr::tr("worst case")}
                                  : QStringList{Tr::tr("training MSE"), Tr::tr("test MSE")};
        const auto addRow = [&](const Series& series, const FitResult& fit) {
            const bool exact = fit.train.meanSquared <= roundingLevelOf(m_data->train);
            const LossScores train = exact ? LossScores{} : fit.train;
            table.rows.push_back({series, everyLoss ? Values{train.meanSquared, train.meanAbsolute, train.worst}
                                                    : Values{train.meanSquared, fit.testError}});
        };
        addRow(presentSeries(), *m_fit);
        for (std::size_t pin = 0; pin < m_pinned.size(); ++pin)
            addRow(pinnedSeries(pin), m_pinned[pin]);
        Figure figure = m_plots.scores.figure();
        if (everyLoss)
            figure.title = Tr::tr("Training error by each measure");
        figure.table = std::move(table);
        return figure;
    }

    /// The fit has the first row to itself, but for a small table. The plots that were asked for lead the second.
    Report withFigures(std::optional<Figure> errors) const {
        PageRow top{0.61, {{m_main, 1}}};
        PageRow bottom{0.39, {}};
        for (const Figure& extra : m_extras) {
            const bool isSmall = extra.table && top.figures.size() == 1;
            (isSmall ? top : bottom).figures.emplace_back(extra, isSmall ? 0.48 : 1);
        }
        if (!bottom.figures.empty())
            top.height = 0.45;
        if (m_predictionTable)
            bottom.figures.emplace_back(*m_predictionTable, 1.4);
        if (errors)
            bottom.figures.emplace_back(std::move(*errors), 1);
        if (!m_predictionTable)
            bottom.figures.emplace_back(m_weights, 1);
        Report report = m_report;
        report.figures = arranged({std::move(top), std::move(bottom)});
        return report;
    }

    const SharedDataset& m_data = m_result.data;
    const std::shared_ptr<const FitResult>& m_fit = m_result.fit;
    std::vector<FitResult> m_pinned;
    std::optional<Guess> m_guess;
    QStringList m_pinNotes;
    std::optional<PredictionResult> m_prediction;
    std::shared_ptr<const SearchErrors> m_search;
    /// It takes the place of the weights.
    std::optional<Figure> m_predictionTable;
    Report m_report;
    Figure m_main;
    Figure m_weights;
    std::vector<Figure> m_extras;
};

Report presentFit(const Scene& scene, Evaluation& run) {
    return scene.own<ElephantOptions>().shown ? elephantReport(scene) : FitPage(scene, run).evaluate();
}

} // namespace

Presentation fitPresentation() {
    const FitPlots plots;
    std::vector<PlotInfo> all;
    addPlots(all,
             {plots.fit, plots.errors, plots.weights, plots.terms, plots.probe, alongPlotInfo(), plots.scores,
              plots.predictions, plots.search},
             choosing(&ElephantOptions::shown, false));
    std::ranges::copy(elephantPlots(), std::back_inserter(all));
    return {all,
            presentFit,
            {measures::bumpWidth, measures::searchError, measures::confidenceWidth, measures::pinnedTrainError,
             measures::pinnedTestError}};
}

} // namespace fitlab
