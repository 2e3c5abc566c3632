#include "app/lessons/lesson_player.h"

#include "core/lessons/allowed_changes.h"
#include "core/lessons/challenge.h"
#include "core/lessons/homework.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_words.h"
#include "core/lessons/test_looks.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/dialogs/line_dialog.h"

#include <QKeyEvent>
#include <QRandomGenerator>

#include <array>

namespace fitlab {
namespace {

/// What a task of homework is worth, and how it is handed in.
QString homeworkRemark(const Step& step) {
    QStringList sentences{Tr::tr("Points: %1.").arg(numberText(step.points(), 9))};
    if (step.lacksKey())
        sentences << (step.goal() ? Tr::tr("Your answer is the settings as you leave them. Fitlab does not say whether "
                                           "they reach the goal.")
                                  : Tr::tr("You can change your answer until you hand in."));
    return sentences.join(' ');
}

} // namespace

LessonPlayer::LessonPlayer(const WindowParts& parts)
    : m_parts(parts), m_pane(new LessonPane(parts.window)), m_keeper(parts) {
    m_pane->hide();
    parts.window->installEventFilter(this);
    parts.document.setEditing([this](const Scene& before, const Edit& edit) {
        Scene after = limitsChanges() ? editedWithin(step(), before, edit) : edited(before, edit);
        if (lesson() && m_place)
            requireNoForbiddenLook(step(), before, after);
        return after;
    });
    connect(&m_pane->answers(), &AnswerArea::chosen, this, &LessonPlayer::choose);
    connect(&m_pane->answers(), &AnswerArea::typed, this, &LessonPlayer::type);
    connect(m_pane, &LessonPane::nextRequested, this, &LessonPlayer::next);
    connect(m_pane, &LessonPane::backRequested, this, &LessonPlayer::back);
    connect(m_pane, &LessonPane::actionRequested, this, &LessonPlayer::act);
    connect(m_pane, &LessonPane::restartRequested, this, [this] { enter(Entry::Afresh); });
    connect(m_pane, &LessonPane::closeRequested, this, &LessonPlayer::stop);
    connect(&parts.document, &Document::changed, this, &LessonPlayer::followDocument);
    connect(&parts.document, &Document::gestureEnded, this, &LessonPlayer::keepDraft);
    connect(&m_keeper, &ProgressKeeper::synced, this, &LessonPlayer::followProgress);
    connect(&m_keeper, &ProgressKeeper::forgotten, this, [this] {
        if (m_lesson && m_progress->isStudents()) {
            m_index = 0;
            enterOnceShown();
        }
    });
    connect(&parts.presenter, &Presenter::settled, this, [this](const Report& report) {
        if (lesson() && step().goal() && !step().lacksKey() && !m_isLookingBack) {
            m_latest = {m_parts.document.scene(), readingsOf(report)};
            m_latestScores = report.scores;
            std::ranges::copy(report.extraScores, std::back_inserter(m_latestScores));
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

void LessonPlayer::play(const Lesson& lesson, std::optional<int> step, const QString& path) {
    if (lesson.isHomework() && lesson.student.isEmpty()) {
        const LineRequest request{
            Tr::tr("Your student id"),
            lesson.isPersonal ? Tr::tr("In this homework your id gives you your own data, so type it exactly as your "
                                       "course knows it. With another id, your numbers would be marked as wrong.")
                              : Tr::tr("Your answers to this homework are kept and handed in under your id. Type it "
                                       "as your course knows it."),
            Tr::tr("Student id")};
        // Queued, because the window may not be up yet.
        QTimer::singleShot(0, this, [=, this] {
            askForLine(m_parts.window, request, checkedStudentId,
                       [=, this](const QString& id) { play(forStudent(lesson, id), step, path); });
        });
        return;
    }
    m_isTrial = false;
    m_path = path;
    begin(lesson, step);
}

void LessonPlayer::tryOut(const Lesson& lesson, int step) {
    m_isTrial = true;
    m_path.clear();
    begin(lesson, step);
}

void LessonPlayer::begin(const Lesson& lesson, std::optional<int> step) {
    m_lesson = lesson;
    m_shown = translated(lesson);
    chooseProgress();
    m_parts.labView.setFocus();
    const int index = step.value_or(m_progress->place());
    // Whoever opens a challenge wants a new mystery.
    goTo(index, m_lesson->steps[index].isChallenge() ? Entry::Afresh : Entry::Resume);
}

void LessonPlayer::chooseProgress() {
    if (m_isTrial || m_isPresenting) {
        m_keeper.suspend();
        m_progress = std::make_shared<LessonProgress>(LessonProgress::temporary(*m_lesson));
    } else {
        m_progress = m_keeper.open(*m_lesson, m_path);
    }
}

void LessonPlayer::setPresenting(bool presenting) {
    if (std::exchange(m_isPresenting, presenting) == presenting || !m_lesson)
        return;
    m_pane->setVisible(lesson() != nullptr && !presenting);
    if (m_isTrial)
        return;
    const bool showedAnswer = m_response.isAnswered();
    chooseProgress();
    m_response = m_progress->responseTo(m_index);
    // What the class was shown stays on the screen afterwards.
    const bool keepsOutcome = !presenting && m_revealed;
    if (!keepsOutcome && (showedAnswer || m_response.isAnswered()))
        return enterOnceShown();
    m_isLookingBack = m_revealed;
    showPage();
}

void LessonPlayer::stop() {
    if (!std::exchange(m_lesson, std::nullopt))
        return;
    ++m_visit;
    m_place.reset();
    m_keeper.save();
    dismissPauseNotice();
    arrange();
}

void LessonPlayer::goTo(int index, Entry entry) {
    releaseFocus();
    // A slide always opens with its question open.
    if (m_isPresenting)
        chooseProgress();
    m_index = index;
    m_progress->setPlace(index);
    enter(entry);
    m_keeper.save();
}

void LessonPlayer::enter(Entry entry) {
    ++m_visit;
    m_start.reset();
    m_latest.reset();
    m_response = m_progress->responseTo(m_index);
    m_isOutdated = m_showsSolution = m_showsHint = false;
    m_revealed = m_isLookingBack = entry == Entry::Resume && m_response.isSubmitted() && !step().lacksKey() &&
                                   (m_response.scene || !step().isChallenge());
    preparePage();
    // Where the page is the answer, starting again keeps the choice and the words.
    if (entry == Entry::Afresh && step().lacksKey())
        resumedScene();
    if (step().isChallenge() && !m_revealed)
        stage(mysteryScene(step().scene, QRandomGenerator::global()->bounded(1'000'000'000)));
    else
        stage(entry == Entry::Resume ? resumedScene() : step().scene);
    if (step().lacksKey() && entry == Entry::Afresh)
        keepDraft();
    if (step().goal() && !step().lacksKey() && !m_revealed)
        measureStart();
    m_parts.labView.grid().resetZoom();
    m_parts.labView.grid().showAllPlots();
    emit entered();
}

void LessonPlayer::preparePage() {
    m_page = {m_shown.title, m_index, static_cast<int>(m_shown.steps.size()), shownStep().text};
    m_page.student = m_lesson->student;
    if (m_lesson->isHomework() && (step().question() || step().goal()))
        m_page.remark = homeworkRemark(step());
    if (const Question* question = step().question()) {
        m_page.choices = shownStep().question()->choices;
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
    if (const Goal* goal = step().goal(); goal && !goal->hint.isEmpty())
        m_page.action = Tr::tr("Hint");
}

Scene LessonPlayer::resumedScene() {
    const QString& given = m_response.given;
    const Question* question = step().question();
    if (question) {
        m_page.chosen = static_cast<int>(question->choices.indexOf(given));
        m_page.typed = m_page.box == LessonPage::Box::None ? QString() : given;
        if (m_revealed)
            showOutcome(given);
    } else if (m_revealed) {
        showTaskDone({});
        compute([shown = shownStep(),
                 response = m_response](Monitor& monitor) { return translatedOutcome(shown, response, monitor); },
                [this](const QString& outcome) { showTaskDone(outcome); });
    }
    return m_response.scene.value_or(question && m_revealed ? question->revealed : step().scene);
}

void LessonPlayer::followProgress() {
    if (!m_lesson || !m_place)
        return;
    const Response stored = m_progress->responseTo(m_index);
    const auto substance = [](const Response& response) {
        return std::tuple(response.given, response.isDraft, response.scene.value_or(Scene()).sketch);
    };
    if (substance(stored) != substance(m_response))
        return enterOnceShown();
    m_response.sawOutcome = stored.sawOutcome;
    showPage();
}

void LessonPlayer::enterOnceShown() {
    if (lesson())
        enter(Entry::Resume);
    else
        m_isOutdated = true;
}

void LessonPlayer::measureStart() {
    compute([scene = step().scene](Monitor& monitor) { return factsOf(scene, monitor); },
            [this](const Facts& start) {
                m_start = start;
                checkGoal();
            });
}

// A plot would also keep the arrow keys from the slider.
void LessonPlayer::releaseFocus() {
    const QWidget* focus = m_parts.window->focusWidget();
    const std::array<const QWidget*, 4> owners{m_pane, &m_pane->answers(), &m_parts.panel, &m_parts.labView};
    if (!m_pane->isNextButton(focus) &&
        std::ranges::any_of(owners, [focus](const QWidget* owner) { return owner->isAncestorOf(focus); }))
        m_parts.labView.setFocus();
}

void LessonPlayer::stage(const Scene& scene) {
    Document& document = m_parts.document;
    releaseFocus();
    // Each step is meant to start afresh.
    if (std::exchange(m_place, std::nullopt) && lesson())
        document.markDisposable();
    dismissPauseNotice();
    document.replace(Tr::tr("step %1 of the lesson").arg(m_index + 1), scene);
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
        return keepDraft();
    // Queued, because the document is still telling of its change.
    if (atStep && m_isOutdated)
        QTimer::singleShot(0, this, [this] { enterOnceShown(); });
    if (atStep)
        dismissPauseNotice();
    else
        m_pauseNotice =
            showNotice(m_parts.notices,
                       Tr::tr("The lesson “%1” is paused at step %2.").arg(m_shown.title, QString::number(m_index + 1)),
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

bool LessonPlayer::limitsChanges() const {
    return lesson() && m_lesson->isHomework() && !m_isPresenting &&
           (step().goal() || (step().question() && !m_revealed));
}

void LessonPlayer::arrange() {
    m_pane->setVisible(lesson() != nullptr && !m_isPresenting);
    std::optional<Staging> staging;
    if (lesson()) {
        const std::optional<QStringList> controls = limitsChanges() ? controlsInHomework(step()) : step().controls;
        m_pane->answers().showPage(m_page);
        m_parts.panel.restrictTo(step().locksControls(m_revealed) ? QStringList() : controls);
        staging = stagingOf(step(), m_revealed);
        staging->fixesPoints = limitsChanges() && !mayEditPoints(step());
    } else {
        m_pane->answers().hide();
        m_parts.panel.restrictTo(std::nullopt);
    }
    m_parts.presenter.setStaging(staging);
    emit changed();
}

void LessonPlayer::showPage() {
    const bool last = m_index + 1 == m_page.stepCount;
    const bool isOpen = !m_revealed && !step().lacksKey();
    m_page.next = !last ? Tr::tr("Next") : canHandIn() ? Tr::tr("Hand in…") : Tr::tr("Finish");
    if (step().question() && isOpen)
        m_page.next = step().asksToExplain() ? Tr::tr("Done") : Tr::tr("Reveal");
    else if (step().isChallenge() && isOpen)
        m_page.next = Tr::tr("Look at the test set");
    else if (step().goal() && isOpen)
        m_page.next = Tr::tr("Skip");
    m_page.isRevealed = m_revealed;
    m_page.doneCount = m_progress->doneCount();
    m_page.otherAnswers = (m_progress->rivalAnswersTo(m_index) + m_progress->earlierAnswersTo(m_index)).join("\n\n");
    m_pane->showPage(m_page);
    if (!lesson())
        m_pane->answers().hide();
    emit pageChanged();
}

void LessonPlayer::choose(int choice) {
    if (!lesson())
        return;
    if (!m_revealed && choice < m_page.choices.size())
        m_page.chosen = choice;
    keepDraft();
    showPage();
}

// While there are choices, their letters are no commands. On a slide they stay so, since a clicker sends B.
bool LessonPlayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !lesson() || m_isPresenting)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const int choice = key->key() - Qt::Key_A;
    if (choice < 0 || choice >= m_page.choices.size() || (key->modifiers() & ~Qt::ShiftModifier))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !m_revealed)
        choose(choice);
    return true;
}

void LessonPlayer::takeAnswers(const std::vector<Response>& responses) {
    if (!lesson() || responses.size() != m_lesson->steps.size())
        return;
    bool isFollowedByAnswer = false;
    for (int index = m_page.stepCount - 1; index >= 0; --index) {
        if (responses[index].isAnswered())
            m_progress->setResponse(index, responses[index]);
        else if (isFollowedByAnswer && !m_lesson->steps[index].hasTask())
            m_progress->markRead(index);
        isFollowedByAnswer = isFollowedByAnswer || responses[index].isAnswered();
    }
    goTo(m_progress->firstStepLeft().value_or(0));
}

bool LessonPlayer::refusesTypedNumber() {
    const Question* question = step().question();
    if (!question || !question->number || m_page.typed.trimmed().isEmpty() ||
        numberAnswered(withDecimalPoint(m_page.typed)))
        return false;
    //: The box takes your language’s decimal mark too. If that is a comma, leave out the last three words.
    m_page.problem = Tr::tr("This is not a number. Write it like 0.25, 1/4 or 25%, without a comma.");
    showPage();
    return true;
}

void LessonPlayer::next() {
    if (!lesson() || (!m_revealed && refusesTypedNumber()))
        return;
    if (!step().hasTask() || (step().goal() && step().lacksKey()))
        m_progress->markRead(m_index);
    if (step().question() && !step().lacksKey() && !m_revealed) {
        reveal();
    } else if (step().isChallenge() && !m_revealed) {
        spendLook();
    } else if (const Goal* goal = step().goal();
               m_isPresenting && goal && goal->solution && !m_revealed && !m_showsSolution) {
        m_showsSolution = true;
        stage(*goal->solution);
    } else if (m_index + 1 < m_page.stepCount) {
        goTo(m_index + 1);
    } else if (m_isPresenting) {
        emit endReached();
    } else if (canHandIn()) {
        emit handInRequested();
    } else {
        m_parts.document.markDisposable();
        m_progress->setPlace(m_progress->firstStepLeft().value_or(0));
        stop();
        emit finished();
    }
}

void LessonPlayer::back() {
    if (lesson() && m_isPresenting && (m_revealed || m_showsSolution))
        hideAnswer();
    else if (lesson() && m_index > 0)
        goTo(m_index - 1);
}

void LessonPlayer::jumpTo(int index) {
    if (lesson())
        goTo(index);
}

// What the class chose, typed or drew stays, as a draft.
void LessonPlayer::hideAnswer() {
    Response draft;
    if (const Question* question = step().question()) {
        draft.given = m_response.given;
        if (question->sketch && m_response.scene) {
            draft.scene = step().scene;
            draft.scene->sketch = m_response.scene->sketch;
        }
        draft.isDraft = draft.isAnswered();
    }
    chooseProgress();
    m_progress->setResponse(m_index, draft);
    enter(Entry::Resume);
}

void LessonPlayer::type(const QString& text) {
    m_page.typed = text;
    m_page.problem = text.size() > maxAnswerLength
                         ? Tr::tr("Only the first %1 characters are kept.").arg(maxAnswerLength)
                         : QString();
    keepDraft();
    showPage();
}

Response LessonPlayer::enteredAnswer(bool isDraft) const {
    const Question& question = *step().question();
    const Scene& scene = m_parts.document.scene();
    Response entered;
    entered.isDraft = isDraft;
    entered.given = m_page.chosen >= 0 ? question.choices[m_page.chosen] : m_page.typed.trimmed().left(maxAnswerLength);
    if (question.number)
        entered.given = withDecimalPoint(entered.given);
    if (question.sketch && !scene.sketch.empty()) {
        entered.scene = isDraft ? scene : revealedScene(question, scene.sketch);
    } else if (step().asksToExplain() && !entered.given.isEmpty()) {
        // Starting the step again brings its first plot back, which is no new answer.
        const bool isUntouched = m_response.isSubmitted() && entered.given == m_response.given && scene == step().scene;
        entered.scene = isUntouched ? m_response.scene : scene;
    }
    return entered;
}

Response LessonPlayer::answerWithoutKey() const {
    const Scene& scene = m_parts.document.scene();
    Response answer = step().question() ? enteredAnswer(false) : Response();
    if (scene != step().scene && (step().goal() || (step().keepsResults() && answer.isAnswered())))
        answer.scene = scene;
    return answer;
}

void LessonPlayer::keepDraft() {
    if (!lesson() || !m_place || m_revealed || m_isOutdated || m_parts.document.inGesture())
        return;
    if (step().lacksKey())
        record(answerWithoutKey());
    else if (step().question())
        record(afterAnswering(step(), m_response, enteredAnswer(true)));
}

void LessonPlayer::record(const Response& response) {
    if (m_isLookingBack || response == m_response)
        return;
    m_response = response;
    m_progress->setResponse(m_index, response);
    m_keeper.saveSoon();
}

void LessonPlayer::reveal() {
    const Question& question = *step().question();
    const Response answer = enteredAnswer(false);
    m_revealed = true;
    record(afterAnswering(step(), m_response, answer));
    showOutcome(answer.given);
    stage(answer.scene.value_or(question.revealed));
    emit answerRevealed();
}

void LessonPlayer::showOutcome(const QString& given) {
    const Question& question = *step().question();
    if (!question.choices.empty())
        m_page.answer = question.answer;
    if (question.isFreeText)
        m_page.action = Tr::tr("Edit my answer");
    // A choice is known by its English.
    Step asked = step();
    std::get<Question>(asked.task).explanation = shownStep().question()->explanation;
    compute([asked, given](Monitor& monitor) { return judge(asked, given, monitor); },
            [this](const Judgement& judgement) { showJudgement(judgement); });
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
    const Scene scene = unsealed(m_parts.document.scene());
    m_page.action = Tr::tr("Play again");
    compute([scene](Monitor& monitor) { return judgeChallenge(scene, monitor); },
            [this, scene](const ChallengeResult& result) {
                if (!m_isLookingBack)
                    m_progress->addScore(result.score());
                const Phrase outcome = Phrase("%1 %2").arg(
                    result.text(),
                    Phrase::tr("Your best score so far is %1.").arg(std::max(result.score(), m_progress->bestScore())));
                showTaskDone(outcome);
                record({outcome.english(), scene});
            });
    stage(scene);
    emit answerRevealed();
}

void LessonPlayer::act() {
    if (step().isChallenge()) {
        enter(Entry::Afresh);
    } else if (step().question()) {
        const std::optional<Scene> plot = m_response.scene;
        enter(Entry::Afresh);
        if (plot)
            stage(*plot);
        m_pane->answers().startTyping();
    } else if (step().goal()) {
        m_showsHint = true;
        showGoalOpen();
    }
}

// On a slide the lecturer responds, and a strip that came and went would move the plots.
void LessonPlayer::showGoalOpen() {
    const Goal& goal = *shownStep().goal();
    const bool hasTried = !m_isPresenting && m_start && m_latest && m_latest->scene != step().scene;
    const QString shortfall = hasTried ? shortfallOf(goal.claims, *m_start, *m_latest, m_latestScores) : QString();
    if (shortfall.isEmpty()) {
        m_page.feedbackTitle = m_showsHint ? Tr::tr("Hint") : QString();
        m_page.feedback = m_showsHint ? goal.hint : QString();
    } else {
        m_page.feedbackTitle = Tr::tr("Not yet");
        m_page.feedback = m_showsHint ? shortfall + "\n\n" + Tr::tr("Hint: %1").arg(goal.hint) : shortfall;
    }
    showPage();
}

// A goal counts where the student comes to rest, and then stays reached.
void LessonPlayer::checkGoal() {
    const Goal& goal = *step().goal();
    if (!m_revealed)
        showGoalOpen();
    if (m_isLookingBack || !m_start || !m_latest || m_parts.document.inGesture() ||
        !allHold(goal.claims, *m_start, *m_latest))
        return;
    showTaskDone(withNumbers(shownStep().goal()->success, *m_start, *m_latest));
    record({withNumbers(goal.success, *m_start, *m_latest), m_latest->scene});
    if (!std::exchange(m_revealed, true))
        arrange();
    showPage();
}

void LessonPlayer::showTaskDone(const QString& outcome) {
    if (step().goal()) {
        m_page.mood = LessonPage::Mood::Right;
        m_page.feedbackTitle = Tr::tr("Goal reached");
        m_page.feedback = outcome;
        m_page.action.clear();
    } else {
        m_page.feedbackTitle = outcome.section('\n', 0, 0);
        m_page.feedback = outcome.section('\n', 1);
        m_page.action = Tr::tr("Play again");
    }
}

} // namespace fitlab
