#include "core/labs/cross_validation/fold_plots.h"
#include "core/labs/cross_validation/repeated_choices.h"
#include "core/labs/cross_validation/validation_parts.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Choosing by validation, with the test set sealed.
class ValidationPage {
public:
    ValidationPage(Scene scene, Evaluation& run)
        : m_wantedFolds(scene.own<ValidationOptions>().plan.folds), m_scene(withPossibleFolds(std::move(scene), run)),
          m_run(run), m_result(m_scene, run),
          m_figures(foldFigures(m_plots.fit, m_plots.folds, m_scene, *m_data, m_folds, run)),
          m_repeats(m_scene, m_sweep, m_data, run) {}

    Report evaluate() {
        if (m_run.wantsOnly(m_plots.fit, m_plots.folds, m_plots.strip))
            return report();
        m_run.offerPreview([this] { return report(); });
        ValidationResult refined = m_result;
        refined.refine(m_scene, m_run);
        const Sweep single{m_scene.model};
        const auto own = std::ranges::find(m_sweep.values, m_sweep.over->valueIn(m_scene.model));
        m_ownError = own != m_sweep.values.end() ? refined.curve->error[own - m_sweep.values.begin()]
                                                 : crossValidate(single, *m_data, m_folds, m_run).error.front();
        if (m_scene.own<ValidationOptions>().testRevealed && m_data->test.size() > 0) {
            const SweepErrors ofOwn = errorsOf(single, m_data, m_run);
            m_ownTrainError = ofOwn.train.front();
            m_ownTestError = ofOwn.test.front();
            m_testErrors = errorsOf(m_sweep, m_data, m_run).test;
        }
        m_pickHasHugeWeights = errorsOf({m_sweep.modelAt(refined.curve->best)}, m_data, m_run).hugeWeights.front();
        if (showsCriteria())
            m_criteria = m_run.made<CriteriaCurves>(m_sweep, m_data);
        m_curve = refined.curve;
        m_repeats.grow();
        return report();
    }

private:
    static Scene withPossibleFolds(Scene scene, Evaluation& run) {
        const RowUnits units = datasetOf(scene, run)->units();
        FoldPlan& plan = scene.own<ValidationOptions>().plan;
        plan = withFoldsThatFit(plan, units);
        return scene;
    }

    bool showsCriteria() const { return m_scene.own<CriteriaOptions>().shown && !m_data->classes; }

    QString howItValidates() const {
        if (m_data->unit() == Unit::Time)
            return Tr::tr("Each fold is predicted by a fit to the rows before it.");
        if (m_data->unit() == Unit::Group)
            return Tr::tr("Each row is predicted by a fit that left out its whole group.");
        return m_data->classes ? Tr::tr("Every fold has its share of each class.")
                               : Tr::tr("The validation error is the MSE: the mean of (y − ŷ)², with each ŷ from a fit "
                                        "that left that row out.");
    }

    QString whyFewerFolds() const {
        const bool isKFold = m_scene.own<ValidationOptions>().plan.method == Splitting::KFold;
        if (!isKFold || m_folds.count == m_wantedFolds || m_data->unit() == Unit::Row)
            return {};
        return Tr::tr("There can be only %1 folds. %2")
            .arg(QString::number(m_folds.count), m_data->units().countSentence());
    }

    Figure curveFigure() const {
        if (!m_curve)
            return m_plots.curve.pendingFigure();
        const ValidationCurve& curve = *m_curve;
        Figure figure = sweepFigure(m_plots.curve, m_sweep);
        // The frame also holds the bar of the lowest error.
        const double error = curve.standardError[curve.best];
        figure.y = errorAxis(
            joined(curve.error, m_testErrors), *m_data,
            {std::max(curve.error[curve.best] - error, curve.error[curve.best] / 2), curve.error[curve.best] + error});
        // Where one fold has nearly all the error, its bar would reach below every other point of the curve.
        const Vector errors = toVector(curve.error);
        const Values low = toList((errors - toVector(curve.standardError)).cwiseMax(errors / 10));
        const Values high = toList(errors + toVector(curve.standardError));
        const Series spread =
            plotting(measures::standardError, unlisted(Tr::tr("± standard error"), Role::Validation, Emphasis::Faint));
        figure.layers = {sweepMarker(m_sweep, m_scene.model)};
        const bool hasBars = m_sweep.over->isCounted() && m_sweep.size() <= 32;
        figure.exportTitles = {Tr::tr("Validation error against %1").arg(m_sweep.over->name)};
        figure.key = {hasBars ? Tr::tr("The bars reach one standard error up and down.")
                              : Tr::tr("The band reaches one standard error up and down.")};
        if (hasBars)
            figure.add(Gaps{spread, m_sweep.values, low, high, Gaps::Form::ErrorBars});
        else
            figure.add(Band{spread, m_sweep.values, low, high});
        const Series threshold{Tr::tr("lowest + one standard error"), Role::Validation, Emphasis::Thin, 1};
        figure.add(Rule{plotting(measures::standardError, threshold), high[curve.best]});
        if (!m_testErrors.empty())
            figure.add(sweepLine(plotting(measures::bestTestError, testSeries()), m_sweep, m_testErrors));
        figure.add(
            sweepLine(plotting(measures::validationError, {Tr::tr("validation"), Role::Validation, Emphasis::Bold}),
                      m_sweep, withoutRoundingDust(curve.error, *m_data)));
        Points lowest = markOfStep(plotting(measures::best, {Tr::tr("lowest"), Role::Neutral, Emphasis::Bold}), m_sweep,
                                   curve.error, curve.best, true);
        for (const Index step : stepsTiedWith(curve.best, m_sweep, curve.error, *m_data)) {
            if (step != curve.best && m_sweep.over->isCounted()) {
                lowest.x.push_back(m_sweep.values[step]);
                lowest.y.push_back(curve.error[step]);
            }
        }
        figure.add(std::move(lowest));
        const Series simplest{Tr::tr("simplest within a standard error"), Role::Model};
        figure.add(markOfStep(plotting(measures::bestWithinOneError, simplest), m_sweep, curve.error,
                              curve.withinOneError, false));
        return figure;
    }

    QString setting(Index step) const { return m_sweep.over->text(m_sweep.values[step]); }

    /// Of models that tie, the verdict and the scores speak of the simplest.
    Index pickedStep(const ValidationCurve& curve) const {
        return stepsTiedWith(curve.best, m_sweep, curve.error, *m_data).front();
    }

    Verdict choice(const ValidationCurve& curve) const {
        const std::vector<Index> tied = stepsTiedWith(curve.best, m_sweep, curve.error, *m_data);
        const QString lowest = errorText(curve.error[curve.best], *m_data);
        if (tied.size() == 1)
            return {Role::Validation, Tr::tr("Validation picks %1").arg(setting(curve.best)),
                    Tr::tr("It has the lowest validation error on the curve, %1.").arg(lowest)};
        if (tied.size() == 2)
            return {Role::Validation, Tr::tr("A tie between %1 and %2").arg(setting(tied[0]), setting(tied[1])),
                    Tr::tr("Both have a validation error of %1, and %2 is the simpler.").arg(lowest, setting(tied[0]))};
        return {Role::Validation, Tr::tr("A tie between %1 models").arg(tied.size()),
                Tr::tr("All have a validation error of %1, and %2 is the simplest.").arg(lowest, setting(tied[0]))};
    }

    QString oneStandardErrorRule(const ValidationCurve& curve) const {
        const double standardError = curve.standardError[curve.best];
        if (!std::isfinite(standardError))
            return Tr::tr("There is no standard error, so the choice may be chance.");
        const auto close = std::ranges::count_if(
            curve.error, [&](double error) { return error <= curve.error[curve.best] + standardError; });
        if (close == 1)
            return m_sweep.size() > 1 ? Tr::tr("No other model comes within one standard error.") : QString();
        return Tr::tr("%1 models lie within one standard error of the lowest, and %2 is the simplest of those.")
            .arg(close)
            .arg(setting(curve.withinOneError));
    }

    QString onTheTestSet(Index picked) const {
        const auto best =
            m_testErrors.empty() ? std::nullopt : bestStep(m_sweep, m_testErrors, roundingLevelOf(m_data->train));
        if (!best)
            return {};
        const QString error = errorText(m_testErrors[picked], *m_data);
        const QString lowest = errorText(m_testErrors[*best], *m_data);
        return error == lowest
                   ? Tr::tr("With %1 the test error is %2, which is the lowest too.").arg(setting(picked), error)
                   : Tr::tr("With %1 the test error is %2. The lowest test error is %3, with %4.")
                         .arg(setting(picked), error, lowest, setting(*best));
    }

    Verdict verdict(const ValidationCurve& curve) const {
        if (!std::isfinite(curve.error[curve.best]) && m_data->classes)
            return {Role::Neutral, Tr::tr("Infinite log loss"),
                    Tr::tr("A class is missing from one fold’s training rows, so it gets probability 0 there.")};
        if (!std::isfinite(curve.error[curve.best]))
            return {Role::Neutral, Tr::tr("No choice"), Tr::tr("The validation errors are too large to compare.")};
        Verdict verdict = choice(curve);
        if (const QString others = m_criteria ? m_criteria->comparisonWith(pickedStep(curve)) : QString();
            !others.isEmpty())
            verdict.explanation = others;
        verdict.add(m_testErrors.empty() ? oneStandardErrorRule(curve) : onTheTestSet(pickedStep(curve)));
        verdict.add(whyFewerFolds());
        if (m_ownError < curve.error[curve.best] &&
            errorText(m_ownError, *m_data) != errorText(curve.error[curve.best], *m_data))
            verdict.add(Tr::tr("Your own model is not on the curve, and its validation error is lower still."));
        if (m_pickHasHugeWeights)
            verdict.add(Tr::tr("With %1 the weights are huge, so the model may do well only by accident.")
                            .arg(setting(curve.best)));
        if (m_scene.own<ValidationOptions>().peeks > 1)
            verdict.add(Tr::tr("After several looks, the test set is no longer a fair test."));
        return verdict;
    }

    std::vector<LabAction> actions(const ValidationCurve& curve) const {
        const bool open = m_scene.own<ValidationOptions>().testRevealed;
        const Edit toggleSeal = choosing(&ValidationOptions::testRevealed, !open);
        return {adoption("adopt-best", Tr::tr("Use the lowest: %1"), m_sweep, curve.best, m_scene.model),
                adoption("adopt-1se", Tr::tr("Use the simplest: %1"), m_sweep, curve.withinOneError, m_scene.model,
                         measures::bestWithinOneError),
                {"reveal",
                 open ? Tr::tr("Seal the test set") : Tr::tr("Reveal the test set"),
                 m_data->test.size() > 0 ? toggleSeal : Edit(),
                 {},
                 LabAction::Kind::Ordinary,
                 measures::bestTestError},
                m_repeats.action()};
    }

    /// Each says which model it belongs to, since the verdict speaks of the one that validation picks.
    std::vector<Score> scores(const ValidationCurve& curve) const {
        const auto& options = m_scene.own<ValidationOptions>();
        const Index step = pickedStep(curve);
        const QString picked = setting(step);
        const QString own = m_sweep.over->text(m_sweep.over->valueIn(m_scene.model));
        const QString validation =
            byErrorMeasure(*m_data, Tr::tr("Validation MSE, %1"), Tr::tr("Validation error rate, %1"),
                           Tr::tr("Validation log loss, %1"));
        const QString test =
            byErrorMeasure(*m_data, Tr::tr("Test MSE, %1"), Tr::tr("Test error rate, %1"), Tr::tr("Test log loss, %1"));
        std::vector<Score> all;
        if (own != picked)
            all.push_back(errorScore(validation.arg(picked), curve.error[step], *m_data, Role::Validation,
                                     measures::bestValidationError));
        all.push_back(
            given(errorScore(validation.arg(own), m_ownError, *m_data, Role::Model, measures::validationError)));
        all.push_back(
            secret({test.arg(own), options.testRevealed ? errorText(m_ownTestError, *m_data) : Tr::tr("sealed"),
                    Role::Test, measures::testError, m_ownTestError}));
        if (options.peeks > 0)
            all.push_back(given({Tr::tr("Looks at the test set"), QString::number(options.peeks), Role::Noise,
                                 measures::looks, 1.0 * options.peeks}));
        return all;
    }

    /// What lessons may quote or show besides the scores.
    void addReadings(Report& report, const ValidationCurve& curve) const {
        report.readings = m_repeats.readings(*m_data);
        report.readings.insert(report.readings.end(),
                               {plainReading(measures::best, m_sweep.values[curve.best]),
                                plainReading(measures::bestWithinOneError, m_sweep.values[curve.withinOneError]),
                                errorReading(measures::bestValidationError, curve.error[curve.best], *m_data),
                                errorReading(measures::standardError, curve.standardError[curve.best], *m_data)});
        if (m_testErrors.empty())
            return;
        report.readings.push_back(errorReading(measures::bestTestError, Interval::around(m_testErrors).low, *m_data));
        report.extraScores = {errorScores(m_ownTrainError, m_ownTestError, *m_data).front()};
    }

    Report report() const {
        Report report{.keepsTestSealed = !m_scene.own<ValidationOptions>().testRevealed};
        if (m_curve) {
            report.verdict = verdict(*m_curve);
            report.scores = scores(*m_curve);
            report.actions = actions(*m_curve);
            addReadings(report, *m_curve);
        }
        report.equation.start = howItValidates();
        report.hint = m_folds.count > 1 ? Tr::tr("Drag the marker · click a fold") : Tr::tr("Drag the marker");
        if (m_folds.count > 1)
            report.hintedPlots = {m_plots.curve.id, m_plots.strip.id};
        std::vector<PageRow> rows{
            {0.47, {{curveFigure(), 1.3}, {m_figures.large, 1}}},
            {m_folds.count > 1 ? 0.26 : 0.17, {{foldStrip(m_plots.strip, m_scene, *m_data, m_folds), 1}}}};
        if (showsCriteria()) {
            rows[1].height = 0.33;
            rows[1].figures.emplace(rows[1].figures.begin(), m_figures.large, 1);
            rows[0].figures.back() = {m_criteria ? m_criteria->figure(m_scene.model)
                                                 : criteriaPlotInfo().pendingFigure(),
                                      rows[0].figures.front().second};
        }
        if (m_repeats.wanted()) {
            rows.back().height = 0.33;
            rows.back().figures.emplace_back(m_repeats.histogramFigure(m_plots.choices), 1);
            rows.back().figures.emplace_back(m_repeats.optimismFigure(m_plots.optimism, *m_data), 1);
        }
        if (!m_figures.small.empty())
            rows.push_back({0.27, {}});
        for (const Figure& figure : m_figures.small)
            rows.back().figures.emplace_back(figure, 1);
        report.figures = arranged(std::move(rows));
        return report;
    }

    const ValidationPlots m_plots;
    const int m_wantedFolds;
    const Scene m_scene;
    Evaluation& m_run;
    const ValidationResult m_result;
    const SharedDataset& m_data = m_result.data;
    const Sweep& m_sweep = m_result.sweep;
    const Folds& m_folds = m_result.folds;
    FoldFigures m_figures;
    RepeatedChoices m_repeats;
    std::shared_ptr<const ValidationCurve> m_curve;
    std::shared_ptr<const CriteriaCurves> m_criteria;
    double m_ownError = undefined;
    double m_ownTrainError = undefined;
    double m_ownTestError = undefined;
    Values m_testErrors;
    bool m_pickHasHugeWeights = false;
};

Report presentValidation(const Scene& scene, Evaluation& run) {
    const bool peeks = scene.own<ValidationOptions>().chooseOnTest && datasetOf(scene, run)->process;
    return peeks ? evaluatePeeking(scene, run) : ValidationPage(scene, run).evaluate();
}

} // namespace

Presentation validationPresentation() {
    const ValidationPlots plots;
    return {{plots.curve, criteriaPlotInfo(), plots.fit, plots.strip, plots.folds, plots.choices, plots.optimism},
            presentValidation,
            {measures::shareChosen, measures::claimedError, measures::freshError, measures::validationError,
             measures::bestValidationError, measures::standardError, measures::bestWithinOneError, measures::looks}};
}

} // namespace fitlab
