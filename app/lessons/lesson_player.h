#pragma once

#include "app/lessons/lesson_progress.h"
#include "app/window/window_parts.h"
#include "widgets/lessons/lesson_pane.h"

namespace fitlab {

/// Takes the window through a lesson's steps. While another scene is open the lesson is paused, and keeps its place.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(const WindowParts& parts);

    /// Without a step, goes on from where the student left off.
    void play(const Lesson& lesson, std::optional<int> step = {});
    void stop();
    /// Reveals what is hidden, or else goes to the next step.
    void next();
    void back();
    void choose(int choice);

    /// Null when none is playing, or it is paused.
    const Lesson* lesson() const { return m_lesson && !m_pauseNotice ? &*m_lesson : nullptr; }
    /// The question is answered, the goal is reached, or the challenge's one look is spent.
    bool isRevealed() const { return lesson() && m_revealed; }
    LessonPane* pane() const { return m_pane; }

signals:
    /// A lesson, a step or its controls have come or gone.
    void changed();
    /// A step has begun, or begun again.
    void entered();
    void answerRevealed();
    /// The student has gone past the last step, and may have skipped some.
    void finished(const fitlab::Lesson& lesson);

private:
    const Step& step() const { return m_lesson->steps[m_progress.step]; }
    void enter(int index);
    /// Finds the facts that a goal is compared with.
    void measureStart();
    void stage(const Scene& scene);
    void followDocument();
    void dismissPauseNotice();
    /// Fits the pane, the controls and the plots to the step, or frees them when there is none.
    void arrange();
    void type(const QString& text);
    /// Keeps an answer in the place of any earlier one.
    void record(const QString& given, const std::optional<Scene>& scene);
    void reveal();
    void showJudgement(const Judgement& judgement);
    void spendLook();
    void act();
    void checkGoal();
    void markDone();
    void showPage();
    /// Runs the work on the worker, and uses its result unless the student has moved on.
    template <class Work, class Use>
    void compute(const Work& work, const Use& use);

    WindowParts m_parts;
    LessonPane* m_pane;
    std::optional<Lesson> m_lesson;
    LessonProgress m_progress;
    LessonPage m_page;
    Response m_response;
    bool m_revealed = false;
    std::optional<Facts> m_start;
    std::optional<Facts> m_latest;
    int m_visit = 0;
    /// The step as the student last had it. Empty while a step is being opened.
    std::optional<Revision> m_place;
    QWidget* m_pauseNotice = nullptr;
};

} // namespace fitlab
