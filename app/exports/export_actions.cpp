#include "app/exports/export_actions.h"

#include "app/exports/export_command.h"
#include "app/file_dialogs.h"
#include "core/formats/python_script.h"
#include "core/labs/frame_reports.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/image_export.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace fitlab {

void ExportActions::fillMenu(QMenu* menu) {
    const PlotGrid& grid = m_parts.labView.grid();
    addCommand(menu, "export-plot", Tr::tr("&Export the plot…"), {"Ctrl+E"},
               [this, &grid] { askToExport(grid.currentPlot()); });
    addCommand(menu, "export-lab", Tr::tr("Export the &whole lab…"), {"Ctrl+Shift+E"}, [this] { askToExport({}); });
    addCommand(menu, "copy-plot", Tr::tr("&Copy the plot"), QKeySequence::Copy,
               [this, &grid] { copy(grid.currentPlot()); });
    addCommand(menu, "copy-lab", Tr::tr("Copy the whole &lab"), {"Ctrl+Shift+C"}, [this] { copy({}); });
    addCommand(menu, "copy-python", Tr::tr("Copy as P&ython"), {"Ctrl+Shift+Y"}, [this] { copyAsPython(); });
}

void ExportActions::withReport(const std::function<void(const Report&)>& use) {
    m_parts.presenter.withFinalReport([this, use](const Report& report) {
        try {
            if (report.figures.empty())
                throw InputError(Tr::tr("There is no plot to export."));
            use(report);
        } catch (const InputError& error) {
            m_parts.toast.fail(error.what());
        }
    });
}

void ExportActions::askToExport(const QString& plotId) {
    withReport([this, plotId](const Report& report) {
        const Scene scene = m_parts.document.scene();
        auto* dialog = new ExportDialog(scene, report, plotId, m_parts.theme.look, m_parts.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            const ExportChoice choice = dialog->choice();
            const QString name = choice.plot.isEmpty() ? labOf(scene).id + "-lab" : choice.plot;
            askForFileToSave(m_parts.window, Tr::tr("Export"), {choice.suffix, "png", "svg", "pdf", "csv"},
                             name + '.' + choice.suffix, [=, this](const QString& path) {
                                 begin({choice, path, {scene}, {onlyPlot(report, choice.plot)}});
                             });
        });
        dialog->open();
    });
}

void ExportActions::begin(Batch batch) {
    m_parts.jobs.startWriting(Tr::tr("Exporting…"),
                              [this, batch = std::make_shared<Batch>(std::move(batch))](Monitor& monitor) {
                                  validate(batch->choice.options, exportFormatOf(batch->path));
                                  if (batch->choice.frames) {
                                      batch->scenes = framesOf(batch->scenes.front(), *batch->choice.frames);
                                      // The file dialog could not warn of these.
                                      requireNoFramesFrom(0, batch->path);
                                      batch->reports = frameReports(batch->scenes, batch->choice.plot, monitor);
                                  }
                                  return [this, batch] { writeFrom(batch, 0); };
                              });
}

void ExportActions::writeFrom(const std::shared_ptr<const Batch>& batch, qsizetype frame) {
    const ExportChoice& choice = batch->choice;
    const qsizetype count = std::ssize(batch->scenes);
    const QString path = choice.frames ? framePath(batch->path, frame) : batch->path;
    const auto carried = choice.carriesScene ? std::optional(batch->scenes[frame]) : std::nullopt;
    m_parts.jobs.startWriting(
        Tr::tr("Exporting…"), [=, this, page = Page(batch->reports[frame], choice.options)](Monitor& monitor) {
            monitor.advance(static_cast<double>(frame), static_cast<double>(count));
            return [this, batch, frame, count, path, warning = exportPage(page, path, carried, monitor)] {
                const QString name = QFileInfo(path).fileName();
                if (frame + 1 < count)
                    writeFrom(batch, frame + 1);
                else if (!warning.isEmpty())
                    m_parts.toast.warn(warning);
                else
                    m_parts.toast.inform(count > 1 ? Tr::tr("Exported %1 frames, up to %2").arg(count).arg(name)
                                                   : Tr::tr("Exported %1").arg(name));
            };
        });
}

void ExportActions::copy(const QString& plotId) {
    withReport([this, plotId](const Report& report) {
        const Report part = onlyPlot(report, plotId);
        const ExportOptions options{defaultSizeOf(part), 2 * screenDpi, Theme::of(m_parts.theme.look)};
        m_parts.jobs.start(Tr::tr("Copying…"), [this, page = Page(part, options)](Monitor&) {
            return [this, image = renderImage(page)] {
                QGuiApplication::clipboard()->setImage(image);
                m_parts.toast.inform(Tr::tr("Copied to the clipboard"));
            };
        });
    });
}

void ExportActions::copyAsPython() {
    m_parts.jobs.start(Tr::tr("Copying…"), [this, scene = m_parts.document.scene()](Monitor& monitor) {
        return [this, script = pythonScript(scene, monitor)] {
            QGuiApplication::clipboard()->setText(script.text);
            if (script.caveat.isEmpty())
                m_parts.toast.inform(Tr::tr("Copied a Python script with the training rows"));
            else
                m_parts.toast.warn(Tr::tr("Copied a Python script. %1").arg(script.caveat));
        };
    });
}

} // namespace fitlab
