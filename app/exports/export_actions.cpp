#include "app/exports/export_actions.h"

#include "app/document/file_dialogs.h"
#include "app/exports/export_command.h"
#include "core/formats/python/python_script.h"
#include "core/formats/shown_data.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/image_export.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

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
    withReport([this, plotId](const Report&) {
        auto* dialog = new ExportDialog(m_parts.document.scene(), m_parts.presenter.unstyledReport(), plotId,
                                        m_parts.theme.look, m_parts.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [dialog, this] {
            const ExportChoice choice = dialog->choice();
            if (const auto& styles = choice.scene.own<PlotStyles>();
                styles != m_parts.document.scene().own<PlotStyles>())
                m_parts.document.submit(Tr::tr("the look of the figure"),
                                        [styles](Scene& scene) { scene.own<PlotStyles>() = styles; });
            const QString name = choice.plot.isEmpty() ? labOf(choice.scene).id + "-lab" : choice.plot;
            const QString suffix = exportSuffixes()[static_cast<int>(choice.format)];
            const QDir folder(QSettings().value("export/folder").toString());
            const auto remember = [](const QString& last) { QSettings().setValue("export/folder", last); };
            askForFileToSave(
                m_parts.window, Tr::tr("Export"), QStringList{suffix} + exportSuffixes(),
                (folder.exists() ? folder : QDir()).absoluteFilePath(name + '.' + suffix),
                [choice, remember, this](const QString& path) {
                    remember(QFileInfo(path).absolutePath());
                    begin(choice, path);
                },
                remember);
        });
        dialog->open();
    });
}

void ExportActions::begin(const ExportChoice& choice, const QString& path) {
    m_parts.jobs.startWriting(Tr::tr("Exporting…"), [this, choice, path](Monitor& monitor) {
        // The name that was typed has the last word on the format.
        ExportChoice named = choice;
        named.format = exportFormatOf(path);
        validate(named.options, named.format);
        named.scenes();
        // The file dialog could not warn of these.
        if (named.isNumbered())
            requireNoFramesFrom(0, path);
        const auto frameSequence =
            std::make_shared<FrameSequence>(named.pictures(named.compute(monitor)), named.options);
        return [this, frameSequence, named, path] { layOutAndWrite(frameSequence, named, path); };
    });
}

void ExportActions::layOutAndWrite(const std::shared_ptr<FrameSequence>& frameSequence, const ExportChoice& choice,
                                   const QString& path) {
    frameSequence->layOutNext();
    m_parts.jobs.startWriting(Tr::tr("Exporting…"), [=, this](Monitor& monitor) -> std::function<void()> {
        monitor.checkpoint();
        if (!frameSequence->isLaidOut())
            return [=, this] { layOutAndWrite(frameSequence, choice, path); };
        const QString warning = choice.write(*frameSequence, path, monitor);
        const qsizetype count = std::ssize(frameSequence->pages());
        const QString name = QFileInfo(choice.isNumbered() ? framePath(path, count - 1) : path).fileName();
        const QString news = choice.isNumbered() && count > 1
                                 ? Tr::tr("Exported %n frames, up to %1", nullptr, count).arg(name)
                                 : Tr::tr("Exported %1").arg(name);
        return [=, this] { warning.isEmpty() ? m_parts.toast.inform(news) : m_parts.toast.warn(warning); };
    });
}

void ExportActions::copy(const QString& plotId) {
    withReport([this, plotId](const Report& report) {
        const Scene& scene = m_parts.document.scene();
        const Frame frame{scene, {{{}, onlyPlot(m_parts.presenter.unstyledReport(), plotId)}}};
        const Report part = plotId.isEmpty() ? report : picturesOf({frame}, plotId, scene.own<PlotStyles>()).front();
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
    if (m_parts.presenter.hidesResults())
        return m_parts.toast.fail(Tr::tr("A script would show the results that are now hidden."));
    m_parts.jobs.start(Tr::tr("Copying…"), [this, scene = m_parts.document.scene()](Monitor& monitor) {
        return [this, script = pythonScript(withShownDataOnly(scene), monitor)] {
            QGuiApplication::clipboard()->setText(script.text);
            if (script.caveat.isEmpty())
                m_parts.toast.inform(Tr::tr("Copied a Python script with the training rows"));
            else
                m_parts.toast.warn(Tr::tr("Copied a Python script. %1").arg(script.caveat));
        };
    });
}

} // namespace fitlab
