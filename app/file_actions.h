#pragma once

#include "app/document.h"
#include "app/file_jobs.h"
#include "widgets/toast.h"

namespace fitlab {

/// Opening and saving scenes. Whatever fails leaves the open scene as it was.
class FileActions : public QObject {
public:
    FileActions(Document& document, FileJobs& jobs, Toast& toast, QWidget* window);

    /// A scene, or a picture that carries one.
    void open(const QString& path);

    /// `then` runs once the scene is safely written.
    void save(const std::function<void()>& then = {});
    void askToSaveAs(const std::function<void()>& then = {});

private:
    void saveTo(const QString& path, const std::function<void()>& then);

    Document& m_document;
    FileJobs& m_jobs;
    Toast& m_toast;
    QWidget* m_window;
};

} // namespace fitlab
