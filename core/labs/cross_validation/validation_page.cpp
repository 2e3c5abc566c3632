#include "core/labs/cross_validation/fold_plots.h"
#include "core/labs/cross_validation/repeated_choices.h"
#include "core/labs/cross_validation/validation_parts.h"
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
        figure.y = errorAxis(curve.error[curve.best], *m_data);
        figure.y.range.low *= 2;
        // The bar of a point that is off the plot would hang from the top edge with nothing to belong to.
        const Vector errors = toVector(curve.error);
        const Values low = toList(
            Vector((errors.array() > figure.y.range.high).select(errors, errors - toVector(curve.standardError))));
        const Values high = toList(errors + toVector(curve.standardError));
        const Series spread = unlisted(Tr::tr("± standard error"), Role::Validation, Emphasis::Faint);
        figure.layers = {sweepMarker(m_sweep, m_scene.model)};
        if (m_sweep.over->isCounted() && m_sweep.size() <= 32)
            figure.layers.emplace_back(Gaps{spread, m_sweep.values, low, high, Gaps::Form::ErrorBars});
        else
            figure.layers.emplace_back(Band{spread, m_sweep.values, low, high});
        figure.layers.emplace_back(
            Rule{{Tr::tr("best + 1 SE"), Role::Validation, Emphasis::Thin, 1, false}, high[curve.best]});
        if (!m_testErrors.empty())
            figure.layers.emplace_back(sweepLine({Tr::tr("test"), Role::Test}, m_sweep, m_testErrors));
        figure.layers.emplace_back(
            sweepLine({Tr::tr("validation"), Role::Validation, Emphasis::Bold}, m_sweep, curve.error));
        figure.layers.emplace_back(
            markOfStep({Tr::tr("best"), Role::Neutral, Emphasis::Bold}, m_sweep, curve.error, curve.best, true));
        figure.layers.emplace_back(markOfStep({Tr::tr("simplest within 1 SE"), Role::Model}, m_sweep, curve.error,
                                              curve.withinOneError, false));
        return figure;
    }

    Verdict verdict(const ValidationCurve& curve) const {
        const auto setting = [this](Index step) { return m_sweep.over->text(m_sweep.values[step]); };
        QString explanation = curve.best == curve.withinOneError
                                  ? Tr::tr("Nothing simpler is within one standard error.")
                                  : Tr::tr("%1 is simpler, and within one standard error.")
                                        .arg(capitalized(setting(curve.withinOneError)));
        if (const auto best = m_testErrors.empty() ? std::nullopt : bestStep(m_sweep, m_testErrors)) {
            explanation = Tr::tr("Its test error is %1; the best is %2, at %3.")
                              .arg(errorText(m_testErrors[curve.best], *m_data),
                                   errorText(m_testErrors[*best], *m_data), setting(*best));
        }
        if (m_scene.own<ValidationOptions>().peeks > 1)
            explanation += " " + Tr::tr("Each peek makes the test set less of a test.");
        if (!std::isfinite(curve.error[curve.best]) && m_data->classes)
            return {Role::Neutral, Tr::tr("Infinite log loss"),
                    Tr::tr("A class is missing from one fold’s training rows, and gets probability 0 there. Count "
                           "mistakes instead.")};
        return {Role::Validation, Tr::tr("Validation picks %1").arg(setting(curve.best)), explanation};
    }

    std::vector<LabAction> actions(const ValidationCurve& curve) const {
        const bool open = m_scene.own<ValidationOptions>().testRevealed;
        const Edit toggleSeal = [open](Scene& scene) { scene.own<ValidationOptions>().testRevealed = !open; };
        return {
            adoption("adopt-best", Tr::tr("Adopt the best: %1"), m_sweep, curve.best, m_scene.model),
            adoption("adopt-1se", Tr::tr("Adopt the 1-SE choice: %1"), m_sweep, curve.withinOneError, m_scene.model),
            {"reveal", open ? Tr::tr("Seal the test set") : Tr::tr("Reveal the test set"),
             m_data->test.size() > 0 ? toggleSeal : Edit()},
            m_repeats.action()};
    }

    Report report() const {
        Report report;
        report.keepsTestSealed = !m_scene.own<ValidationOptions>().testRevealed;
        if (m_curve) {
            report.verdict = verdict(*m_curve);
            report.scores = {
                {Tr::tr("Validation error"), errorText(m_ownError, *m_data), Role::Validation, Measure::ValidationError,
                 m_ownError},
                {Tr::tr("Test error"),
                 m_scene.own<ValidationOptions>().testRevealed ? errorText(m_ownTestError, *m_data) : Tr::tr("sealed"),
                 Role::Test, Measure::TestError, m_ownTestError},
                {Tr::tr("Peeks"), QString::number(m_scene.own<ValidationOptions>().peeks), Role::Noise}};
            report.actions = actions(*m_curve);
            report.readings = m_repeats.readings(*m_data);
            report.readings.push_back(plainReading(Measure::Best, m_sweep.values[m_curve->best]));
        }
        report.equation.start = m_data->classes ? Tr::tr("every fold has its share of each class")
                                                : Tr::tr("validation error = mean of (yᵢ − ŷ without i’s fold)²");
        report.hint = m_folds.count > 1 ? Tr::tr("Drag the marker · click a fold") : Tr::tr("Drag the marker");
        std::vector<PageRow> rows{
            {0.47, {{curveFigure(), 1}, {m_figures.large, 1}}},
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
};

} // namespace

std::vector<PlotInfo> validationPlots() {
    const ValidationPlots plots;
    return {plots.curve, plots.fit, plots.strip, plots.folds, plots.choices, plots.flattery};
}

Report presentValidation(const Scene& scene, Evaluation& run) {
    const bool peeks = scene.own<ValidationOptions>().chooseOnTest && !scene.data.table && !classifies(scene);
    return peeks ? evaluatePeeking(scene, run) : ValidationPage(scene, run).evaluate();
}

} // namespace fitlab
