#pragma once

#include "app/lessons/lesson_authoring.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>

namespace fitlab {

/// Keeps a copy of unsaved work on disk, and offers back the copy that a crash left behind.
///
/// Each running window has a folder, and holds the lock file beside it. A folder whose lock is free was abandoned.
class Recovery : public QObject {
public:
    Recovery(const WindowParts& parts, LessonAuthoring& authoring, const QString& root);
    /// An orderly end removes the copy.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    bool isIdle() const { return !m_pause.isActive() && m_writer.activeThreadCount() == 0; }

private:
    struct Abandoned {
        QString folder;
        QLockFile lock;

        explicit Abandoned(const QString& path) : folder(path), lock(path + ".lock") { lock.setStaleLockTime(0); }
    };

    void writeCopy();
    void write(const std::optional<Scene>& scene, const std::optional<Lesson>& draft);
    void lookForAbandoned();
    void restore(const std::shared_ptr<Abandoned>& abandoned);
    void discard(const std::shared_ptr<Abandoned>& abandoned);

    WindowParts m_parts;
    LessonAuthoring& m_authoring;
    QDir m_root;
    QDir m_folder;
    QLockFile m_lock;
    QTimer m_pause;
    /// What the folder holds. Only the writer's thread uses them.
    std::shared_ptr<const Table> m_writtenTable;
    std::optional<Lesson> m_writtenDraft;
    bool m_hasWarned = false;
    QThreadPool m_writer;
};

} // namespace fitlab
