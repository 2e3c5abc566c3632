#pragma once

#include "app/document/draft_copy.h"

#include <QDir>
#include <QLockFile>

namespace fitlab {

/// All that a crash would lose.
struct UnsavedWork {
    struct UnsavedScene {
        Scene scene;
        /// Of its own file, if it has one.
        QString path;
        QString stamp;

        bool operator==(const UnsavedScene&) const = default;
    };

    /// Oldest first.
    std::vector<UnsavedScene> scenes;
    std::optional<UnsavedDraft> draft;
};

/// One window's copy of its unsaved work. The window holds the lock file beside it, so a folder whose lock is free was
/// abandoned. For one thread at a time.
class RecoveryFolder {
public:
    explicit RecoveryFolder(const QString& path);

    QString path() const { return m_folder.path(); }
    /// False while another window has it.
    bool claim() { return m_lock.tryLock(); }
    bool holdsWork() const;
    /// Both throw when a file fails them. Only what has changed is written.
    void write(const UnsavedWork& work);
    UnsavedWork read() const;
    void remove() { m_folder.removeRecursively(); }

private:
    void writeScenes(const std::vector<UnsavedWork::UnsavedScene>& scenes);
    void writeScene(std::size_t place, const UnsavedWork::UnsavedScene& unsaved);
    /// The first scene's files have no number.
    QString pathOf(const char* pattern, std::size_t place) const;

    QDir m_folder;
    QLockFile m_lock;
    std::vector<UnsavedWork::UnsavedScene> m_written;
    DraftCopy m_draft;
};

} // namespace fitlab
