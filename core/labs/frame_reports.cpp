#include "core/labs/frame_reports.h"

#include "core/figure/restyling.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Panel> computePanels(const Scene& scene, const QString& plotId, Monitor& monitor) {
    const std::optional<PanelPlan> plan = scene.own<PlotStyles>().of(plotId).panels;
    if (!plan)
        return {{{}, onlyPlot(evaluateFully(scene, monitor, plotId), plotId)}};
    std::vector<Panel> panels;
    for (const Scene& shown : panelsOf(scene, *plan)) {
        const QString setting = settingInWords(shown, parameterNamed(plan->key));
        panels.push_back(
            {setting, withContext(setting, [&] { return onlyPlot(evaluateFully(shown, monitor, plotId), plotId); })});
    }
    return panels;
}

bool panelsAreAlike(const Frame& frame) {
    return frame.panels.size() > 1 && std::ranges::all_of(frame.panels, [&frame](const Panel& panel) {
               return panel.report.figures == frame.panels.front().report.figures;
           });
}

Report assembledPicture(std::vector<Panel> panels, const QString& plotId, const PlotStyle& style) {
    Report report = panels.size() > 1 ? panelled(std::move(panels)) : std::move(panels.front().report);
    if (plotId.isEmpty() || !style.title)
        return report;
    if (report.figures.size() > 1 && !hasBanner(report))
        report.figures.insert(report.figures.begin(), bannerFor(report.figures.front(), {}));
    report.figures.front().title = *style.title;
    return report;
}

} // namespace

Report onlyPlot(const Report& report, const QString& plotId) {
    if (plotId.isEmpty())
        return report;
    Report part{.figures = figuresNamed(report, plotId)};
    if (part.figures.empty())
        throw InputError(Tr::tr("The plot “%1” does not apply to this scene’s data and model.").arg(plotId));
    return part;
}

std::vector<Scene> scenesToExport(const Scene& scene, const QString& plotId, const std::optional<FramePlan>& plan) {
    std::vector<Scene> scenes = plan ? framesOf(scene, *plan) : std::vector{scene};
    if (const std::optional<PanelPlan> panels = scene.own<PlotStyles>().of(plotId).panels) {
        if (plan && plan->key == panels->key)
            throw InputError(Tr::tr("%1 cannot vary both between panels and between frames.").arg(panels->key));
        if (std::ssize(scenes) * std::ssize(panelsOf(scene, *panels)) > maxFrames)
            throw InputError(Tr::tr("With %1 panels there can be at most %2 frames.")
                                 .arg(panels->values.size())
                                 .arg(maxFrames / panels->values.size()));
    }
    return scenes;
}

std::vector<Frame> computeFrames(const std::vector<Scene>& scenes, const QString& plotId, Monitor& monitor) {
    std::vector<Frame> frames;
    for (const Scene& scene : scenes) {
        monitor.advance(static_cast<double>(frames.size()), static_cast<double>(scenes.size()));
        frames.push_back({scene, computePanels(scene, plotId, monitor)});
    }
    if (const auto plan = scenes.front().own<PlotStyles>().of(plotId).panels;
        plan && std::ranges::all_of(frames, panelsAreAlike))
        throw InputError(Tr::tr("The panels would all be the same: these values of %1 make no difference to this plot.")
                             .arg(plan->key));
    return frames;
}

std::vector<Report> picturesOf(std::vector<Frame> frames, const QString& plotId, const PlotStyles& styles,
                               const QString& namedKey) {
    const PlotStyle style = styles.of(plotId);
    std::vector<Figure*> figures;
    for (Frame& frame : frames) {
        for (Panel& panel : frame.panels) {
            if (plotId.isEmpty())
                panel.report = restyled(std::move(panel.report), styles);
            for (Figure& figure : panel.report.figures) {
                leaveOut(figure, styles.of(figure.id).hidden);
                restyle(figure, style);
                figures.push_back(&figure);
            }
        }
    }
    shareAxes(figures);
    std::vector<Report> pictures;
    for (Frame& frame : frames) {
        Figure& first = pictures.emplace_back(assembledPicture(std::move(frame.panels), plotId, style)).figures.front();
        if (!namedKey.isEmpty() && !styles.of(first.id).title)
            first.title += (first.title.isEmpty() ? "" : " · ") + settingInWords(frame.scene, parameterNamed(namedKey));
    }
    return pictures;
}

QStringList partsOf(const std::vector<Frame>& frames) {
    QStringList parts;
    for (const Frame& frame : frames) {
        for (const Panel& panel : frame.panels) {
            for (const Figure& figure : panel.report.figures)
                parts << partsOf(figure);
        }
    }
    parts.removeDuplicates();
    return parts;
}

} // namespace fitlab
