#include "app/export_actions.h"

#include "core/io/files.h"
#include "core/labs/lab.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace fitlab {

ExportActions::ExportActions(const Document& document, const Theme& theme, Presenter& presenter, FileJobs& jobs,
                             Toast& toast, QWidget* window)
    : m_document(document), m_theme(theme), m_presenter(presenter), m_jobs(jobs), m_toast(toast), m_window(window) {}

void ExportActions::askToExport(const QString& plotId) {
    auto* dialog = new QFileDialog(m_window, plotId.isEmpty() ? Tr::tr("Export the lab") : Tr::tr("Export the plot"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({Tr::tr("PNG image (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)"),
                            Tr::tr("CSV numbers (*.csv)")});
    dialog->setDefaultSuffix("png");
    dialog->selectFile(plotId.isEmpty() ? labOf(m_document.scene().lab).key() + "-lab" : plotId);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.right(4).left(3)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, plotId](const QString& path) { exportTo(path, plotId); });
    dialog->open();
}

void ExportActions::withPicture(const QString& plotId, const Use& use) {
    m_presenter.withFinalReport([this, plotId, use](const Report& report) {
        try {
            if (report.figures.empty())
                throw InputError(Tr::tr("There is no plot to export."));
            const Report part = plotId.isEmpty() ? report : onlyPlot(report, plotId);
            use(part, {defaultSizeOf(part), 192, m_theme});
        } catch (const InputError& error) {
            m_toast.fail(error.what());
        }
    });
}

// QCustomPlot is a widget, so drawing stays on this thread. Compressing and writing do not.
void ExportActions::exportTo(const QString& path, const QString& plotId) {
    withPicture(plotId, [this, path](const Report& report, const ExportOptions& options) {
        const ExportFormat format = exportFormatOf(path);
        const QImage image = format == ExportFormat::Png ? renderImage(report, options) : QImage();
        const QByteArray bytes = image.isNull() ? renderFile(report, format, options) : QByteArray();
        m_jobs.start(Tr::tr("Exporting…"), [this, path, image, bytes](Monitor&) {
            writeFile(path, image.isNull() ? bytes : encodedAsPng(image));
            return [this, path] { m_toast.inform(Tr::tr("Exported %1").arg(QFileInfo(path).fileName())); };
        });
    });
}

void ExportActions::copy(const QString& plotId) {
    withPicture(plotId, [this](const Report& report, const ExportOptions& options) {
        QGuiApplication::clipboard()->setImage(renderImage(report, options));
        m_toast.inform(Tr::tr("Copied to the clipboard"));
    });
}

} // namespace fitlab
