#include "app/exports/export_actions.h"

#include "core/io/files.h"
#include "core/labs/lab.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QClipboard>
#include <QFileDialog>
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
}

void ExportActions::askToExport(const QString& plotId) {
    auto* dialog =
        new QFileDialog(m_parts.window, plotId.isEmpty() ? Tr::tr("Export the lab") : Tr::tr("Export the plot"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({Tr::tr("PNG image (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)"),
                            Tr::tr("CSV numbers (*.csv)")});
    dialog->setDefaultSuffix("png");
    dialog->selectFile(plotId.isEmpty() ? labOf(m_parts.document.scene().lab).key() + "-lab" : plotId);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.right(4).left(3)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, plotId](const QString& path) { exportTo(path, plotId); });
    dialog->open();
}

void ExportActions::withPicture(const QString& plotId, const Use& use) {
    m_parts.presenter.withFinalReport([this, plotId, use](const Report& report) {
        try {
            if (report.figures.empty())
                throw InputError(Tr::tr("There is no plot to export."));
            const Report part = plotId.isEmpty() ? report : onlyPlot(report, plotId);
            use(part, {defaultSizeOf(part), 192, m_parts.theme});
        } catch (const InputError& error) {
            m_parts.toast.fail(error.what());
        }
    });
}

// QCustomPlot is a widget, so drawing stays on this thread. Compressing and writing do not.
void ExportActions::exportTo(const QString& path, const QString& plotId) {
    withPicture(plotId, [this, path](const Report& report, const ExportOptions& options) {
        const ExportFormat format = exportFormatOf(path);
        const QImage image = format == ExportFormat::Png ? renderImage(report, options) : QImage();
        const QByteArray bytes = image.isNull() ? renderFile(report, format, options) : QByteArray();
        m_parts.jobs.start(Tr::tr("Exporting…"), [this, path, image, bytes](Monitor&) {
            writeFile(path, image.isNull() ? bytes : encodedAsPng(image));
            return [this, path] { m_parts.toast.inform(Tr::tr("Exported %1").arg(QFileInfo(path).fileName())); };
        });
    });
}

void ExportActions::copy(const QString& plotId) {
    withPicture(plotId, [this](const Report& report, const ExportOptions& options) {
        QGuiApplication::clipboard()->setImage(renderImage(report, options));
        m_parts.toast.inform(Tr::tr("Copied to the clipboard"));
    });
}

} // namespace fitlab
