#pragma once

#include "app/document/file_jobs.h"
#include "widgets/lessons/lesson_editor.h"

namespace fitlab {

/// Computes what the editor shows of its steps: their thumbnails, and the answer of the present one. It has a worker
/// of its own, which holds up no file.
class StepPreviews : public QObject {
public:
    /// It belongs to the editor.
    StepPreviews(LessonEditor& editor, const Theme& theme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Subject {
        Scene scene;
        QString plot;
        Look look = Look::Light;

        bool operator==(const Subject&) const = default;
    };
    struct Picture {
        Subject subject;
        QImage image;
    };
    /// A step without the words that no result depends on.
    struct Task {
        StepDraft step;
        bool isPersonal = false;

        bool operator==(const Task&) const = default;
    };

    void update();
    std::optional<Task> presentTask() const;
    /// Shows the pictures that there are, forgets those of no use, and returns the first that is missing.
    std::optional<Subject> showPictures();
    void review(const Task& task);
    void draw(const Subject& subject);
    /// Runs the job unless another runs. `update` follows it.
    void start(const FileJobs::Job& job);

    LessonEditor& m_editor;
    const Theme& m_theme;
    std::vector<Picture> m_pictures;
    std::optional<Task> m_wanted;
    std::optional<Task> m_reviewed;
    bool m_isBusy = false;
    /// Counts the changes of `m_wanted`, each of which cancels the job that runs.
    std::atomic<int> m_changes = 0;
    FileJobs m_jobs;
};

} // namespace fitlab
