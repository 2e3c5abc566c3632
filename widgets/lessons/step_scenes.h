#pragma once

#include "core/lessons/lesson_draft.h"
#include "widgets/lessons/scene_card.h"

class QLabel;
class QPushButton;

namespace fitlab {

/// A step's two scenes side by side: its start, and its reveal or solution. A click shows one in the window, and the
/// button under it replaces it with what the window shows.
class StepScenes : public QWidget {
    Q_OBJECT

public:
    explicit StepScenes(const Theme& theme);

    /// `present` is the window's scene.
    void showStep(const StepDraft& draft, const Scene& present);
    void showPictures(const QImage& start, const QImage& outcome);

signals:
    void startRequested();
    void outcomeRequested();
    void startReplaced();
    void outcomeReplaced();
    void outcomeRemoved();

private:
    SceneButton* m_start;
    SceneButton* m_outcome;
    QPushButton* m_replaceStart;
    QPushButton* m_replaceOutcome;
    QAbstractButton* m_removeOutcome;
};

} // namespace fitlab
