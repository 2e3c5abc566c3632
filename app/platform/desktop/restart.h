#pragma once

#include "app/document/recovery.h"

#include <QJsonObject>

namespace fitlab {

class MainWindow;

/// What a window leaves for the one that is started in its place. Unsaved work goes by the recovery copy, and the
/// scene and lesson on show by a file in that copy's folder. The settings name the folder.
class HandOver {
public:
    /// Throws when a file fails it.
    static void leave(MainWindow& window, Recovery& recovery);
    /// What was left, if anything. It can be taken only once.
    static HandOver take();

    /// For the new window's Recovery. Empty when nothing was left.
    const QString& folder() const { return m_folder; }
    /// Call it once that Recovery is made.
    void resumeIn(MainWindow& window) const;

private:
    QString m_folder;
    QJsonObject m_place;
};

} // namespace fitlab
