#include "core/labs/regularization/penalty_plots.h"
#include "core/labs/shared_steps.h"
#include "core/models/bases/polynomial.h"
#include "core/models/penalty.h"
#include "core/plots/data_plot.h"
#include "core/plots/fit_notes.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/capitalized.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// λ is the scene's own, unless it is given or is 0.
Edit switchingOn(const Penalty* penalty, std::optional<double> lambda = {}) {
    return [=](Scene& scene) {
        scene.model.penalty = penalty;
        scene.model.loss = Loss::Squared;
        scene.model.lambda = penalty->lambda->limits.clamp(
            lambda.value_or(scene.model.lambda > 0 ? scene.model.lambda : Model().lambda));
    };
}

struct RegularizationPlots {
    PlotInfo fit{
        "penalized-fit", Tr::tr("The fit"),
        Tr::tr("The weights minimize Σ(y − ŷ)² + λ · penalty(w). The intercept is free.\n\nTry inputs from 0 to 10 "
               "with scaling off: high powers get huge, need only tiny weights, and escape the penalty.")};
    PlotInfo path{"path", Tr::tr("Weights against λ"),
                  Tr::tr("Each line is one weight, named by its feature. Of many, only the six largest have a colour. "
                         "Ridge shrinks them all, but none reaches 0; the lasso sets them to exactly 0, one after "
                         "another.\n\nTry dragging the marker.")};
    PlotInfo errors{
        "lambda-errors", Tr::tr("Error against λ"),
        Tr::tr("The MSE, which is the mean of (y − ŷ)², without the penalty. A larger λ never lowers the training "
               "error, but at first it often lowers the test error.\n\nTry finding the bottom of the U."),
        choosing(&RegularizationOptions::compare, false)};
    PlotInfo objective{"objective", Tr::tr("The objective"),
                       Tr::tr("What the fit minimizes, in its two parts: the residual sum of squares, RSS = Σ(y − ŷ)², "
                              "and λ · penalty(w). For the "
                              "penalties that count, each bar is the best model of that size, and the lowest total "
                              "wins.\n\nTry the penalty on the highest power, and change λ."),
                       choosing(&RegularizationOptions::compare, false)};
    PlotInfo freedom{"freedom", Tr::tr("Effective number of parameters"),
                     Tr::tr("Also called degrees of freedom. It counts the intercept: 1 + Σ s²/(s² + λ) for ridge, "
                            "where s runs over the singular values; for the others, the weights in use. The count of "
                            "non-zero weights leaves out the intercept.\n\nTry ridge, then the lasso."),
                     [](Scene& scene) {
                         scene.own<RegularizationOptions>().compare = scene.own<RegularizationOptions>().contours =
                             false;
                     }};
    PlotInfo contours{"contours", Tr::tr("Two weights"),
                      Tr::tr("Ellipses of equal training error as two weights vary and the rest stay. The fit is where "
                             "one of them touches the penalty’s shape. A diamond is often touched at a corner, where a "
                             "weight is 0; a circle has no corners.\n\nTry raising λ with the lasso."),
                      choosing(&RegularizationOptions::contours, true)};
};

/// One penalty on the page, and what is known of it so far.
struct PenaltyView {
    FitResult fit;
    PathResult along;
    Figure fitFigure;
    std::optional<Figure> contours;
};

/// The summed squared error of the best model of each cost.
Values squaresByCost(const Model& model, const Dataset& data, Monitor& monitor) {
    const Fits fits = fitModel(model, data.inputsOf(data.train), data.train.y, {.everyCost = true}, monitor);
    return toList(fits.meanLosses(data.train, monitor) * static_cast<double>(data.train.size()));
}

Score nonZeroScore(const QString& label, const Vector& weights, Role role) {
    const int count = nonZeroCount(weights);
    return {label, Tr::tr("%1 of %2").arg(count).arg(weights.size() - 1), role, measures::none, 1.0 * count};
}

class RegularizationPage : public LabPage<RegularizationPlots> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        if (m_scene.own<RegularizationOptions>().compare)
            m_views = {viewOf(ridgePenalty()), viewOf(lassoPenalty())};
        else
            m_views = {viewOf(m_scene.model.hasPenalty() ? m_scene.model.penalty : ridgePenalty())};
        if (m_run.wantsOnly(m_plots.fit, m_plots.contours))
            return report();
        m_run.offerPreview([this] { return report(); });

        if (counts())
            m_squaresByCost = *m_run.cached<squaresByCost>(m_views.front().along.sweep.model, m_data);
        for (PenaltyView& view : m_views)
            view.along.refine(m_scene, m_run);
        m_verdict = verdictOnFit(m_scene, m_data, m_run);
        return report();
    }

private:
    /// Without a penalty, the plots show what ridge would do.
    bool isPreview() const { return !m_scene.model.hasPenalty() && !m_scene.own<RegularizationOptions>().compare; }
    bool counts() const { return m_views.front().fit.model.penalty->counts(); }

    Figure fitFigure(const Scene& scene, const FitResult& fit) {
        DataPlot plot(m_plots.fit, scene, *m_data, fit.fits, m_run);
        plot.addNotes(fitNotes(fit));
        const Interval inputs = m_data->span();
        const double size = std::max(std::abs(inputs.low), std::abs(inputs.high));
        if (fit.model.strength() > 0 && !fit.model.penalty->counts() && fit.model.scaling == Scaling::None &&
            fit.model.basis == polynomialBasis() && fit.model.degree > 1 && m_data->inputCount() == 1 && size > 0 &&
            std::abs(std::log(size)) > 0.5) {
            const QString note = size > 1 ? Tr::tr("Without scaling the highest power reaches %1. It needs a smaller "
                                                   "weight than the low powers, so it is penalized less.")
                                          : Tr::tr("Without scaling the highest power stays below %1. It needs a "
                                                   "larger weight than the low powers, so it is penalized more.");
            plot.addNotes({note.arg(numberText(std::pow(size, fit.model.degree)))});
        }
        plot.addBackground();
        plot.addCurve(fit.fits, {fit.model.name(), Role::Model, Emphasis::Bold});
        plot.addEditableTrainingPoints();
        plot.addHandles(fit.fits.features());
        Figure figure = plot.take();
        figure.exportTitles = titlesOfFit(fit.model, *m_data);
        return figure;
    }

    PenaltyView viewOf(const Penalty* penalty) {
        Scene scene = m_scene;
        scene.model.penalty = penalty;
        scene.model.loss = Loss::Squared;
        const Interval limits = penalty->lambda->limits;
        if (scene.model.lambda > 0)
            scene.model.lambda = limits.clamp(scene.model.lambda);
        scene.sweep.range = m_scene.model.hasPenalty() ? scene.sweep.range.clamped(limits) : SweepRange();
        FitResult fit = *fitOf(isPreview() ? m_scene.model : scene.model, m_data, m_run);
        if (isPreview())
            fit.model.lambda = 0;
        PenaltyView view{fit, {scene, m_run}, fitFigure(scene, fit), {}};
        if (scene.own<RegularizationOptions>().contours)
            view.contours = contourFigure(m_plots.contours, scene.own<RegularizationOptions>(), fit, *m_data, m_run);
        return view;
    }

    void offerPenalties(Report& report) const {
        for (Figure& figure : report.figures) {
            if (figure.x.scale != Scale::Log)
                continue;
            //: %1 is the name of a score.
            figure.title = Tr::tr("%1, with ridge").arg(figure.title);
            std::erase_if(figure.layers, [](const Layer& layer) {
                return std::holds_alternative<Rule>(layer) && std::get<Rule>(layer).move;
            });
            figure.click = [](Scene& scene, const Grab& grab) {
                switchingOn(ridgePenalty(), roundedToDigits(grab.x, 1))(scene);
            };
        }
        report.hint = Tr::tr("Click a value of λ to switch ridge on");
        report.actions = {{"switch-on-ridge", Tr::tr("Switch on ridge"), switchingOn(ridgePenalty())},
                          {"switch-on-lasso", Tr::tr("Switch on the lasso"), switchingOn(lassoPenalty())}};
    }

    QString whatThePenaltyDoes(const FitResult& fit) const {
        const Index slopes = fit.weights.size() - 1;
        if (isPreview())
            return Tr::tr("This model has no penalty yet: the curves show what ridge would do.");
        if (fit.model.strength() == 0 || slopes == 0)
            return slopes == 0 ? Tr::tr("This model has only the intercept, which is never penalized.")
                               : Tr::tr("With λ = 0 the penalty does nothing.");
        if (fit.model.penalty->method == Method::Ridge)
            return Tr::tr("With ridge, the effective number of parameters is %2 out of %1.")
                .arg(slopes + 1)
                .arg(numberText(fit.fits.summary().degreesOfFreedom));
        const Index zeros = slopes - nonZeroCount(fit.weights);
        if (zeros == 0)
            return Tr::tr("At this λ no weight is exactly 0.");
        if (zeros == slopes)
            return Tr::tr("At this λ every weight but the intercept is exactly 0.");
        return Tr::tr("At this λ the penalty sets %1 of the %n weights to exactly 0.", nullptr, slopes).arg(zeros);
    }

    Figure pathOf(const PenaltyView& view) const {
        // Side by side, a colour means the same weight in both plots.
        const auto& last = m_views.back().along.path;
        if (!view.along.path || !last)
            return m_plots.path.pendingFigure();
        return pathFigure(m_plots.path, view.along.sweep, *view.along.path, weightsToName(*last), view.fit, *m_data);
    }

    void describeOne(Report& report) const {
        const PenaltyView& view = m_views.front();
        const FitResult& fit = view.fit;
        report.scores = errorScores(fit.train.meanSquared, fit.testError, *m_data);
        report.scores.resize(2);
        const double freedom = fit.fits.summary().degreesOfFreedom;
        report.scores.push_back(
            {Tr::tr("Effective parameters"), numberText(freedom), Role::Model, measures::freedom, freedom});
        report.scores.push_back(nonZeroScore(Tr::tr("Non-zero weights"), fit.weights, Role::Neutral));
        report.scores.back().measure = measures::nonZero;
        if (report.verdict)
            report.verdict->add(whatThePenaltyDoes(fit));

        Figure errors = m_plots.errors.pendingFigure();
        Figure objective = m_plots.objective.pendingFigure();
        Figure third = view.contours.value_or(m_plots.freedom.pendingFigure());
        if (view.along.path) {
            const SweepErrors along{view.along.path->trainError, view.along.path->testError, {}};
            errors = errorFigure(m_plots.errors, view.along.sweep, along, fit.model, *m_data);
            objective = counts() ? objectiveByCost(m_plots.objective, m_squaresByCost, fit)
                                 : objectiveAlongPath(m_plots.objective, view.along.sweep, *view.along.path, fit.model,
                                                      *m_data);
            if (!view.contours)
                third = freedomFigure(m_plots.freedom, view.along.sweep, *view.along.path, fit.model);
        }
        // What makes the penalty's point goes beside the fit.
        Figure beside = pathOf(view);
        for (Figure* figure : {&beside, &errors, &objective, &third}) {
            if (figure->exportTitles.empty())
                figure->exportTitles = {Tr::tr("%1 (%2)").arg(figure->title, view.along.sweep.model.penalty->name)};
        }
        if (view.contours)
            std::swap(beside, third);
        else if (counts())
            std::swap(beside, objective);
        // With several inputs there is no curve to watch, so the weights tell more than the fit.
        Figure lead = view.fitFigure;
        if (m_data->inputCount() > 1)
            std::swap(lead, beside);
        report.figures =
            arranged({{0.58, {{lead, 0.55}, {beside, 0.45}}}, {0.42, {{errors, 1}, {objective, 1}, {third, 1}}}});
        if (isPreview())
            offerPenalties(report);
    }

    void describeBoth(Report& report) const {
        std::vector<PageRow> rows;
        for (const PenaltyView& view : m_views) {
            const QString name = capitalized(view.fit.model.penalty->name);
            report.scores.push_back(
                secret(errorScore(Tr::tr("%1: test MSE").arg(name), view.fit.testError, *m_data, Role::Test)));
            report.scores.insert(report.scores.begin() + std::ssize(rows),
                                 nonZeroScore(Tr::tr("%1: non-zero weights").arg(name), view.fit.weights, Role::Model));
            PageRow& row = rows.emplace_back(PageRow{1, {{view.fitFigure, 1.1}, {pathOf(view), 1}}});
            if (view.contours) {
                row.figures.front().first.showsLegend = false;
                row.figures.front().first.notes.reset();
                // The first plots are those that a small screen shows.
                row.figures.emplace_back(*view.contours, 1.15);
                std::ranges::reverse(row.figures);
            }
            for (auto& [figure, width] : row.figures) {
                figure.part = static_cast<int>(rows.size());
                figure.title = Tr::tr("%1 · %2").arg(name, figure.title);
            }
        }
        report.figures = arranged(std::move(rows));
        if (!report.verdict)
            return;
        const Model& own = m_scene.model;
        if (own.strength() == 0 || own.penalty->counts())
            report.verdict->explanation = Tr::tr("This verdict is about your own model: %1.").arg(own.fullName());
        else
            report.verdict->explanation = own.penalty == lassoPenalty() ? Tr::tr("This verdict is about the lasso.")
                                                                        : Tr::tr("This verdict is about ridge.");
        const Vector& lasso = m_views.back().fit.weights;
        const Index slopes = lasso.size() - 1;
        const int ofLasso = nonZeroCount(lasso);
        const int ofRidge = nonZeroCount(m_views.front().fit.weights);
        if (slopes == 0)
            report.verdict->add(Tr::tr("This model has only the intercept, which is never penalized."));
        else if (ofLasso == slopes && ofRidge == slopes)
            report.verdict->add(Tr::tr("At this λ neither penalty sets a weight to exactly 0."));
        else if (ofLasso == 0 && ofRidge == slopes)
            report.verdict->add(Tr::tr("At this λ the lasso keeps only the intercept, and ridge keeps every weight."));
        else
            report.verdict->add(
                Tr::tr("At this λ the lasso keeps %1 of the %n weights, and ridge keeps %2. The others are exactly 0.",
                       nullptr, slopes)
                    .arg(ofLasso)
                    .arg(ofRidge));
    }

    Report report() const {
        Report report{m_verdict};
        const FitResult& own = (m_scene.model.penalty == lassoPenalty() ? m_views.back() : m_views.front()).fit;
        report.equation = equationOf(own, *m_data);
        if (m_views.size() > 1)
            report.equation.start.prepend(capitalized(own.model.penalty->name) + ":  ");
        report.hint = Tr::tr("Drag a marker to set λ");
        report.hintedPlots = {m_plots.path.id};
        report.readings = {plainReading(measures::nonZero, nonZeroCount(m_views.back().fit.weights)),
                           plainReading(measures::largestWeight, own.weights.cwiseAbs().maxCoeff())};
        if (m_views.size() > 1)
            report.readings.push_back(plainReading(measures::ridgeNonZero, nonZeroCount(m_views.front().fit.weights)));
        m_views.size() == 1 ? describeOne(report) : describeBoth(report);
        return report;
    }

    const SharedDataset& m_data = m_result.data;
    std::vector<PenaltyView> m_views;
    Values m_squaresByCost;
    std::optional<Verdict> m_verdict;
};

} // namespace

Presentation regularizationPresentation() {
    const RegularizationPlots plots;
    return {{plots.fit, plots.path, plots.errors, plots.objective, plots.freedom, plots.contours},
            presenting<RegularizationPage>,
            {measures::freedom, measures::ridgeNonZero}};
}

} // namespace fitlab
