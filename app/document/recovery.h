#pragma once

#include "app/document/recovery_folder.h"
#include "app/lessons/lesson_authoring.h"

#include <QPointer>

namespace fitlab {

/// Keeps a copy of unsaved work on disk, and offers back the copies that crashes left behind.
class Recovery : public QObject {
public:
    /// The copy in the folder `resumed`, if there is one, is restored without asking.
    Recovery(const WindowParts& parts, LessonAuthoring& authoring, const QString& root, const QString& resumed = {});
    /// An orderly end removes the copy.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    bool isIdle() const { return !m_pause.isActive() && m_writer.activeThreadCount() == 0; }
    QString folder() const { return m_folder.path(); }

    /// For an end that runs no destructor and cannot wait for events, as that of a browser's tab.
    void writeCopyNow();
    void removeCopyNow();
    /// Writes a copy that stays after the end, for the next start to resume. Throws when a file fails it.
    void leaveCopy();

private:
    UnsavedWork unsavedWork() const;
    /// `then` runs on the writer's thread, once the copy is safe.
    void writeCopy(const std::function<void()>& then);
    void showFailure(const QString& why);
    /// Looks through the folders that are left, newest first.
    void offerFirstAbandoned(QFileInfoList folders);
    /// Returns the notice.
    QWidget* offer(const std::shared_ptr<RecoveryFolder>& abandoned, const QDateTime& time,
                   const QFileInfoList& others);
    void restore(const std::shared_ptr<RecoveryFolder>& abandoned, const QDateTime& time);
    void adopt(const UnsavedWork& work, const std::shared_ptr<RecoveryFolder>& abandoned);

    WindowParts m_parts;
    LessonAuthoring& m_authoring;
    QTimer m_pause;
    bool m_leavesCopy = false;
    /// Why the last copy failed, and the notice that says so.
    QString m_failure;
    QPointer<QWidget> m_failureNotice;
    /// Only the writer's thread changes it, unless that is idle.
    RecoveryFolder m_folder;
    QThreadPool m_writer;
};

} // namespace fitlab
