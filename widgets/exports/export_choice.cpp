#include "widgets/exports/export_choice.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/image_export.h"

namespace fitlab {

std::vector<Scene> ExportChoice::scenes() const {
    if (format == ExportFormat::Gif && !frames)
        throw InputError(Tr::tr("A GIF needs a sweep for its frames, such as model.degree=0:9."));
    if (shown && shown->hasHiddenResults && needsComputing())
        throw InputError(Tr::tr("Frames and panels would show the results that are now hidden."));
    return scenesToExport(scene, plot, frames);
}

std::vector<Frame> ExportChoice::compute(Monitor& monitor) const {
    return needsComputing() ? computeFrames(scenes(), plot, monitor)
                            : std::vector<Frame>{{scene, {{{}, onlyPlot(*shown, plot)}}}};
}

std::vector<Report> ExportChoice::pictures(std::vector<Frame> computed) const {
    // A GIF has no file names to tell its frames apart.
    return picturesOf(std::move(computed), plot, scene.own<PlotStyles>(),
                      frames && !isNumbered() ? frames->key : QString(),
                      format == ExportFormat::Csv ? ExportUse::Numbers : ExportUse::Picture);
}

QString ExportChoice::write(const FrameSequence& frameSequence, const QString& path, Monitor& monitor) const {
    if (frames)
        return exportFrames(frameSequence.pages(), path, carriesScene ? scenes() : std::vector<Scene>(), monitor);
    return exportPage(frameSequence.pages().front(), path, carriesScene ? std::optional(scene) : std::nullopt, monitor);
}

} // namespace fitlab
