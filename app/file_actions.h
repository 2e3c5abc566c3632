#pragma once

#include "app/document.h"
#include "app/file_jobs.h"
#include "core/io/table_file.h"
#include "widgets/toast.h"

namespace fitlab {

/// Opening scenes and tables, and saving scenes. Whatever fails leaves the open scene as it was.
class FileActions : public QObject {
public:
    FileActions(Document& document, FileJobs& jobs, Toast& toast, QWidget* window);

    void askToOpen();
    void askForTable();
    void open(const QString& path);

    /// `then` runs once the scene is safely written.
    void save(const std::function<void()>& then = {});
    void askToSaveAs(const std::function<void()>& then = {});

private:
    void askToOpenFrom(const QString& title, const QStringList& filters);
    void chooseColumnsOf(const std::shared_ptr<const TableFile>& file);
    void import(const std::shared_ptr<const TableFile>& file, const ColumnChoice& choice);
    void saveTo(const QString& path, const std::function<void()>& then);

    Document& m_document;
    FileJobs& m_jobs;
    Toast& m_toast;
    QWidget* m_window;
};

} // namespace fitlab
