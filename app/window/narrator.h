#pragma once

#include "app/window/window_parts.h"

#include <QTimer>

#include <map>

namespace fitlab {

class LessonPlayer;
class SlideHeading;

/// Tells a screen reader what has changed in the window, once it has settled: the lab or a lesson's step, the verdict,
/// the scores and a task's outcome. It reads only what is shown, and says nothing twice.
class Narrator : public QObject {
public:
    Narrator(const WindowParts& parts, const LessonPlayer& player, const SlideHeading& heading);

private:
    enum class Topic { Keys, Place, Choice, Outcome, Verdict, Scores };

    void tellSoon();
    void tell();
    QString placeInWords() const;
    QString stepInWords() const;
    QString outcomeInWords() const;

    WindowParts m_parts;
    const LessonPlayer& m_player;
    const SlideHeading& m_heading;
    QTimer m_pause;
    /// What was last said of each.
    std::map<Topic, QString> m_said;
    /// Whether the place that was last told is a step in the lesson pane.
    bool m_isInStep = false;
};

} // namespace fitlab
