#include "app/lessons/lesson_player.h"

#include "core/lessons/challenge.h"
#include "core/lessons/lesson.h"
#include "core/support/tr.h"
#include "widgets/controls/parameter_panel.h"

#include <QRandomGenerator>

namespace fitlab {

LessonPlayer::LessonPlayer(const WindowParts& parts) : m_parts(parts), m_pane(new LessonPane(parts.window)) {
    m_pane->hide();
    connect(m_pane, &LessonPane::chosen, this, &LessonPlayer::choose);
    connect(m_pane, &LessonPane::typed, this, &LessonPlayer::type);
    connect(m_pane, &LessonPane::nextRequested, this, &LessonPlayer::next);
    connect(m_pane, &LessonPane::backRequested, this, &LessonPlayer::back);
    connect(m_pane, &LessonPane::actionRequested, this, &LessonPlayer::act);
    connect(m_pane, &LessonPane::restartRequested, this, [this] { enter(m_progress.step); });
    connect(m_pane, &LessonPane::closeRequested, this, &LessonPlayer::stop);
    connect(&parts.document, &Document::changed, this, &LessonPlayer::followDocument);
    connect(&parts.presenter, &Presenter::settled, this, [this](const Report& report) {
        if (lesson() && step().goal()) {
            m_latest = {m_parts.document.scene(), readingsOf(report)};
            // Stop may have been pressed on it.
            if (!m_start && m_parts.jobs.isIdle())
                measureStart();
            checkGoal();
        }
    });
}

template <class Work, class Use>
void LessonPlayer::compute(const Work& work, const Use& use) {
    m_parts.jobs.start(Tr::tr("Computing…"), [this, work, use, visit = m_visit](Monitor& monitor) {
        return [this, use, visit, result = work(monitor)] {
            if (visit == m_visit) {
                use(result);
                showPage();
            }
        };
    });
}

void LessonPlayer::play(const Lesson& lesson, std::optional<int> step) {
    m_lesson = lesson;
    m_progress = LessonProgress::of(lesson);
    m_parts.labView.setFocus();
    enter(step.value_or(m_progress.step));
}

void LessonPlayer::stop() {
    if (!std::exchange(m_lesson, std::nullopt))
        return;
    ++m_visit;
    m_place.reset();
    dismissPauseNotice();
    arrange();
}

void LessonPlayer::enter(int index) {
    ++m_visit;
    m_progress.step = index;
    m_progress.remember(*m_lesson);
    m_revealed = false;
    m_start.reset();
    m_latest.reset();
    m_page = {m_lesson->title, index, static_cast<int>(m_lesson->steps.size()), step().text};
    m_response = responseTo(*m_lesson, index);
    if (const Question* question = step().question()) {
        m_page.choices = question->choices;
        if (question->number) {
            m_page.box = LessonPage::Box::Number;
            m_page.note = question->number->rule();
        } else if (question->isFreeText) {
            m_page.box = LessonPage::Box::Words;
            m_page.typed = m_response.given;
        } else if (question->sketch) {
            m_page.note =
                Tr::tr("Without a mouse: press F6, move with the arrow keys, and press Enter for each point.");
        }
    }
    if (const Goal* goal = step().goal()) {
        m_page.action = goal->hint.isEmpty() ? QString() : Tr::tr("Hint");
        measureStart();
    }
    stage(step().isChallenge() ? mysteryScene(step().scene, QRandomGenerator::global()->bounded(1'000'000'000))
                               : step().scene);
    m_parts.labView.grid().resetZoom();
    m_parts.labView.grid().showAllPlots();
    emit entered();
}

void LessonPlayer::measureStart() {
    compute([scene = step().scene](Monitor& monitor) { return factsOf(scene, monitor); },
            [this](const Facts& start) {
                m_start = start;
                checkGoal();
            });
}

void LessonPlayer::stage(const Scene& scene) {
    Document& document = m_parts.document;
    // From a box that closes, the focus would pass to some button. A plot would keep the arrow keys from the slider.
    if (m_pane->isTyping() || m_parts.labView.grid().isAncestorOf(m_parts.window->focusWidget()))
        m_parts.labView.setFocus();
    // Each step is meant to start afresh.
    if (std::exchange(m_place, std::nullopt) && lesson())
        document.markDisposable();
    dismissPauseNotice();
    document.replace(Tr::tr("step %1 of the lesson").arg(m_progress.step + 1), scene);
    m_place = document.present();
    showPage();
    arrange();
}

void LessonPlayer::followDocument() {
    if (!m_place)
        return;
    const bool atStep = m_parts.document.present().opening == m_place->opening;
    if (atStep)
        m_place = m_parts.document.present();
    if (atStep == (lesson() != nullptr))
        return;
    if (atStep)
        dismissPauseNotice();
    else
        m_pauseNotice = showNotice(
            m_parts.notices,
            Tr::tr("The lesson “%1” is paused at step %2.").arg(m_lesson->title, QString::number(m_progress.step + 1)),
            {{Tr::tr("Go back to the lesson"),
              [this] { m_parts.document.returnTo(Tr::tr("going back to the lesson"), *m_place); }},
             {Tr::tr("Leave the lesson"), [this] { stop(); }}});
    arrange();
}

void LessonPlayer::dismissPauseNotice() {
    if (QWidget* notice = std::exchange(m_pauseNotice, nullptr)) {
        notice->hide();
        notice->deleteLater();
    }
}

void LessonPlayer::arrange() {
    m_pane->setVisible(lesson() != nullptr);
    if (lesson()) {
        const bool locked =
            step().question() ? !m_revealed && !step().asksToExplain() : step().isChallenge() && m_revealed;
        m_parts.panel.restrictTo(locked ? QStringList() : step().controls);
    } else {
        m_parts.panel.restrictTo(std::nullopt);
    }
    m_parts.presenter.setStaging(lesson() ? std::optional(stagingOf(step(), m_revealed)) : std::nullopt);
    emit changed();
}

void LessonPlayer::showPage() {
    const bool last = m_progress.step + 1 == m_page.stepCount;
    m_page.next = last ? Tr::tr("Finish") : Tr::tr("Next");
    if (step().question() && !m_revealed)
        m_page.next = step().asksToExplain() ? Tr::tr("Done") : Tr::tr("Reveal");
    else if (step().isChallenge() && !m_revealed)
        m_page.next = Tr::tr("Look at the test set");
    else if (step().goal() && !m_revealed)
        m_page.next = Tr::tr("Skip");
    m_page.isRevealed = m_revealed;
    m_page.doneCount = static_cast<int>(m_progress.done.size());
    m_pane->showPage(m_page);
}

void LessonPlayer::choose(int choice) {
    if (!lesson())
        return;
    if (!m_revealed && choice < m_page.choices.size())
        m_page.chosen = choice;
    showPage();
}

void LessonPlayer::next() {
    if (!lesson())
        return;
    if (!step().hasTask())
        markDone();
    if (step().question() && !m_revealed) {
        reveal();
    } else if (step().isChallenge() && !m_revealed) {
        spendLook();
    } else if (m_progress.step + 1 < m_page.stepCount) {
        enter(m_progress.step + 1);
    } else {
        const Lesson done = *m_lesson;
        m_parts.document.markDisposable();
        m_progress.step = m_progress.firstStepLeft(done).value_or(0);
        m_progress.remember(done);
        stop();
        emit finished(done);
    }
}

void LessonPlayer::back() {
    if (lesson() && m_progress.step > 0)
        enter(m_progress.step - 1);
}

void LessonPlayer::type(const QString& text) {
    m_page.typed = text;
    m_page.problem.clear();
    // Free text is kept as it is written, so that leaving the step loses none of it.
    if (m_page.box == LessonPage::Box::Words) {
        record(text.trimmed().left(maxAnswerLength), {});
        if (text.size() > maxAnswerLength)
            m_page.problem = Tr::tr("Only the first %1 characters are kept.").arg(maxAnswerLength);
    }
    showPage();
}

void LessonPlayer::record(const QString& given, const std::optional<Scene>& scene) {
    if (given != m_response.given || (scene && step().question() && step().question()->sketch))
        m_response.knewOutcome = m_response.sawOutcome;
    m_response.given = given;
    m_response.scene = step().asksToExplain() && !given.isEmpty() ? m_parts.document.scene() : scene;
    rememberResponse(*m_lesson, m_progress.step, m_response);
}

void LessonPlayer::reveal() {
    const Question& question = *step().question();
    const QString given =
        m_page.chosen >= 0 ? question.choices[m_page.chosen] : m_page.typed.trimmed().left(maxAnswerLength);
    if (question.number && !given.isEmpty() && !numberAnswered(given)) {
        m_page.problem = Tr::tr("This is not a number. Write it like 0.25, 1/4 or 25%, without a comma.");
        showPage();
        return;
    }
    m_revealed = true;
    const Scene outcome = revealedScene(question, m_parts.document.scene().sketch);
    if (question.sketch ? !outcome.sketch.empty() : !given.isEmpty()) {
        markDone();
        record(given, question.sketch ? std::optional(outcome) : std::nullopt);
    }
    m_response.sawOutcome = true;
    rememberResponse(*m_lesson, m_progress.step, m_response);
    if (!question.choices.empty())
        m_page.answer = question.answer;
    compute([asked = step(), given](Monitor& monitor) { return judge(asked, given, monitor); },
            [this](const Judgement& judgement) { showJudgement(judgement); });
    stage(outcome);
    emit answerRevealed();
}

void LessonPlayer::showJudgement(const Judgement& judgement) {
    m_page.feedback = judgement.explanation;
    if (m_page.box == LessonPage::Box::Number)
        m_page.feedback = (judgement.solution + ' ' + judgement.explanation).trimmed();
    if (judgement.isRight) {
        m_page.mood = *judgement.isRight ? LessonPage::Mood::Right : LessonPage::Mood::Wrong;
        m_page.feedbackTitle = *judgement.isRight ? Tr::tr("Right") : Tr::tr("Not quite");
    } else if (m_page.box == LessonPage::Box::Words && !judgement.explanation.isEmpty()) {
        m_page.feedbackTitle = Tr::tr("One possible answer");
    }
}

void LessonPlayer::spendLook() {
    m_revealed = true;
    markDone();
    const Scene scene = unsealed(m_parts.document.scene());
    m_page.action = Tr::tr("Play again");
    compute([scene](Monitor& monitor) { return judgeChallenge(scene, monitor); },
            [this, scene](const ChallengeResult& result) {
                m_progress.bestScore = std::max(m_progress.bestScore, result.score());
                m_progress.remember(*m_lesson);
                m_page.feedbackTitle = Tr::tr("Score: %1 of 100").arg(result.score());
                m_page.feedback =
                    result.text() + ' ' + Tr::tr("Your best score so far is %1.").arg(m_progress.bestScore);
                record(m_page.feedbackTitle + '\n' + m_page.feedback, scene);
            });
    stage(scene);
    emit answerRevealed();
}

void LessonPlayer::act() {
    if (step().isChallenge()) {
        enter(m_progress.step);
    } else if (const Goal* goal = step().goal()) {
        m_page.feedbackTitle = Tr::tr("Hint");
        m_page.feedback = goal->hint;
        showPage();
    }
}

// A goal counts where the student comes to rest, and then stays reached.
void LessonPlayer::checkGoal() {
    const Goal& goal = *step().goal();
    if (!m_start || !m_latest || m_parts.document.inGesture() || !allHold(goal.claims, *m_start, *m_latest))
        return;
    m_page.mood = LessonPage::Mood::Right;
    m_page.feedbackTitle = Tr::tr("Goal reached");
    m_page.feedback = withNumbers(goal.success, *m_start, *m_latest);
    m_page.action.clear();
    record(m_page.feedback, m_latest->scene);
    if (!std::exchange(m_revealed, true)) {
        markDone();
        arrange();
    }
    showPage();
}

void LessonPlayer::markDone() {
    m_progress.done.insert(m_progress.step);
    m_progress.remember(*m_lesson);
}

} // namespace fitlab
