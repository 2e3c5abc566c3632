#include "app/lessons/lesson_authoring.h"

#include "app/document/file_dialogs.h"
#include "app/lessons/marking_dialog.h"
#include "app/lessons/step_previews.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/lessons/lesson_editor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>

namespace fitlab {
namespace {

/// A copy that is saved over its original is a correction of that, and students' answers must go on applying to it.
QString lessonIdToSaveAt(const QString& path, const LessonDraft& draft) {
    if (draft.originalId.isEmpty())
        return draft.id;
    try {
        return lessonFromJson(readFile(path), path).id == draft.originalId ? draft.originalId : draft.id;
    } catch (const InputError&) {
        return draft.id;
    }
}

QWidget* emptyPlaceIn(QWidget* window) {
    auto* place = new QWidget(window);
    (new QVBoxLayout(place))->setContentsMargins({});
    place->hide();
    return place;
}

} // namespace

LessonAuthoring::LessonAuthoring(const WindowParts& parts, LessonPlayer& player)
    : m_parts(parts), m_player(player), m_columnPlace(emptyPlaceIn(parts.window)),
      m_barPlace(emptyPlaceIn(parts.window)) {
    connect(&player, &LessonPlayer::changed, this, &LessonAuthoring::followPlayer);
}

void LessonAuthoring::makeEditor() {
    Document& document = m_parts.document;
    m_editor = new LessonEditor(document, m_parts.theme, [this](QMenu& menu) { fillEditorMenu(menu); });
    m_columnPlace->layout()->addWidget(m_editor);
    m_barPlace->layout()->addWidget(m_editor->bar());
    new StepPreviews(*m_editor, m_parts.theme);
    m_file = std::make_shared<DraftFile>();
    connect(&document, &Document::changed, m_editor, &LessonEditor::followScene);
    connect(m_editor, &LessonEditor::edited, this, &LessonAuthoring::announceChange);
    connect(m_editor, &LessonEditor::stepChanged, this, &LessonAuthoring::stageStep);
    connect(m_editor, &LessonEditor::informed, &m_parts.toast, &Toast::inform);
    connect(m_editor, &LessonEditor::refused, &m_parts.toast, &Toast::fail);
    connect(m_editor, &LessonEditor::saveRequested, this, [this] { save(); });
    connect(m_editor, &LessonEditor::playRequested, this, [this] { tryOut(false); });
    connect(m_editor, &LessonEditor::sceneTaken, &document, &Document::markDisposable);
    connect(m_editor, &LessonEditor::sceneRequested, this, [&document](const Scene& scene) {
        if (scene != document.scene())
            document.replace(Tr::tr("showing a step"), scene);
    });
    connect(m_editor, &LessonEditor::closeRequested, this, [this] {
        m_isOpen = false;
        m_parts.labView.setFocus();
        m_parts.presenter.setStaging(std::nullopt);
        emit editingChanged();
    });
    announceChange();
}

void LessonAuthoring::fillEditorMenu(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& run) {
        menu.addAction(text, this, run)->setObjectName(name);
    };
    add("new-lesson", Tr::tr("&New lesson"), [this] { askBeforeReplacingDraft([this] { start({}, {}); }); });
    add("open-draft", Tr::tr("&Open…"), [this] { askToOpen(); });
    add("save-lesson-as", Tr::tr("Save &as…"), [this] { saveAs([] {}); });
    add("copy-draft", Tr::tr("Start another lesson from a &copy"), [this] {
        if (const std::optional<Lesson> lesson = m_editor->checkedLesson(Tr::tr("It cannot be copied yet. %1")))
            editCopyOf(*lesson);
    });
    menu.addSeparator();
    add("try-students-copy", Tr::tr("&Try the students’ copy"), [this] { tryOut(true); });
    add("save-drafts-copy", Tr::tr("Save the &students’ copy…"), [this] { askToSaveStudentsCopy(); });
    add("mark-draft", Tr::tr("Mar&k hand-ins…"), [this] { showMarking(); });
}

void LessonAuthoring::edit() {
    if (!m_editor)
        makeEditor();
    m_isOpen = true;
    // From a lesson's pane, which now closes, the focus would pass to some button.
    if (m_player.lesson())
        m_parts.labView.setFocus();
    m_player.stop();
    stageStep();
    emit editingChanged();
}

void LessonAuthoring::stageStep() {
    if (!isEditing())
        return;
    std::optional<Staging> staging;
    if (const int row = m_editor->currentRow(); row >= 0) {
        // Without its task, a step hides nothing. The author moves points freely.
        staging = stagingOf(m_editor->draft().steps[row].step, true);
        staging->locksX = false;
    }
    m_parts.presenter.setStaging(staging);
}

void LessonAuthoring::tryOut(bool withoutKey) {
    const std::optional<Lesson> lesson = m_editor->checkedLesson(Tr::tr("It cannot be tried yet. %1"));
    if (!lesson)
        return;
    m_player.tryOut(withoutKey ? studentsCopyOf(*lesson) : *lesson, m_editor->currentRow());
    m_isTrying = true;
    m_trialNotice = showNotice(m_parts.notices, Tr::tr("You are trying your lesson. Your answers are not kept."),
                               {{Tr::tr("Back to the editor"), [this] { m_player.stop(); }}});
}

void LessonAuthoring::followPlayer() {
    if (m_isTrying && !(m_player.isTrial() && m_player.lesson())) {
        m_isTrying = false;
        if (m_trialNotice) {
            m_trialNotice->hide();
            m_trialNotice->deleteLater();
        }
        // Opening another scene ends the trial, and that scene stays.
        if (m_player.isTrial()) {
            QTimer::singleShot(0, &m_player, &LessonPlayer::stop);
        } else if (isEditing()) {
            m_parts.labView.setFocus();
            m_parts.document.markDisposable();
            m_editor->showStep(m_player.page().step);
        }
    }
    stageStep();
}

void LessonAuthoring::start(const LessonDraft& draft, DraftFile file, int row) {
    edit();
    if (!file.path.isEmpty())
        m_folder = QFileInfo(file.path).absoluteDir();
    m_file = std::make_shared<DraftFile>(std::move(file));
    m_editor->setDraft(draft, row);
    m_editor->showStep(m_editor->currentRow());
}

void LessonAuthoring::editCopyOf(const Lesson& lesson) {
    askBeforeReplacingDraft([this, copy = draftOfCopy(lesson), row = m_player.lesson() ? m_player.page().step : 0] {
        start(copy, {.unchanged = copy}, row);
    });
}

void LessonAuthoring::restore(const UnsavedDraft& draft) {
    // The scene that was restored with it stays in the window.
    const Revision present = m_parts.document.present();
    start(draft.lesson, {draft.path, draft.stamp});
    if (present.isModified() && present.scene != m_parts.document.scene())
        m_parts.document.undo();
}

void LessonAuthoring::openFile(const QString& path, int row, const std::function<void()>& then) {
    m_parts.jobs.start(Tr::tr("Opening…"), [=, this](Monitor&) {
        const QString stamp = fileStamp(path);
        const Lesson lesson = lessonFromJson(readFile(path), path);
        const LessonDraft draft = withContext(QFileInfo(path).fileName(), [&lesson] { return draftOf(lesson); });
        return [=, this] {
            askBeforeReplacingDraft([=, this] {
                start(draft, {path, stamp, draft}, row);
                then();
            });
        };
    });
}

void LessonAuthoring::askToOpen() {
    askForFileToOpen(m_parts.window, Tr::tr("Edit a lesson"), Tr::tr("Lessons (*.fitlesson)"),
                     [this](const QString& path) { openFile(path, 0); });
}

bool LessonAuthoring::playsEditableFile() const {
    return m_player.lesson() && !m_player.lesson()->isStudentsCopy && !m_player.path().isEmpty();
}

void LessonAuthoring::editPlayedFile() {
    openFile(m_player.path(), m_player.page().step);
}

void LessonAuthoring::addPresentScene() {
    const Lesson* played = m_player.lesson();
    const Scene scene = m_parts.document.scene();
    const auto add = [this, scene] {
        edit();
        if (scene != m_parts.document.scene())
            m_parts.document.replace(Tr::tr("showing a step"), scene);
        m_editor->addPresentScene();
    };
    const bool hasDraft = m_editor && !m_editor->draft().steps.empty();
    if (!played || played->isStudentsCopy || m_player.isTrial() || (hasDraft && !playsEditableFile()))
        return add();
    // The lesson has its own scenes already, and one student's data is no scene to set.
    const int row = m_player.page().step;
    const Step& step = played->steps[row];
    const bool isNew = !played->isPersonal && !step.isChallenge() && scene != step.scene &&
                       !(step.question() && scene == revealedScene(*step.question(), scene.sketch));
    if (playsEditableFile())
        return openFile(m_player.path(), row, [isNew, add] { isNew ? add() : void(); });
    const LessonDraft copy = draftOfCopy(*played);
    start(copy, {.unchanged = copy}, row);
    if (isNew)
        add();
}

void LessonAuthoring::askToSaveStudentsCopy() {
    const bool isOfDraft = isEditing() || m_player.isTrial();
    // Hand-ins can be marked only by the lesson with the key, so that must be safe first.
    const auto saveFirst = [this] { save([this] { askToSaveStudentsCopy(); }); };
    if (isOfDraft && m_file->path.isEmpty()) {
        askInDialog(m_parts.window,
                    Tr::tr("First save your own lesson, which holds the answers and is not for students. Their copy "
                           "comes next."),
                    {{Tr::tr("&Save my own lesson…"), saveFirst}});
        return;
    }
    if (isOfDraft && m_editor->draft() != m_file->unchanged)
        return saveFirst();
    if (!isOfDraft && !m_player.lesson())
        return;
    const Lesson lesson = isOfDraft ? lessonOf(m_editor->draft()) : forStudent(*m_player.lesson(), {});
    const QFileInfo source(isOfDraft ? m_file->path : m_player.path());
    const QString name = Tr::tr("%1-students").arg(source.fileName().isEmpty() ? "lesson" : source.completeBaseName());
    const auto write = [this, lesson, source, isOfDraft](const QString& path) {
        m_parts.jobs.startWriting(Tr::tr("Saving…"), [=, this](Monitor& monitor) {
            // The copy must have the ids of the file, which a draft may not.
            const Lesson original = isOfDraft ? lessonFromJson(readFile(source.filePath()), source.filePath()) : lesson;
            return [this, path, warnings = saveStudentsCopy(original, path, monitor)] {
                const QString news = Tr::tr("Saved %1. Give this file to your students, and keep your own for marking.")
                                         .arg(QFileInfo(path).fileName());
                m_parts.toast.warn((QStringList{news} + warnings).join('\n'));
            };
        });
    };
    askForFileToSave(m_parts.window, Tr::tr("Save the students’ copy"), {"fitlesson"},
                     source.dir().filePath(name + ".fitlesson"), write);
}

void LessonAuthoring::showMarking() {
    std::optional<Lesson> lesson;
    if (const Lesson* played = m_player.lesson(); played && !played->isStudentsCopy)
        lesson = forStudent(*played, {});
    else if (isEditing() && !m_editor->draft().steps.empty())
        lesson = m_editor->checkedLesson(Tr::tr("The lesson in the editor cannot be used for marking yet. %1"));
    (new MarkingDialog(m_parts.window, m_parts.jobs, m_parts.theme, lesson))->show();
}

std::optional<UnsavedDraft> LessonAuthoring::unsavedDraft() const {
    if (!m_editor || m_editor->draft().steps.empty() || m_editor->draft() == m_file->unchanged)
        return std::nullopt;
    return UnsavedDraft{m_editor->draft(), m_file->path, m_file->stamp};
}

void LessonAuthoring::askBeforeReplacingDraft(const std::function<void()>& replace) {
    if (!unsavedDraft()) {
        replace();
        return;
    }
    // The draft may be edited again while it is being written.
    const auto saveFirst = [this, replace] { save([this, replace] { askBeforeReplacingDraft(replace); }); };
    askInDialog(m_parts.window, Tr::tr("Save the lesson that you are making, before another one takes its place?"),
                {{Tr::tr("&Save it"), saveFirst}, {Tr::tr("&Discard my changes"), replace}});
}

void LessonAuthoring::announceChange() {
    const QString name = QFileInfo(m_file->path).fileName();
    if (m_editor->draft().steps.empty())
        m_editor->showStatus({});
    else if (name.isEmpty())
        m_editor->showStatus(Tr::tr("This lesson is not saved yet."));
    else if (m_editor->draft() == m_file->unchanged)
        m_editor->showStatus(Tr::tr("Saved in %1").arg(name));
    else
        m_editor->showStatus(Tr::tr("Unsaved changes to %1").arg(name));
    emit draftChanged();
}

bool LessonAuthoring::checkBeforeSaving() {
    if (!isEditing())
        edit();
    return m_editor->checkedLesson(Tr::tr("Not saved. %1")).has_value();
}

void LessonAuthoring::save(const std::function<void()>& then) {
    if (m_file->path.isEmpty())
        saveAs(then);
    else if (checkBeforeSaving())
        saveUnlessChangedOnDisk(
            m_parts.window, m_parts.jobs, m_file->path, [file = m_file] { return file->stamp; },
            [this, then] { saveAs(then); }, writerTo(m_file->path, then));
}

void LessonAuthoring::saveAs(const std::function<void()>& then) {
    if (checkBeforeSaving())
        askForFileToSave(m_parts.window, Tr::tr("Save the lesson"), {"fitlesson"}, suggestedPath(),
                         [this, then](const QString& path) { writerTo(path, then)(); });
}

QString LessonAuthoring::suggestedPath() const {
    if (!m_file->path.isEmpty())
        return m_file->path;
    QString path = m_folder.absoluteFilePath("lesson.fitlesson");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = m_folder.absoluteFilePath(QString("lesson-%1.fitlesson").arg(number));
    return path;
}

std::function<void()> LessonAuthoring::writerTo(const QString& path, const std::function<void()>& then) {
    const auto job = [this, path, then, file = m_file,
                      draft = m_editor->draft()](Monitor& monitor) -> std::function<void()> {
        try {
            Lesson lesson = lessonOf(draft);
            lesson.id = lessonIdToSaveAt(path, draft);
            withContext(Tr::tr("Cannot save to %1").arg(path), [&] { requireAnswerable(lesson, monitor); });
            saveLesson(lesson, path);
        } catch (const std::runtime_error& error) {
            return [this, why = Tr::tr("Not saved. %1").arg(error.what())] { emit m_parts.jobs.failed(why); };
        }
        return [=, this, stamp = fileStamp(path)] {
            *file = {path, stamp, draft};
            m_folder = QFileInfo(path).absoluteDir();
            rememberRecentFile(path);
            m_parts.toast.clearFailure();
            announceChange();
            then();
        };
    };
    return [this, job] { m_parts.jobs.startWriting(Tr::tr("Saving…"), job); };
}

} // namespace fitlab
