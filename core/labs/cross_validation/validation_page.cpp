#include "core/labs/cross_validation/fold_plots.h"
#include "core/labs/cross_validation/repeated_choices.h"
#include "core/labs/cross_validation/validation_parts.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/capitalized.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Choosing by validation, with the test set sealed.
class ValidationPage {
public:
    ValidationPage(Scene scene, Evaluation& run)
        : m_scene(withFoldsThatFit(std::move(scene))), m_run(run), m_result(m_scene, run),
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
            m_ownTestError = errorsOf(single, m_data, m_run).test.front();
            m_testErrors = errorsOf(m_sweep, m_data, m_run).test;
        }
        m_pickHasHugeWeights = errorsOf({m_sweep.modelAt(refined.curve->best)}, m_data, m_run).hugeWeights.front();
        m_curve = refined.curve;
        m_repeats.grow();
        return report();
    }

private:
    static Scene withFoldsThatFit(Scene scene) {
        scene.own<ValidationOptions>().plan.folds =
            std::max(2, std::min(scene.own<ValidationOptions>().plan.folds, trainingRowCount(scene)));
        return scene;
    }

    Figure curveFigure() const {
        if (!m_curve)
            return m_plots.curve.pendingFigure();
        const ValidationCurve& curve = *m_curve;
        Figure figure = sweepFigure(m_plots.curve, m_sweep);
        const Values heldOut = joined(curve.error, m_testErrors);
        figure.y = errorAxis(heldOut, *m_data);
        // Where one fold has nearly all the error, its bar would reach down through the valley that it lies far above.
        const Vector errors = toVector(curve.error);
        const Values low = toList((errors - toVector(curve.standardError)).cwiseMax(errors / 10));
        const Values high = toList(errors + toVector(curve.standardError));
        const Series spread = unlisted(Tr::tr("± standard error"), Role::Validation, Emphasis::Faint);
        figure.layers = {sweepMarker(m_sweep, m_scene.model)};
        if (m_sweep.over->isCounted() && m_sweep.size() <= 32)
            figure.add(Gaps{spread, m_sweep.values, low, high, Gaps::Form::ErrorBars});
        else
            figure.add(Band{spread, m_sweep.values, low, high});
        figure.add(Rule{{Tr::tr("lowest + one standard error"), Role::Validation, Emphasis::Thin, 1, false},
                        high[curve.best]});
        if (!m_testErrors.empty())
            figure.add(sweepLine(testSeries(), m_sweep, m_testErrors));
        figure.add(sweepLine({Tr::tr("validation"), Role::Validation, Emphasis::Bold}, m_sweep, curve.error));
        figure.add(
            markOfStep({Tr::tr("lowest"), Role::Neutral, Emphasis::Bold}, m_sweep, curve.error, curve.best, true));
        figure.add(markOfStep({Tr::tr("simplest within a standard error"), Role::Model}, m_sweep, curve.error,
                              curve.withinOneError, false));
        return figure;
    }

    Verdict verdict(const ValidationCurve& curve) const {
        const auto setting = [this](Index step) { return m_sweep.over->text(m_sweep.values[step]); };
        if (!std::isfinite(curve.error[curve.best]) && m_data->classes)
            return {Role::Neutral, Tr::tr("Infinite log loss"),
                    Tr::tr("A class is missing from one fold’s training rows, so it gets probability 0 there.")};
        Verdict verdict{Role::Validation, Tr::tr("Validation picks %1").arg(setting(curve.best)),
                        curve.best == curve.withinOneError
                            ? Tr::tr("No simpler model comes within one standard error of it.")
                            : Tr::tr("%1 is simpler, and within one standard error of it.")
                                  .arg(capitalized(setting(curve.withinOneError)))};
        if (const auto best =
                m_testErrors.empty() ? std::nullopt : bestStep(m_sweep, m_testErrors, roundingLevelOf(m_data->train))) {
            const QString error = errorText(m_testErrors[curve.best], *m_data);
            verdict.explanation = *best == curve.best
                                      ? Tr::tr("Its test error, %1, is the lowest too.").arg(error)
                                      : Tr::tr("Its test error is %1. The lowest test error is %2, at %3.")
                                            .arg(error, errorText(m_testErrors[*best], *m_data), setting(*best));
        }
        if (m_pickHasHugeWeights)
            verdict.add(Tr::tr("The picked model has huge weights, so it may do well only by accident."));
        else if (m_scene.own<ValidationOptions>().peeks > 1)
            verdict.add(Tr::tr("After several looks, the test set is no longer a fair test."));
        return verdict;
    }

    std::vector<LabAction> actions(const ValidationCurve& curve) const {
        const bool open = m_scene.own<ValidationOptions>().testRevealed;
        const Edit toggleSeal = choosing(&ValidationOptions::testRevealed, !open);
        return {adoption("adopt-best", Tr::tr("Use the lowest: %1"), m_sweep, curve.best, m_scene.model),
                adoption("adopt-1se", Tr::tr("Use the simplest: %1"), m_sweep, curve.withinOneError, m_scene.model),
                {"reveal", open ? Tr::tr("Seal the test set") : Tr::tr("Reveal the test set"),
                 m_data->test.size() > 0 ? toggleSeal : Edit()},
                m_repeats.action()};
    }

    /// Each says which model it belongs to, since the verdict speaks of the one that validation picks.
    std::vector<Score> scores(const ValidationCurve& curve) const {
        const auto& options = m_scene.own<ValidationOptions>();
        const QString picked = m_sweep.over->text(m_sweep.values[curve.best]);
        const QString own = m_sweep.over->text(m_sweep.over->valueIn(m_scene.model));
        std::vector<Score> all;
        if (own != picked)
            all.push_back(
                errorScore(Tr::tr("Validation, %1").arg(picked), curve.error[curve.best], *m_data, Role::Validation));
        all.push_back(
            errorScore(Tr::tr("Validation, %1").arg(own), m_ownError, *m_data, Role::Model, measures::validationError));
        all.push_back(secret({Tr::tr("Test, %1").arg(own),
                              options.testRevealed ? errorText(m_ownTestError, *m_data) : Tr::tr("sealed"), Role::Test,
                              Measure::TestError, m_ownTestError}));
        if (options.peeks > 0)
            all.push_back(given({Tr::tr("Looks at the test set"), QString::number(options.peeks), Role::Noise,
                                 Measure::None, 1.0 * options.peeks}));
        return all;
    }

    Report report() const {
        Report report{.keepsTestSealed = !m_scene.own<ValidationOptions>().testRevealed};
        if (m_curve) {
            report.verdict = verdict(*m_curve);
            report.scores = scores(*m_curve);
            report.actions = actions(*m_curve);
            report.readings = m_repeats.readings(*m_data);
            report.readings.push_back(plainReading(Measure::Best, m_sweep.values[m_curve->best]));
        }
        report.equation.start =
            m_data->classes
                ? Tr::tr("Every fold has its share of each class.")
                : Tr::tr(
                      "The validation error is the mean of (y − ŷ)², with each ŷ from a fit that left that row out.");
        report.hint = m_folds.count > 1 ? Tr::tr("Drag the marker · click a fold") : Tr::tr("Drag the marker");
        std::vector<PageRow> rows{
            {0.47, {{curveFigure(), 1.3}, {m_figures.large, 1}}},
            {m_folds.count > 1 ? 0.26 : 0.17, {{foldStrip(m_plots.strip, m_scene, *m_data, m_folds), 1}}}};
        if (m_repeats.wanted()) {
            rows.back().height = 0.33;
            rows.back().figures.emplace_back(m_repeats.histogramFigure(m_plots.choices), 1);
            rows.back().figures.emplace_back(m_repeats.flatteryFigure(m_plots.flattery, *m_data), 1);
        }
        if (!m_figures.small.empty())
            rows.push_back({0.27, {}});
        for (const Figure& figure : m_figures.small)
            rows.back().figures.emplace_back(figure, 1);
        report.figures = arranged(std::move(rows));
        return report;
    }

    const ValidationPlots m_plots;
    const Scene m_scene;
    Evaluation& m_run;
    const ValidationResult m_result;
    const SharedDataset& m_data = m_result.data;
    const Sweep& m_sweep = m_result.sweep;
    const Folds& m_folds = m_result.folds;
    FoldFigures m_figures;
    RepeatedChoices m_repeats;
    std::shared_ptr<const ValidationCurve> m_curve;
    double m_ownError = undefined;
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
    return {{plots.curve, plots.fit, plots.strip, plots.folds, plots.choices, plots.flattery},
            presentValidation,
            {measures::shareChosen, measures::claimedError, measures::freshError, measures::validationError}};
}

} // namespace fitlab
