#pragma once

#include "app/lessons/progress_keeper.h"
#include "widgets/lessons/lesson_pane.h"

namespace fitlab {

/// Takes the window through a lesson's steps. While another scene is open the lesson is paused, and keeps its place.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(const WindowParts& parts);

    /// Without a step, goes on from where the student left off. `path` is the lesson's file, if it has one.
    /// Homework first asks for the student's id, unless it has one.
    void play(const Lesson& lesson, std::optional<int> step = {}, const QString& path = {});
    /// Plays an author's draft, without reading or writing the student's progress.
    void tryOut(const Lesson& lesson, int step);
    /// A lesson that is presented neither reads nor writes the student's progress.
    void setPresenting(bool presenting);
    void stop();
    /// Reveals what is hidden, or else goes to the next step. While presenting, it also shows a goal's solution.
    void next();
    /// While presenting, it first hides what was revealed.
    void back();
    void jumpTo(int index);
    void choose(int choice);
    /// Replaces the student's answer to each step for which there is one here, and goes to the first step left.
    void takeAnswers(const std::vector<Response>& responses);

    /// Null when none is playing, or it is paused.
    const Lesson* lesson() const { return m_lesson && !m_pauseNotice ? &*m_lesson : nullptr; }
    /// The question is answered, the goal is reached, or the challenge's one look is spent.
    bool isRevealed() const { return lesson() && m_revealed; }
    /// A student is doing homework, as opposed to an author trying it or a lecturer presenting it.
    bool canHandIn() const { return lesson() && m_lesson->isHomework() && m_progress->isStudents(); }
    /// The step is a task of homework, in which only its own controls may be changed.
    bool limitsChanges() const;
    bool isTrial() const { return m_lesson && m_isTrial; }
    /// Of the lesson that is being played, or was last. Null before the first.
    const SharedProgress& progress() const { return m_progress; }
    const QString& path() const { return m_path; }
    ProgressKeeper& keeper() { return m_keeper; }
    const LessonPage& page() const { return m_page; }
    LessonPane* pane() const { return m_pane; }

signals:
    /// A lesson, a step or its controls have come or gone.
    void changed();
    /// A step has begun, or begun again.
    void entered();
    void pageChanged();
    void answerRevealed();
    /// A presented lesson has no further step, and stays at its last.
    void endReached();
    /// The student has gone past the last step, and may have skipped some.
    void finished();
    void handInRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether a step opens as the student left it, or as it first was.
    enum class Entry { Resume, Afresh };

    const Step& step() const { return m_lesson->steps[m_index]; }
    void begin(const Lesson& lesson, std::optional<int> step);
    void chooseProgress();
    void goTo(int index, Entry entry = Entry::Resume);
    void enter(Entry entry);
    void preparePage();
    /// Puts the student's answer on the page, and returns its scene.
    Scene resumedScene();
    /// Shows the step anew if its answer was changed elsewhere.
    void followProgress();
    void enterOnceShown();
    /// Finds the facts that a goal is compared with.
    void measureStart();
    void stage(const Scene& scene);
    /// Takes the focus from whatever may go with the step, since Qt would pass it to the next button, such as ↺.
    void releaseFocus();
    void followDocument();
    void dismissPauseNotice();
    /// Fits the pane, the controls and the plots to the step, or frees them when there is none.
    void arrange();
    void type(const QString& text);
    /// What the page and the plot now hold.
    Response enteredAnswer(bool isDraft) const;
    /// The same in a students' copy, where it counts as it stands.
    Response answerWithoutKey() const;
    void keepDraft();
    void record(const Response& response);
    /// Says so, if what was typed for a number is none.
    bool refusesTypedNumber();
    void reveal();
    void hideAnswer();
    void showOutcome(const QString& given);
    void showJudgement(const Judgement& judgement);
    void spendLook();
    void act();
    void checkGoal();
    /// Says what the student's try still lacks, and gives the hint if it was asked for.
    void showGoalOpen();
    void showGoalReached(const QString& success);
    void showPage();
    /// Runs the work on the worker, and uses its result unless the student has moved on.
    template <class Work, class Use>
    void compute(const Work& work, const Use& use);

    WindowParts m_parts;
    LessonPane* m_pane;
    std::optional<Lesson> m_lesson;
    QString m_path;
    bool m_isTrial = false;
    bool m_isPresenting = false;
    ProgressKeeper m_keeper;
    SharedProgress m_progress;
    int m_index = 0;
    LessonPage m_page;
    Response m_response;
    bool m_revealed = false;
    bool m_showsSolution = false;
    /// The step shows an outcome from before, so nothing that is done in it is recorded.
    bool m_isLookingBack = false;
    /// The answer changed while the lesson was paused.
    bool m_isOutdated = false;
    std::optional<Facts> m_start;
    std::optional<Facts> m_latest;
    std::vector<Score> m_latestScores;
    bool m_showsHint = false;
    int m_visit = 0;
    /// The step as the student last had it. Empty while a step is being opened.
    std::optional<Revision> m_place;
    QWidget* m_pauseNotice = nullptr;
};

} // namespace fitlab
