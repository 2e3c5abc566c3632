#pragma once

#include "core/scene/scene.h"

#include <deque>

namespace fitlab {

/// Where an opened scene is kept, if anywhere, and what was last there.
struct SceneFile {
    QString path;
    /// The fileStamp from when it was read or written.
    QString stamp;
    Scene saved;
};

/// One moment of the work.
struct Revision {
    /// Of the change that led here.
    QString name;
    Scene scene;
    std::shared_ptr<SceneFile> file;
    /// Counts the scenes and tables that were opened. An edit keeps the number.
    int opening = 0;
    /// Differs after an edit that replaced unsaved points, such as drawing new data.
    int replacement = 0;
    /// No file holds the table, so it counts as points.
    bool tableIsPasted = false;
    /// Its points were an exercise in a lesson that has moved on.
    bool isDisposable = false;

    bool isModified() const { return scene != file->saved; }
    /// Whether it has points that were pasted, or placed or moved by hand, and are in no file.
    bool hasUnsavedPoints() const { return losesPointsTo({}); }
    bool hasUnsavedTable() const;
    /// Whether it has such points of a kind that `next` lacks.
    bool losesPointsTo(const Scene& next) const;
};

struct HistoryLimits {
    qsizetype steps = 1000;
    /// Of all tables but the present ones. Every edit of a point copies its table.
    qsizetype bytes = 500'000'000;
};

/// The revisions that Undo and Redo go through. QUndoStack can limit only their number, and not their size.
class History {
public:
    explicit History(Revision first, HistoryLimits limits = {}) : m_revisions{std::move(first)}, m_limits(limits) {}

    Revision& present() { return m_revisions[m_present]; }
    const Revision& present() const { return m_revisions[m_present]; }
    /// Where Undo and Redo lead, or null.
    const Revision* previous() const { return m_present > 0 ? &m_revisions[m_present - 1] : nullptr; }
    const Revision* next() const { return m_present + 1 < m_revisions.size() ? &m_revisions[m_present + 1] : nullptr; }

    void undo() { m_present -= previous() ? 1 : 0; }
    void redo() { m_present += next() ? 1 : 0; }
    /// An undo that leaves nothing to redo.
    void takeBack() { m_revisions.resize(m_present--); }
    /// Past a limit the oldest revisions go, those set aside last. The newest change can always be undone.
    void push(Revision revision);

    /// The last revision with each set of unsaved points that an opening or an edit replaced, oldest first.
    std::vector<Revision> setAside() const;

private:
    std::vector<std::size_t> placesSetAside() const;
    bool isOverLimit() const;

    std::deque<Revision> m_revisions;
    std::size_t m_present = 0;
    HistoryLimits m_limits;
};

} // namespace fitlab
