#include "core/figure/contours.h"
#include "core/labs/shared_steps.h"
#include "core/labs/surfaces/surface_plot.h"
#include "core/plots/column_axis.h"
#include "core/plots/feature_plots.h"
#include "core/plots/fit_notes.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/capitalized.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct SurfacePlots {
    PlotInfo surface{"surface", Tr::tr("The fitted surface"),
                     Tr::tr("ŷ = Σ wⱼφⱼ(x₁, x₂), with each training point joined to it by its residual. Points behind "
                            "the surface show through faintly.\n\nTry dragging to turn it, then raise the degree.")};
    PlotInfo plane{"surface-plane", Tr::tr("The best plane"),
                   Tr::tr("ŷ = w₀ + w₁x₁ + w₂x₂ by least squares, on the same points.\n\nTry turning it until you see "
                          "it edge on: the residuals show the shape that it misses."),
                   choosing(&SurfaceOptions::besidePlane, true)};
    PlotInfo contours{"surface-contours", Tr::tr("From above"),
                      Tr::tr("Lines along which ŷ is constant, with deeper colour where it is higher.\n\nTry degree 1: "
                             "a plane’s contours are straight and evenly spaced.")};
    PlotInfo weights{"surface-weights", Tr::tr("Weights"),
                     Tr::tr("The weight wⱼ of each term. A cross term such as x₁·x₂ lets the effect of one input "
                            "depend on the other.\n\nTry the saddle, which is nothing but that term.")};
    PlotInfo errors{"surface-errors", Tr::tr("Training and test error"),
                    Tr::tr("The MSE, which is the mean of (y − ŷ)², as the model grows. With two inputs, degree d has "
                           "(d + 1)(d + 2)/2 "
                           "weights, so overfitting sets in early.\n\nTry dragging the marker to degree 7.")};
};

Figure surfaceContours(const PlotInfo& info, const Dataset& data, const Field2d& heights) {
    const SurfaceBox box = SurfaceBox::around(data);
    Figure figure = info.figure(columnAxis(data, 0, heights.x), columnAxis(data, 1, heights.y));
    // A low limit below 0 would ask for the signed palette, so the shading is of the height above the floor.
    Field2d raised = heights;
    for (double& value : raised.values)
        value -= box.y.low;
    figure.add(Shading{unlisted(Phrase::tr("height above the floor"), Role::Model, Emphasis::Faint),
                       std::move(raised),
                       {0, box.y.width()}});
    for (const Tick& level : ticksOf({{}, box.y}, 12))
        figure.add(contourLine(unlisted("ŷ = " + level.label, Role::Model, Emphasis::Thin), heights, level.value));
    const Sample shown = data.train.head(std::min<Index>(1000, data.train.size()));
    figure.add(Points{unlisted(Phrase::tr("training"), Role::Training, Emphasis::Thin), toList(shown.x.col(0)),
                      toList(shown.x.col(1))});
    return figure;
}

class SurfacePage : public LabPage<SurfacePlots> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        const auto heights = m_run.cached<surfaceHeights, 2>(m_fit, m_data);
        m_surface = drawn(m_plots.surface, *m_fit, *heights, Role::Model, capitalized(m_scene.model.name()));
        *m_surface.notes << fitNotes(*m_fit);
        m_contours = surfaceContours(m_plots.contours, *m_data, *heights);
        if (m_view.besidePlane) {
            Model flat;
            flat.degree = 1;
            const auto plane = fitOf(flat, m_data, m_run);
            m_plane = drawn(m_plots.plane, *plane, *m_run.cached<surfaceHeights, 2>(plane, m_data), Role::Pinned,
                            Tr::tr("Plane"));
        }
        if (m_run.skips(m_plots.errors))
            return report();
        m_run.offerPreview([this] { return report(); });

        // This lab has no controls for the sweep, so it ignores those set elsewhere.
        const Sweep sweep =
            m_run.made<SweepMaker>(m_data)->over(*m_scene.model.hyperparameters().front(), m_scene.model, m_run);
        const SweepErrors errors = errorsOf(sweep, m_data, m_run);
        m_errors = errorFigure(m_plots.errors, sweep, errors, m_scene.model, *m_data);
        m_verdict = verdictOnFit(m_scene, m_data, m_run);
        return report();
    }

private:
    Figure drawn(const PlotInfo& info, const FitResult& fit, const Field2d& heights, Role role,
                 const QString& name) const {
        Figure figure = surfaceFigure(info, m_view, *m_data, fit, heights, role);
        figure.given = Figure::Given::All;
        figure.titleWithoutScore = name;
        figure.title =
            m_data->test.size() == 0 ? name : Tr::tr("%1: test MSE %2").arg(name, errorText(fit.testError, *m_data));
        return figure;
    }

    Report report() const {
        const Figure weights = weightsFigure(m_plots.weights, m_fit->fits.features(), m_fit->weights, *m_data);
        return {m_verdict, errorScores(m_fit->train.meanSquared, m_fit->testError, *m_data),
                m_view.besidePlane ? arranged({{0.68, {{m_plane, 1}, {m_surface, 1}}},
                                               {0.32, {{m_errors, 0.34}, {weights, 0.41}, {m_contours, 0.25}}}})
                                   : arranged({{0.68, {{m_surface, 0.6}, {m_errors, 0.4}}},
                                               {0.32, {{weights, 0.6}, {m_contours, 0.4}}}}),
                equationOf(*m_fit, *m_data), Tr::tr("Drag the surface to turn it")};
    }

    SurfaceOptions m_view = m_scene.own<SurfaceOptions>();
    const SharedDataset& m_data = m_result.data;
    std::shared_ptr<const FitResult> m_fit = fitOf(m_scene.model, m_data, m_run);
    Figure m_surface;
    Figure m_plane;
    Figure m_contours;
    Figure m_errors = m_plots.errors.pendingFigure();
    std::optional<Verdict> m_verdict;
};

} // namespace

Presentation surfacePresentation() {
    const SurfacePlots plots;
    return {{plots.surface, plots.plane, plots.contours, plots.weights, plots.errors}, presenting<SurfacePage>};
}

} // namespace fitlab
