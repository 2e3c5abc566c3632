#pragma once

#include "app/file_jobs.h"
#include "app/presenter.h"
#include "widgets/image_export.h"
#include "widgets/toast.h"

namespace fitlab {

/// Exporting and copying, always from final results and as zoomed on screen. An empty plot id means the whole lab.
class ExportActions : public QObject {
public:
    ExportActions(const Document& document, const Theme& theme, Presenter& presenter, FileJobs& jobs, Toast& toast,
                  QWidget* window);

    void askToExport(const QString& plotId);
    void copy(const QString& plotId);

private:
    using Use = std::function<void(const Report&, const ExportOptions&)>;

    void withPicture(const QString& plotId, const Use& use);
    void exportTo(const QString& path, const QString& plotId);

    const Document& m_document;
    const Theme& m_theme;
    Presenter& m_presenter;
    FileJobs& m_jobs;
    Toast& m_toast;
    QWidget* m_window;
};

} // namespace fitlab
