#pragma once

#include "app/lessons/lesson_player.h"
#include "app/window/gallery_actions.h"

namespace fitlab {

/// The slides that a clicker goes through: the steps of the lesson that is playing, or else the demonstrations. A scene
/// of the lecturer's own comes before the first demonstration.
class SlideDeck : public QObject {
    Q_OBJECT

public:
    SlideDeck(const WindowParts& parts, LessonPlayer& player, GalleryActions& gallery);

    QString title() const;
    QStringList headlines() const;
    int count() const;
    /// Unset for a scene of the lecturer's own.
    std::optional<int> place() const;

    void next();
    void back();
    void jumpTo(int index);
    /// Going back no longer leads to the scene from which the demonstrations were entered.
    void forgetOwnScene() { m_ownScene.reset(); }

signals:
    void endReached();

private:
    void recogniseDemo();

    WindowParts m_parts;
    LessonPlayer& m_player;
    GalleryActions& m_gallery;
    /// For each opening of the document that was a demonstration, its place, which edits do not change.
    QMap<int, int> m_demoOfOpening;
    std::optional<Revision> m_ownScene;
};

} // namespace fitlab
