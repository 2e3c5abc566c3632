#pragma once

#include "app/document/file_jobs.h"
#include "core/lessons/marking.h"
#include "widgets/theme/theme.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace fitlab {

/// Marks hand-ins once it has a lesson and their files, and shows the result. Closing it stops the marking.
class MarkingDialog : public QDialog {
public:
    /// `saving` writes the marks, so that the window does not close on it. `lesson` is the one to start with, if any.
    MarkingDialog(QWidget* window, FileJobs& saving, const Theme& theme, std::optional<Lesson> lesson);

    bool isIdle() const { return m_jobs.isIdle(); }

private:
    void askForLesson();
    void useHandIns(const QStringList& paths);
    /// Marks what has been chosen, or says what is still missing.
    void mark();
    void showMarks(std::shared_ptr<const ClassMarks> marks);
    void showMessage(const QString& text);
    void askToSave();

    FileJobs& m_saving;
    const Theme& m_theme;
    std::optional<Lesson> m_lesson;
    QStringList m_paths;
    std::shared_ptr<const ClassMarks> m_marks;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_message;
    QLabel* m_status;
    QPushButton* m_save;
    QVBoxLayout* m_body;
    QWidget* m_view = nullptr;
    /// Counts the runs. One that another has overtaken is cancelled.
    std::atomic<int> m_runs = 0;
    FileJobs m_jobs;
};

} // namespace fitlab
