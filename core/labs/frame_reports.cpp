#include "core/labs/frame_reports.h"

#include "core/figure/restyling.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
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
        const Report whole = withContext(setting, [&] { return evaluateFully(shown, monitor, plotId); });
        Panel& panel =
            panels.emplace_back(Panel{setting, withContext(setting, [&] { return onlyPlot(whole, plotId); })});
        std::ranges::copy_if(whole.scores, std::back_inserter(panel.errors), [](const Score& score) {
            return (score.measure == measures::trainError || score.measure == measures::testError) &&
                   !std::isnan(score.value);
        });
    }
    return panels;
}

bool panelsAreAlike(const Frame& frame) {
    return frame.panels.size() > 1 && std::ranges::all_of(frame.panels, [&frame](const Panel& panel) {
               return panel.report.figures == frame.panels.front().report.figures;
           });
}

/// Of all the frames and panels. `Frames` may be const.
template <class Frames>
auto figuresIn(Frames& frames) {
    std::vector<decltype(&frames.front().panels.front().report.figures.front())> figures;
    for (auto& frame : frames) {
        for (auto& panel : frame.panels) {
            for (auto& figure : panel.report.figures)
                figures.push_back(&figure);
        }
    }
    return figures;
}

/// Where a marker is what changes from one panel or frame to the next, it is no aid.
bool markerMoves(const std::vector<Frame>& frames) {
    std::map<int, double> places;
    for (const Figure* figure : figuresIn(frames)) {
        const std::optional<double> place = markerPlace(*figure);
        if (place && places.try_emplace(figure->part, *place).first->second != *place)
            return true;
    }
    return false;
}

/// What the whole picture shows. It is empty where the titles of its panels or small plots have to say that.
QString sharedTitle(const std::vector<Frame>& frames) {
    const auto figures = figuresIn(frames);
    const Figure& first = *figures.front();
    const auto titlesOf = [](const Figure& figure) { return figure.exportTitles + QStringList{figure.title}; };
    QStringList titles = titlesOf(first);
    for (const Figure* figure : figures)
        titles.removeIf([&](const QString& title) { return !titlesOf(*figure).contains(title); });
    return titles.value(0);
}

/// The title with the table's target in it, unless an axis has that name.
QString withTarget(const QString& title, const Frame& frame) {
    const Figure& first = frame.panels.front().report.figures.front();
    const Table* table = uses(frame.scene, Shared::Table) ? frame.scene.data.table.get() : nullptr;
    if (!table || first.y.label == shownName(*table, table->targetName))
        return title;
    return title.isEmpty() ? Tr::tr("Predicting %1").arg(shownName(*table, table->targetName))
                           //: %1 is a plot’s title, and %2 the name of the target.
                           : Tr::tr("%1, predicting %2").arg(title, shownName(*table, table->targetName));
}

/// `title` is for the whole picture. Without one, a single plot keeps its own.
Report assembledPicture(std::vector<Panel> panels, const std::optional<QString>& title, const PlotStyle& style) {
    const bool hasPanels = panels.size() > 1;
    if (hasPanels && style.panelErrors && panels.front().errors.empty())
        throw InputError(Tr::tr("This plot’s lab has no training and test error for the panels to carry."));
    Report report = hasPanels ? panelled(std::move(panels), style.panelErrors) : std::move(panels.front().report);
    const bool hasParts = report.figures.size() > 1 && !hasPanels;
    report.reflows = report.reflows || hasParts;
    if (title && hasParts)
        report.figures.insert(report.figures.begin(), bannerFor(report.figures.front(), {}));
    report.figures.front().title = title.value_or(report.figures.front().title);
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
                               const QString& namedKey, ExportUse use) {
    const PlotStyle style = styles.of(plotId);
    const bool standsAlone = !plotId.isEmpty() && use == ExportUse::Picture;
    const bool keepsMarker = markerMoves(frames);
    const QString shared = sharedTitle(frames);
    for (Frame& frame : frames) {
        if (plotId.isEmpty())
            frame.panels.front().report = restyled(std::move(frame.panels.front().report), styles);
    }
    const std::vector<Figure*> figures = figuresIn(frames);
    for (Figure* figure : figures) {
        if (standsAlone)
            leaveOutAids(*figure, style.shown, keepsMarker);
        leaveOut(*figure, styles.of(figure->id).hidden);
        restyle(*figure, style);
        figure->namesInPlace = frames.size() == 1;
    }
    shareAxes(figures);
    std::vector<Report> pictures;
    for (Frame& frame : frames) {
        const std::vector<Figure>& own = frame.panels.front().report.figures;
        const bool isSingle = frame.panels.size() == 1 && own.size() == 1;
        const QString usual = withTarget(isSingle && shared.isEmpty() ? own.front().title : shared, frame);
        const std::optional<QString> title = style.title || usual.isEmpty() ? style.title : usual;
        Report& picture =
            pictures.emplace_back(plotId.isEmpty() ? std::move(frame.panels.front().report)
                                                   : assembledPicture(std::move(frame.panels), title, style));
        if (standsAlone && !isAmong(Phrase::tr("notes"), style.hidden))
            writeKey(picture.figures);
        if (Figure& first = picture.figures.front(); !namedKey.isEmpty() && !styles.of(first.id).title) {
            first.title += (first.title.isEmpty() ? "" : " · ") + settingInWords(frame.scene, parameterNamed(namedKey));
            first.showsTitle = true;
        }
    }
    return pictures;
}

PlotContents contentsOf(const std::vector<Frame>& frames) {
    PlotContents contents{withTarget(sharedTitle(frames), frames.front()), {}, {}, {}};
    const bool keepsMarker = markerMoves(frames);
    for (const Figure* figure : figuresIn(frames)) {
        contents.parts << partsOf(*figure);
        contents.aids << aidsOf(*figure, keepsMarker);
        contents.names << nameableSeriesOf(*figure);
    }
    for (QList<Phrase>* list : {&contents.parts, &contents.aids, &contents.names})
        *list = withoutRepeats(*list);
    return contents;
}

} // namespace fitlab
