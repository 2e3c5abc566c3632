#include "app/lessons/lesson_actions.h"

#include "app/document/file_dialogs.h"
#include "app/lessons/progress_folder.h"
#include "core/formats/files.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace fitlab {
namespace {

QString titleWithProgress(const Lesson& lesson) {
    const LessonProgress progress = LessonProgress::ofStudent(lesson);
    if (progress.bestScore() >= 0)
        return lesson.title + '\t' + Tr::tr("best score %1").arg(progress.bestScore());
    if (!progress.firstStepLeft())
        return lesson.title + '\t' + Tr::tr("done ✓");
    if (progress.doneCount() == 0)
        return lesson.title;
    return lesson.title + '\t' + Tr::tr("%1 of %2 steps done").arg(progress.doneCount()).arg(lesson.steps.size());
}

} // namespace

LessonActions::LessonActions(const WindowParts& parts)
    : m_parts(parts), m_player(parts), m_authoring(parts, m_player), m_printing(parts), m_handingIn(parts, m_player) {
    connect(&m_player, &LessonPlayer::handInRequested, &m_handingIn, &HandingIn::askToHandIn);
    connect(&m_player, &LessonPlayer::finished, this, &LessonActions::offerNext);
    connect(&m_player.keeper(), &ProgressKeeper::pdfRequested, this, &LessonActions::saveAnswers);
}

QWidget* LessonActions::makeInvitation() {
    const auto* const key = "window/invited";
    if (QSettings().value(key).toBool() || hasAnyProgress())
        return nullptr;
    auto* invitation = new QFrame;
    invitation->setObjectName("invitation");
    QPushButton* start = namedButton("start-here", Tr::tr("Start the first lesson"));
    start->setProperty("leads", true);
    QToolButton* close =
        glyphButton("dismiss-invitation", "×", Tr::tr("Hide this. The lessons stay in the Lessons menu."));
    auto* buttons = new QHBoxLayout(invitation);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    buttons->addWidget(start);
    buttons->addWidget(close);
    const auto retire = [invitation, key] {
        QSettings().setValue(key, true);
        invitation->hide();
    };
    connect(start, &QPushButton::clicked, this, [this] { m_player.play(builtInLessons().front().lesson); });
    connect(close, &QToolButton::clicked, invitation, retire);
    connect(&m_player, &LessonPlayer::changed, invitation, retire, Qt::SingleShotConnection);
    return invitation;
}

void LessonActions::fillMenus(QMenu* menu, QMenu* teaching) {
    menu->setToolTipsVisible(true);
    for (const BuiltInLesson& each : builtInLessons()) {
        QAction* action =
            addCommand(menu, "lesson-" + each.id, each.lesson.title, {}, [this, &each] { m_player.play(each.lesson); });
        action->setToolTip(tooltipOf(each.lesson.summary));
        connect(menu, &QMenu::aboutToShow, action,
                [action, &each] { action->setText(titleWithProgress(each.lesson)); });
    }
    menu->addSeparator();
    const std::array whilePlaying{
        addCommand(menu, "next-step", Tr::tr("Reveal the answer, or go to the &next step"), {"PgDown"},
                   [this] { m_player.next(); }),
        addCommand(menu, "last-step", Tr::tr("Go &back one step"), {"PgUp"}, [this] { m_player.back(); }),
        addCommand(menu, "leave-lesson", Tr::tr("&Leave the lesson"), {"Ctrl+W"}, [this] { m_player.stop(); }),
        addCommand(teaching, "handout", Tr::tr("Export this lesson as a &handout…"), {},
                   [this] { m_printing.askToExportHandout(*m_player.lesson(), Answers::AtTheEnd); }),
        addCommand(teaching, "export-questions", Tr::tr("Export a handout &without answers…"), {},
                   [this] { m_printing.askToExportHandout(*m_player.lesson(), Answers::LeftOut); })};
    QAction* handIn =
        addCommand(menu, "hand-in", Tr::tr("&Hand in my homework…"), {}, [this] { m_handingIn.askToHandIn(); });
    connect(menu, &QMenu::aboutToShow, handIn, [this, handIn] { handIn->setEnabled(m_player.canHandIn()); });
    QAction* save = addCommand(menu, "save-answers", Tr::tr("&Save my answers as a PDF…"), {"Ctrl+Shift+A"},
                               [this] { saveAnswers(); });
    const auto follow = [this, whilePlaying, save, handIn] {
        handIn->setEnabled(m_player.canHandIn());
        for (QAction* action : whilePlaying)
            action->setEnabled(m_player.lesson() != nullptr);
        save->setEnabled(m_player.progress() != nullptr);
    };
    follow();
    connect(&m_player, &LessonPlayer::changed, this, follow);
    menu->addSeparator();
    addCommand(menu, "open-lesson", Tr::tr("&Open a lesson or my homework…"), {}, [this] {
        askForFileToOpen(m_parts.window, Tr::tr("Open a lesson"),
                         Tr::tr("Lessons and hand-ins (*.fitlesson *.fitanswers)"),
                         [this](const QString& path) { open(path); });
    });
    teaching->addSeparator();
    addAuthorsCommands(teaching);
    addCommand(menu, "forget-progress", Tr::tr("&Forget my progress and answers…"), {}, [this] { askToForget(); });
}

void LessonActions::addAuthorsCommands(QMenu* menu) {
    addCommand(menu, "lesson-editor", Tr::tr("&Make your own lesson"), {}, [this] { m_authoring.edit(); });
    addCommand(menu, "add-to-lesson", Tr::tr("&Add this scene to your lesson"), {"Ctrl+K"},
               [this] { m_authoring.addPresentScene(); });
    addCommand(menu, "edit-lesson-file", Tr::tr("&Open a lesson for editing…"), {},
               [this] { m_authoring.askToOpen(); });
    QAction* edit =
        addCommand(menu, "edit-this-lesson", Tr::tr("&Edit this lesson"), {}, [this] { m_authoring.editPlayedFile(); });
    QAction* editCopy = addCommand(menu, "edit-lesson", Tr::tr("Edit a &copy of this lesson"), {},
                                   [this] { m_authoring.editCopyOf(*m_player.lesson()); });
    menu->addSeparator();
    QAction* saveCopy = addCommand(menu, "save-students-copy", Tr::tr("Save the &students’ copy…"), {},
                                   [this] { m_authoring.askToSaveStudentsCopy(); });
    addCommand(menu, "mark", Tr::tr("Mar&k hand-ins…"), {}, [this] { m_authoring.showMarking(); });
    const auto follow = [=, this] {
        const Lesson* lesson = m_player.lesson();
        edit->setEnabled(m_authoring.playsEditableFile());
        editCopy->setEnabled(lesson && !lesson->isStudentsCopy);
        saveCopy->setEnabled(m_authoring.isEditing() || editCopy->isEnabled());
    };
    follow();
    connect(&m_player, &LessonPlayer::changed, this, follow);
    connect(&m_authoring, &LessonAuthoring::editingChanged, this, follow);
}

void LessonActions::open(const QString& path) {
    if (isHandInPath(path))
        return m_handingIn.open(path);
    m_parts.jobs.start(Tr::tr("Opening…"), [this, path](Monitor&) {
        return [this, path, lesson = lessonFromJson(readFile(path), path)] {
            m_player.play(lesson, {}, path);
            rememberRecentFile(path);
        };
    });
}

void LessonActions::saveAnswers() {
    m_printing.askToSaveAnswers(*m_player.progress());
}

void LessonActions::askToForget() {
    ProgressKeeper& keeper = m_player.keeper();
    const Answer everywhere{Tr::tr("In all lessons"), [&keeper] { keeper.forgetAll(); }};
    if (const SharedProgress& progress = keeper.latest(); progress && progress == m_player.progress()) {
        askInDialog(
            m_parts.window,
            Tr::tr("Forget your progress and answers in the lesson “%1”, or in all lessons? This cannot be undone.")
                .arg(progress->lesson().title.left(80)),
            {{Tr::tr("In this lesson only"), [&keeper] { keeper.forgetLatest(); }}, everywhere});
        return;
    }
    askInDialog(m_parts.window,
                Tr::tr("Forget your progress and answers in all lessons? This cannot be undone. To forget those of one "
                       "lesson, open it first."),
                {everywhere})
        ->setDefaultButton(QMessageBox::Cancel);
}

void LessonActions::offerNext() {
    const SharedProgress progress = m_player.progress();
    if (!progress->isStudents())
        return m_parts.toast.inform(Tr::tr("That was the last step."));
    const Lesson& finished = progress->lesson();
    const auto& all = builtInLessons();
    const auto place = std::ranges::find(all, finished, &BuiltInLesson::lesson);
    QString text = Tr::tr("You have finished the lesson.");
    std::vector<Answer> offers;
    if (std::ranges::any_of(finished.steps, &Step::hasTask))
        offers.push_back({Tr::tr("Save my answers…"), [this, progress] { m_printing.askToSaveAnswers(*progress); }});
    if (const auto left = progress->firstStepLeft()) {
        text = Tr::tr("You have done %1 of the %2 steps.").arg(progress->doneCount()).arg(finished.steps.size());
        offers.push_back({Tr::tr("Go to step %1").arg(*left + 1),
                          [this, finished, left, path = m_player.path()] { m_player.play(finished, left, path); }});
    } else if (all.end() - place >= 2) {
        offers.push_back(
            {Tr::tr("Next: %1").arg(place[1].lesson.title), [this, place] { m_player.play(place[1].lesson); }});
    }
    offers.empty() ? m_parts.toast.inform(text) : m_parts.toast.ask(text, offers);
}

} // namespace fitlab
