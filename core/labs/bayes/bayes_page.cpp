#include "core/labs/bayes/bayes_lab.h"
#include "core/labs/bayes/belief_plots.h"
#include "core/plots/data_plot.h"
#include "core/plots/feature_plots.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {

namespace {

struct BayesPlots {
    static Edit on(BayesPage page) { return choosing(&BayesView::page, page); }
    static void withTwoWeights(Scene& scene) {
        scene.own<BayesView>().page = BayesPage::Updates;
        if (scene.model.basis->spansPolynomials)
            scene.model.degree = 1;
    }

    PlotInfo band{"bayes-band", Tr::tr("Predictions"),
                  Tr::tr("The posterior mean, and the predictive band in which the model expects 95% of new points. It "
                         "allows for the noise and for the uncertainty of the weights. With an automatic β it is "
                         "wider, because the noise is uncertain too.\n\nTry seeing fewer points.")};
    PlotInfo draws{"bayes-draws", Tr::tr("Curves drawn from the posterior"),
                   Tr::tr("Each curve has its own weights, drawn at random from the posterior. With no point seen, "
                          "they come from the prior.\n\nTry seeing one point more at a time."),
                   on(BayesPage::Updates)};
    PlotInfo stages{"bayes-stages", Tr::tr("After a few points"),
                    Tr::tr("The band after the first 1, 2 and 4 points.\n\nTry the RBF basis."),
                    on(BayesPage::Updates)};
    PlotInfo rule{
        "bayes-rule", Tr::tr("Bayes’ rule"),
        Tr::tr("Three maps of the two weights, on which a stronger colour is more probable. The prior for the last "
               "point, times that point’s likelihood, gives the posterior. Many lines pass through one point, so its "
               "likelihood is a stripe. Each ring marks the weights of one drawn curve.\n\nTry seeing more points."),
        withTwoWeights};
    PlotInfo evidence{"bayes-evidence", Tr::tr("Evidence against complexity"),
                      Tr::tr("The evidence is how probable the training targets are under a model, averaged over its "
                             "prior. A model that is too simple cannot explain them. One that is too flexible spreads "
                             "its probability over too many other data sets.\n\nTry dragging the marker."),
                      on(BayesPage::Evidence)};
    PlotInfo weights{
        "bayes-weights", Tr::tr("Weights"),
        Tr::tr("The mean of the posterior for each weight, with the range that holds 95% of its probability, beside "
               "the weights of ridge with λ = α/β.\n\nTry a larger α, and watch the intercept."),
        on(BayesPage::Ridge)};
};

Figure withRoomForBand(Figure figure) {
    figure.y.range = padded(figure.y.range, 0.15);
    return figure;
}

class BayesPresenter : public LabPage<BayesPlots, BayesResult> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        const Precisions& precisions = m_posterior.precisions;
        m_report.scores = {given({Tr::tr("Log evidence"), numberText(precisions.logEvidence, 4), Role::Model,
                                  measures::logEvidence, precisions.logEvidence}),
                           scoreOf("α", precisions.alpha, Role::Penalty),
                           given(scoreOf("β", precisions.beta, Role::Noise))};
        m_report.equation = equationOf(m_posterior.features(), m_posterior.mean, m_data);
        if (m_result.x.size() > 0)
            m_report.extraScores = {given(scoreOf(Tr::tr("Widest reach of the band"),
                                                  m_posterior.criticalValue() * m_result.curve.sd.maxCoeff(),
                                                  Role::Model, measures::bandWidth))};
        const BayesPage page = m_scene.own<BayesView>().page;
        page == BayesPage::Updates ? showUpdates() : page == BayesPage::Evidence ? showEvidence() : showRidge();
        return m_report;
    }

private:
    Index seen() const { return m_posterior.seen.rows.size(); }
    bool drawsCurves() const { return m_data.inputCount() == 1 && !m_labels; }

    DataPlot plotOf(const PlotInfo& info, const Posterior& posterior) const {
        return {info, m_scene, m_data, [&posterior, this](const Matrix& x) { return posterior.at(x, m_run).mean; },
                m_run};
    }

    void addSeenPoints(DataPlot& plot, const Posterior& posterior) const {
        if (posterior.seen.rows.size() == m_data.train.size())
            plot.addEditableTrainingPoints();
        else if (posterior.seen.rows.size() > 0)
            plot.addPoints(posterior.seen.rows, {Tr::tr("seen"), Role::Training});
    }

    Figure bandFigure(const PlotInfo& info, const Posterior& posterior, const Posterior::Curve& curve, bool isMain) {
        DataPlot plot = plotOf(info, posterior);
        const Series band{Tr::tr("95% band"), Role::Model, Emphasis::Faint};
        const Series mean{Tr::tr("mean"), Role::Model, Emphasis::Bold};
        if (drawsCurves())
            plot.addBand(band, m_result.x, curve.mean, posterior.criticalValue() * curve.sd);
        isMain ? plot.addBackground() : plot.addTruth();
        if (drawsCurves())
            plot.addCurve(m_result.x, curve.mean, mean);
        addSeenPoints(plot, posterior);
        if (isMain) {
            plot.addNotes(m_result.remarks(m_scene) + posterior.features().remarks());
            plot.addHandles(posterior.features());
            m_report.hint = plot.hint();
        }
        Figure figure = withRoomForBand(plot.take());
        if (m_labels) {
            const Posterior::Curve ofLabels = posterior.at(m_labels->grid(), m_run);
            const Vector reach = posterior.criticalValue() * ofLabels.sd;
            const std::vector<Band> bands = m_labels->bands(ofLabels.mean - reach, ofLabels.mean + reach, band);
            figure.layers.insert(figure.layers.begin(), bands.begin(), bands.end());
            addLayers(figure, m_labels->curves({ofLabels.mean}, mean));
            if (m_labels->coloursLabels())
                figure.addNotes({Tr::tr("Each label has its mean and its 95% band.")});
        }
        if (isMain)
            figure.exportTitles = {Tr::tr("Bayesian predictions of %1").arg(m_scene.model.name()),
                                   Tr::tr("Bayesian predictions")};
        return figure;
    }

    Figure mainFigure() { return bandFigure(m_plots.band, m_posterior, m_result.curve, true); }

    Figure drawsFigure() const {
        const Matrix curves = m_posterior.drawnCurves(m_labels ? m_labels->grid() : Matrix(m_result.x),
                                                      m_scene.own<BayesView>().draws, m_data.seed, m_run);
        DataPlot plot = plotOf(m_plots.draws, m_posterior);
        plot.addTruth();
        addSeenPoints(plot, m_posterior);
        Figure figure = withRoomForBand(plot.take());
        Lines lines{{Tr::tr("drawn"), Role::Model, Emphasis::Thin}, toList(m_result.x), {}};
        std::vector<Vector> drawn;
        for (const auto& curve : curves.colwise())
            drawn.emplace_back(curve);
        std::ranges::transform(drawn, std::back_inserter(lines.y), [](const Vector& curve) { return toList(curve); });
        if (m_labels)
            addLayers(figure, m_labels->curves(drawn, lines.series));
        else
            figure.layers.insert(figure.layers.begin(), std::move(lines));
        if (seen() == 0)
            figure.title = Tr::tr("Curves drawn from the prior");
        return figure;
    }

    static QString afterPoints(Index count) {
        return count == 0   ? Tr::tr("Before any point")
               : count == 1 ? Tr::tr("After 1 point")
                            : Tr::tr("After %1 points").arg(numberText(static_cast<double>(count), 7));
    }

    PageRow stagesRow() {
        PageRow row{0.42, {}};
        for (const int count : {1, 2, 4}) {
            if (count > m_data.train.size())
                break;
            BayesPlan plan = m_scene.own<BayesPlan>();
            plan.seen = count;
            const Posterior early(m_scene.model, m_data, plan, m_run);
            Figure figure = bandFigure(m_plots.stages, early, early.at(m_result.x, m_run), false);
            figure.title = afterPoints(count);
            figure.part = static_cast<int>(row.figures.size());
            figure.showsLegend = false;
            row.figures.emplace_back(std::move(figure), 1);
        }
        return row;
    }

    Verdict verdictOnBand() const {
        Verdict verdict{Role::Model, afterPoints(seen()), {}};
        const Sample test = m_data.test.thinned(1000);
        const Vector sd = drawsCurves() ? m_result.curve.sd : m_posterior.at(m_data.train.thinned(1000).x, m_run).sd;
        const double critical = m_posterior.criticalValue();
        if (sd.maxCoeff() < 1e-10 * m_data.train.y.lpNorm<Eigen::Infinity>()) {
            verdict.add(Tr::tr("The model passes through every point, so the 95% band for a new point has no width."));
            return verdict;
        }
        const QString least = numberText(critical * sd.minCoeff());
        const QString most = numberText(critical * sd.maxCoeff());
        verdict.add(least == most ? Tr::tr("The 95% band for a new point is ±%1 everywhere.").arg(least)
                                  : Tr::tr("The 95% band for a new point ranges from ±%1 to ±%2.").arg(least, most));
        if (test.size() >= 5) {
            const Posterior::Curve expected = m_posterior.at(test.x, m_run);
            const double share =
                ((test.y - expected.mean).array().abs() <= critical * expected.sd.array()).cast<double>().mean();
            verdict.add(Tr::tr("It holds %1 of the test points.").arg(percentText(share)));
        }
        return verdict;
    }

    void showUpdates() {
        m_report.verdict = verdictOnBand();
        std::vector<PageRow> rows{{0.58, {{mainFigure(), 1.5}}}};
        if (drawsCurves() || m_labels)
            rows.front().figures.emplace_back(drawsFigure(), 1);
        if (m_posterior.mean.size() == 2) {
            const BeliefMaps maps(m_scene.model, m_data, m_posterior, m_scene.own<BayesPlan>().order, m_run);
            const Matrix drawn = m_posterior.drawnWeights(m_scene.own<BayesView>().draws, m_data.seed);
            rows.front().height = 0.5;
            rows.push_back({0.5,
                            {{maps.before(m_plots.rule), 1},
                             {maps.likelihood(m_plots.rule), 1},
                             {maps.after(m_plots.rule, drawn), 1}}});
        } else {
            rows.push_back(drawsCurves() ? stagesRow() : PageRow{0.42, {{weightsWithRanges(), 1}}});
        }
        m_report.figures = arranged(std::move(rows));
    }

    void showEvidence() {
        const Figure main = mainFigure();
        const auto withFigure = [&](Figure evidence) {
            m_report.figures = arranged({{0.55, {{std::move(evidence), 1}}}, {0.45, {{main, 1}}}});
            return m_report;
        };
        m_run.offerPreview([&] { return withFigure(m_plots.evidence.pendingFigure()); });
        m_result.refine(m_scene, m_run);
        m_run.offerPreview({});
        const Sweep& sweep = m_result.sweep;
        const Values& logs = m_result.evidence;
        const Interval all = Interval::around(logs);
        const Index best = simplestWithin(sweep, toList(-toVector(logs)), 1e-9 - all.high).value_or(0);
        Figure figure = sweepFigure(m_plots.evidence, sweep);
        figure.y = squeezedToHold(
            {Tr::tr("log evidence"), padded({std::max(all.low, all.high - 30) - 0.1, all.high + 0.1}, 0.1)}, logs);
        figure.layers = {
            sweepMarker(sweep, m_scene.model),
            sweepLine(plotting(measures::logEvidence, unlisted(Tr::tr("log evidence"), Role::Model)), sweep, logs),
            Points{plotting(measures::best, {Tr::tr("highest"), Role::Validation, Emphasis::Bold}),
                   {sweep.values[best]},
                   {logs[best]}}};
        m_report.readings.push_back(plainReading(measures::best, sweep.values[best]));
        m_report.verdict = verdictOnEvidence(best);
        withFigure(std::move(figure));
    }

    Verdict verdictOnEvidence(Index best) const {
        if (seen() == 0)
            return {Role::Neutral, Tr::tr("No evidence yet"),
                    Tr::tr("With no point seen, all the models have the same evidence.")};
        const Sweep& sweep = m_result.sweep;
        const QString highest = numberText(m_result.evidence[best], 4);
        const QString picked = sweep.over->text(sweep.values[best]);
        const auto tied = std::ranges::count_if(
            m_result.evidence, [&](double value) { return value > m_result.evidence[best] + std::log(0.9); });
        Verdict verdict = tied > 1
                              ? Verdict{Role::Validation, Tr::tr("A tie in the evidence"),
                                        Tr::tr("%1 models come within 10% of the highest evidence, which is at %2.")
                                            .arg(QString::number(tied), picked)}
                              : Verdict{Role::Validation, Tr::tr("The evidence picks %1").arg(picked),
                                        Tr::tr("Its log evidence, %1, is the highest on the curve.").arg(highest)};
        const double lead = m_result.evidence[best] - m_posterior.precisions.logEvidence;
        if (lead > 0.1)
            verdict.add(Tr::tr("The points seen are %1 times as probable under that model as under yours.")
                            .arg(lead < 600
                                     ? numberText(roundedToDigits(std::exp(lead), 3))
                                     : "10" + superscript(static_cast<int>(std::min(lead / std::numbers::ln10, 1e9)))));
        else if (lead < -0.1)
            verdict.add(Tr::tr("Your own model is not on this curve, and its evidence is higher still."));
        verdict.add(Tr::tr("The evidence needs no held-out data."));
        return verdict;
    }

    Figure weightsWithRanges() const {
        const Vector& mean = m_posterior.mean;
        const Vector halfWidth = m_posterior.criticalValue() * m_posterior.factor.inverse().rowwise().norm() /
                                 std::sqrt(m_posterior.precisions.beta);
        Figure figure = weightsFigure(m_plots.weights, m_posterior.features(), mean, m_data);
        auto& bars = std::get<Bars>(figure.layers.front());
        bars.series = {Tr::tr("posterior mean"), Role::Model};
        figure.y = weightAxis(Interval::around(Vector(mean.cwiseAbs() + halfWidth)), m_data);
        figure.add(Gaps{{Tr::tr("95% range"), Role::Neutral, Emphasis::Thin},
                        bars.x,
                        toList(mean - halfWidth),
                        toList(mean + halfWidth),
                        Gaps::Form::ErrorBars});
        return figure;
    }

    QString interceptText(double value) const {
        return numberText(value * value <= roundingLevelOf(m_data.train) ? 0 : value, 4);
    }

    void showRidge() {
        Figure main = mainFigure();
        Figure weights = weightsWithRanges();
        const double lambda = m_posterior.precisions.alpha / m_posterior.precisions.beta;
        m_report.verdict = {Role::Penalty, Tr::tr("The prior acts like ridge"),
                            Tr::tr("With no point seen, there is no ridge fit to compare with.")};
        if (seen() > 0) {
            const NormalFactor ridge(m_posterior.seen.triangle, 0, lambda, m_run);
            const Vector ofRidge = ridge.weights();
            const Series series{Tr::tr("ridge λ = %1").arg(numberText(lambda)), Role::Penalty};
            const auto ridgeAt = [&](const Matrix& x) -> Vector {
                return ridge.whitened(m_posterior.features(), x, m_run) * ridge.target();
            };
            if (m_labels)
                addLayers(main, m_labels->curves({ridgeAt(m_labels->grid())}, series));
            else if (drawsCurves())
                main.add(Line{series, toList(m_result.x), toList(ridgeAt(m_result.x))});
            weights.add(Points{series, std::get<Bars>(weights.layers.front()).x, toList(ofRidge)});
            weights.y.range.include(padded(Interval::around(ofRidge), 0.1));
            m_report.verdict->explanation =
                Tr::tr("The posterior mean is ridge with λ = α/β = %1, except for the intercept. The prior penalizes "
                       "the intercept too, and ridge does not. It is %2 here, and %3 in ridge.")
                    .arg(numberText(lambda), interceptText(m_posterior.mean(0)), interceptText(ofRidge(0)));
        }
        m_report.figures = arranged({{0.58, {{std::move(main), 1}}}, {0.42, {{std::move(weights), 1}}}});
    }

    const Dataset& m_data = *m_result.data;
    const Posterior& m_posterior = *m_result.posterior;
    const std::optional<AlongLayout> m_labels = AlongLayout::ofLabels(m_data);
    Report m_report;
};

/// Evenly spaced points and many tables are sorted, so that their first rows bunch at one end. Random inputs are in a
/// random order already.
Report presentBayes(const Scene& scene, Evaluation& run) {
    Scene shown = scene;
    ArrivalOrder& order = shown.own<BayesPlan>().order;
    if (order == ArrivalOrder::Automatic && (scene.data.table || scene.data.spacing != Spacing::Random))
        order = ArrivalOrder::Random;
    return BayesPresenter(shown, run).evaluate();
}

} // namespace

Presentation bayesPresentation() {
    const BayesPlots plots;
    return {{plots.band, plots.draws, plots.stages, plots.rule, plots.evidence, plots.weights},
            presentBayes,
            {measures::logEvidence}};
}

} // namespace fitlab
