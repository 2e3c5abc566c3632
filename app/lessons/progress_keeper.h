#pragma once

#include "app/lessons/lesson_progress.h"
#include "app/window/window_parts.h"

#include <QPointer>

namespace fitlab {

using SharedProgress = std::shared_ptr<LessonProgress>;

/// Keeps a window's progress and the student's records in step, and says so when it cannot.
class ProgressKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProgressKeeper(const WindowParts& parts);
    ~ProgressKeeper() override;

    /// The student's progress in this lesson, which is from now on the one that is kept.
    SharedProgress open(const Lesson& lesson, const QString& path);
    /// Of the lesson that was opened last, if any.
    const SharedProgress& latest() const { return m_latest; }

    /// Writes within a moment, so that a burst of keys makes one write.
    void saveSoon();
    void save();
    /// Writes what is left, and then leaves the records alone until the next `open`.
    void suspend();

    void forgetLatest();
    void forgetAll();

signals:
    /// The latest progress may now hold what another window has done.
    void synced();
    void forgotten();
    /// The student wants a PDF of answers that cannot be saved.
    void pdfRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns why something could not be written, or nothing.
    QString syncAll();
    void forgetBy(const std::function<void()>& erase);

    WindowParts m_parts;
    SharedProgress m_latest;
    /// Of earlier lessons. They are tried again, and last as long as the window.
    std::vector<SharedProgress> m_unsaved;
    bool m_isSuspended = false;
    QTimer m_delay;
    QPointer<QWidget> m_notice;
};

} // namespace fitlab
