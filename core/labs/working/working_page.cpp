#include "core/figure/pin_series.h"
#include "core/labs/shared_steps.h"
#include "core/labs/working/quantile_plot.h"
#include "core/labs/working/residual_plots.h"
#include "core/labs/working/working_grids.h"
#include "core/plots/data_plot.h"
#include "core/plots/feature_plots.h"
#include "core/plots/fit_notes.h"
#include "core/plots/wording.h"
#include "core/scene/pins.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

struct WorkingPlots {
    static Edit on(WorkingPage page) { return choosing(&WorkingView::page, page); }

    PlotInfo fit{"working-fit", Tr::tr("The fit"),
                 Tr::tr("The training points and the fit. The upright strokes are the residuals.\n\nTry dragging a "
                        "point, and watch which numbers change."),
                 on(WorkingPage::Equations)};
    PlotInfo design{"design-matrix", Tr::tr("The design matrix"),
                    Tr::tr("Φ has a row for each training point, and a column for each feature.\n\nTry hovering over a "
                           "number to find its point and its feature."),
                    on(WorkingPage::Equations)};
    PlotInfo equations{"normal-equations", Tr::tr("The normal equations"),
                       Tr::tr("At the least squared error its gradient is 0, which gives ΦᵀΦw = Φᵀy. Each entry of ΦᵀΦ "
                              "is the sum of the products of two columns of Φ. Fitlab finds the same w by a way that "
                              "loses fewer digits.\n\nTry ridge, and watch the diagonal."),
                       on(WorkingPage::Equations)};
    PlotInfo features{"working-features", Tr::tr("Features"),
                      Tr::tr("Each column of Φ holds one of these curves, read off at the training inputs.\n\nTry "
                             "hovering over a curve."),
                      on(WorkingPage::Equations)};
    PlotInfo table{
        "coefficients", Tr::tr("Coefficients"),
        Tr::tr("A coefficient is a weight in the data’s own units. Its standard error says how much an estimate would "
               "vary between data sets. t is the estimate divided by it. p is the chance of a t so far from 0 if the "
               "true coefficient were 0. The last two columns are the ends of its confidence interval. All assume that "
               "the model is right and the noise Gaussian.\n\nTry “Copy the numbers” in this card’s menu."),
        on(WorkingPage::Coefficients)};
    PlotInfo summary{"summary", Tr::tr("Summary"),
                     Tr::tr("R² is the share of the variance of y that the fit explains, and adjusted R² charges for "
                            "each weight. F tests whether all the terms together beat the intercept alone. AIC and BIC "
                            "compare models of the same target on the same rows, and lower is better.\n\nTry a higher "
                            "degree: R² never falls, but adjusted R² can."),
                     on(WorkingPage::Coefficients)};
    PlotInfo quantiles{"quantile-plot", Tr::tr("Normal quantile plot"),
                       Tr::tr("The residuals in order of size, against what normal noise would give. If the noise is "
                              "normal, they lie near the line. Ends that bend away show skew or outliers, and the "
                              "p-values are then less sure.\n\nTry dragging one point of the fit far up."),
                       on(WorkingPage::Residuals)};
    PlotInfo residuals{"residual-plot", Tr::tr("Residuals against fitted values"),
                       Tr::tr("If the model is right, the residuals are only noise and lie in a flat band around 0. "
                              "The trend is a cubic fitted to them.\n\nTry pinning a fit, and changing the degree."),
                       on(WorkingPage::Residuals)};
    PlotInfo outliers{"outlier-fits", Tr::tr("The same outlier in two places"),
                      Tr::tr("The points with the lowest and the highest leverage are each moved up by the same "
                             "amount.\n\nTry a higher degree."),
                      on(WorkingPage::Leverage)};
    PlotInfo leverage{"leverage", Tr::tr("Leverage"),
                      Tr::tr("If a point moves up by 1, the fit there moves up by the point’s leverage. It depends on "
                             "the inputs, and not on y.\n\nTry random spacing, and find a point that stands alone."),
                      on(WorkingPage::Leverage)};
};

class WorkingPresenter : public LabPage<WorkingPlots, WorkingResult> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        const double r2 = rSquaredOf(m_fit, m_data);
        const double sd = residualSdOf(m_fit, m_data);
        const auto defined = [](double value, const QString& text) {
            return std::isnan(value) ? Tr::tr("undefined") : text;
        };
        m_report.scores = {errorScores(m_fit.train.meanSquared, m_fit.testError, m_data).front(),
                           {"R²", defined(r2, QString::number(std::abs(r2) < 1e-12 ? 0 : r2, 'f', 4).replace('-', "−")),
                            Role::Model, measures::none, r2},
                           given({Tr::tr("Residual standard error"), defined(sd, numberText(sd, 4)), Role::Noise,
                                  measures::none, sd})};
        m_report.equation = equationOf(m_fit, m_data);
        m_report.readings = {{measures::intercept, m_fit.weights(0), numberText(m_fit.weights(0), 4)}};
        if (m_fit.weights.size() > 1)
            m_report.readings.push_back({measures::slope, m_fit.weights(1), numberText(m_fit.weights(1), 4)});
        switch (m_scene.own<WorkingView>().page) {
        case WorkingPage::Equations: showEquations(); break;
        case WorkingPage::Coefficients: showCoefficients(); break;
        case WorkingPage::Residuals: showResiduals(); break;
        case WorkingPage::Leverage: showLeverage(); break;
        }
        return m_report;
    }

private:
    const Features& features() const { return m_fit.fits.features(); }

    Figure fitFigure(const FitResult* pinned = nullptr) {
        DataPlot plot(m_plots.fit, m_scene, m_data, m_fit.fits, m_run);
        plot.addNotes(fitNotes(m_fit));
        plot.addTruth();
        plot.addResiduals(m_fit.fitted, Gaps::Form::Strokes);
        if (pinned)
            plot.addCurve(pinned->fits, pinSeries(distinctName(pinned->model, m_scene), 0));
        plot.addCurve(m_fit.fits, {m_scene.model.name(), Role::Model, Emphasis::Bold});
        plot.addEditableTrainingPoints();
        plot.addHandles(features());
        m_report.hint = plot.hint();
        Figure figure = plot.take();
        // The intercept and the slope can be read off the curve.
        figure.given = Figure::Given::Points;
        figure.exportTitles = titlesOfFit(m_scene.model, m_data, pinned != nullptr);
        return figure;
    }

    Figure featuresFigure() const {
        const Interval span = curveSpan(m_scene.model, m_data);
        const Vector x = curveInputs(features(), span, m_data.train);
        const Matrix curves = features().design(x).transpose();
        Lines lines = linkedLines("φⱼ(x)", toList(x), curves, featureNames(features(), m_data));
        constexpr qsizetype mostNamed = 5;
        lines.series.inLegend = lines.names.size() <= mostNamed;
        if (lines.series.inLegend)
            lines.series = {lines.series.name, Role::Category};
        lines.y.emplace_back(x.size(), 1);
        lines.names << "1";
        lines.links.push_back(0);
        Figure figure = m_plots.features.figure({m_data.inputNames.front(), padded(span, 0.025)},
                                                {"φⱼ(x)", padded(Interval::around(curves.reshaped()), 0.1)});
        figure.add(std::move(lines));
        return figure;
    }

    void requireNormalEquations() const {
        if (!solvesNormalEquations(m_scene.model))
            throw InputError(Tr::tr("These plots need model.loss=squared, and model.penalty=none or l2."));
    }

    Verdict verdictOnEquations() const {
        const Index count = m_fit.weights.size();
        if (const double lambda = m_result.working->lambda; lambda > 0 && count > 1)
            return {Role::Penalty, Tr::tr("Ridge adds λ to the diagonal"),
                    Tr::tr("Each weight but the intercept gets λ = %1 added to its own equation. The equations then "
                           "always have exactly one solution.")
                        .arg(numberText(lambda, 6))};
        if (const int rank = m_fit.fits.summary().rank; rank < count)
            return {Role::Validation, Tr::tr("These equations have many solutions"),
                    Tr::tr("Φ has %1 columns but its rank is %2, so ΦᵀΦ has no inverse. The solution with the smallest "
                           "weights is shown.")
                        .arg(count)
                        .arg(rank)};
        return {Role::Model,
                count == 1 ? Tr::tr("One equation, one solution") : Tr::tr("%1 equations, one solution").arg(count),
                Tr::tr("Least squares solves ΦᵀΦw = Φᵀy, which has one equation for each weight.")};
    }

    void showEquations() {
        requireNormalEquations();
        m_report.verdict = verdictOnEquations();
        m_report.verdict->add(m_scene.model.searches() ? Tr::tr("The cuts were chosen first, from the same points.")
                                                       : Tr::tr("ΦᵀΦ does not depend on y."));
        if (variableNames(features(), m_data) != m_data.inputNames)
            m_report.actions = {{"unscale", Tr::tr("Use the unscaled inputs"),
                                 [](Scene& scene) { scene.model.scaling = Scaling::None; }}};
        PageRow bottom{0.5, {}};
        if (m_data.inputCount() == 1)
            bottom.figures.emplace_back(featuresFigure(), 1);
        bottom.figures.emplace_back(designFigure(m_plots.design, m_result), 1.45);
        m_report.figures =
            arranged({{0.5, {{fitFigure(), 1}, {normalEquationsFigure(m_plots.equations, m_result), 1.45}}}, bottom});
    }

    void showCoefficients() {
        const CoefficientTable table(m_fit, m_data);
        const Index slopes = table.p.size() - 1;
        if (!table.whyUndefined.isEmpty())
            m_report.verdict = {Role::Neutral, Tr::tr("No p-values"),
                                Tr::tr("They are not defined here, because %1.").arg(table.whyUndefined)};
        else if (slopes == 0)
            m_report.verdict = {Role::Model, Tr::tr("Only an intercept"), Tr::tr("Its estimate is the mean of y.")};
        else
            m_report.verdict = {
                Role::Model,
                Tr::tr("Coefficients with p < 0.05: %1 of %2")
                    .arg((table.p.tail(slopes).array() < 0.05).count())
                    .arg(slopes),
                Tr::tr("A small p-value means that a term adds to what the others explain. A large p-value does not "
                       "show that its coefficient is 0. The intercept is not counted.")};
        // A textbook's table comes from all the rows.
        if (m_scene.data.table && m_data.test.size() > 0)
            m_report.actions = {
                {"use-all-rows", Tr::tr("Fit to all the rows"), [](Scene& scene) { scene.data.testFraction = 0; }}};
        m_report.figures = arranged({{0.52, {{fitFigure(), 1.25}, {summaryFigure(m_plots.summary, m_result), 1}}},
                                     {0.48, {{coefficientsFigure(m_plots.table, m_scene, table, m_result), 1}}}});
    }

    void showResiduals() {
        const ResidualTrend trend(m_fit, m_data, m_run);
        m_report.verdict = trend.verdict();
        PageRow top{0.55, {{trend.figure(m_plots.residuals, m_fit, m_data), 1}}};
        std::shared_ptr<const FitResult> pinned;
        for (auto newest = m_scene.pins.rbegin(); newest != m_scene.pins.rend() && !pinned; ++newest)
            pinned = pinnedFitOf(*newest, m_result.data, m_run);
        if (pinned) {
            Figure other = ResidualTrend(*pinned, m_data, m_run).figure(m_plots.residuals, *pinned, m_data);
            other.part = 1;
            other.y.range.include(top.figures.front().first.y.range);
            top.figures.front().first.y = other.y;
            top.figures.emplace_back(std::move(other), 1);
            m_report.actions = {{"unpin", Tr::tr("Remove the pinned fits"), [](Scene& scene) { scene.pins.clear(); }}};
        }
        PageRow bottom{0.45, {{fitFigure(pinned.get()), 1}}};
        (m_scene.data.table && !pinned ? top : bottom)
            .figures.emplace_back(quantileFigure(m_plots.quantiles, m_result), 1);
        m_report.figures = arranged({top, bottom});
    }

    void showLeverage() {
        requireNormalEquations();
        const Vector& leverage = m_result.working->leverage;
        const double height = Interval::around(m_data.train.y).width();
        const double size = m_scene.own<WorkingView>().outlier.value_or(height > 0 ? roundedToDigits(height, 1) : 1);
        Index lowest = 0;
        Index highest = 0;
        leverage.minCoeff(&lowest);
        leverage.maxCoeff(&highest);
        const Outlier weak(m_fit, m_data, lowest, size, m_run);
        const Outlier strong(m_fit, m_data, highest, size, m_run);
        Figure left = outlierFigure(m_plots.outliers, m_scene, weak, m_result, m_run);
        Figure right = outlierFigure(m_plots.outliers, m_scene, strong, m_result, m_run);
        right.part = 1;
        left.y.range.include(right.y.range);
        right.y = left.y;
        const QString least = numberText(leverage(lowest));
        const QString most = numberText(leverage(highest));
        if (least == most)
            m_report.verdict = {Role::Model, Tr::tr("Every point has leverage %1").arg(least),
                                Tr::tr("When a point moves by %1, the fit there moves by %2.")
                                    .arg(numberText(size), numberText(strong.effect))};
        else
            m_report.verdict = {Role::Model, Tr::tr("Leverage runs from %1 to %2").arg(least, most),
                                Tr::tr("When the point with the most leverage moves by %1, the fit there moves by %3. "
                                       "At the point with the least, it moves by %2.")
                                    .arg(numberText(size), numberText(weak.effect), numberText(strong.effect))};
        m_report.readings.push_back(plainReading(measures::leverage, leverage(highest)));
        m_report.readings.push_back(plainReading(measures::outlierEffect, strong.effect / weak.effect));
        m_report.figures = arranged({{0.6, {{std::move(left), 1}, {std::move(right), 1}}},
                                     {0.4, {{leverageFigure(m_plots.leverage, m_result), 1}}}});
    }

    const Dataset& m_data = *m_result.data;
    const FitResult& m_fit = *m_result.fit;
    Report m_report;
};

} // namespace

Presentation workingPresentation() {
    const WorkingPlots plots;
    return {{plots.fit, plots.design, plots.equations, plots.features, plots.table, plots.summary, plots.residuals,
             plots.quantiles, plots.outliers, plots.leverage},
            presenting<WorkingPresenter>,
            {measures::intercept, measures::slope, measures::leverage, measures::outlierEffect}};
}

} // namespace fitlab
