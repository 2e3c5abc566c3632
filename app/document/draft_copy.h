#pragma once

#include "core/lessons/lesson_draft.h"

#include <QDir>
#include <QJsonObject>

namespace fitlab {

struct UnsavedDraft {
    LessonDraft lesson;
    /// Of its own file, if it has one.
    QString path{};
    QString stamp{};

    bool operator==(const UnsavedDraft&) const = default;
};

/// The lesson editor's draft in a recovery folder, with its mistakes and its whole tables. Each table has a file of its
/// own, so that no file passes the limit on reading, and typing does not write the rows again.
class DraftCopy {
public:
    explicit DraftCopy(const QString& folder) : m_folder(folder) {}

    bool exists() const;
    /// Both throw when a file fails them. Writing nothing removes the copy.
    void write(const std::optional<UnsavedDraft>& draft);
    std::optional<UnsavedDraft> read() const;

private:
    using TableFiles = std::map<std::shared_ptr<const Table>, QString>;

    /// Both write the tables that have no file yet, and add all to `used`.
    QJsonObject storeStep(const StepDraft& draft, TableFiles& used);
    QJsonObject storeScene(Scene scene, TableFiles& used);

    QDir m_folder;
    std::optional<UnsavedDraft> m_written;
    TableFiles m_tableFiles;
    int m_tablesWritten = 0;
};

} // namespace fitlab
