#include "app/lessons/lesson_authoring.h"

#include "app/document/file_dialogs.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/lessons/lesson_editor.h"

#include <QFileInfo>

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

} // namespace

void LessonAuthoring::makeEditor() {
    m_editor = new LessonEditor(m_parts.document, m_parts.window);
    m_file = std::make_shared<DraftFile>();
    connect(m_editor, &LessonEditor::edited, this, &LessonAuthoring::announceChange);
    connect(m_editor, &LessonEditor::newRequested, this,
            [this] { askBeforeReplacingDraft([this] { start({}, {}); }); });
    connect(m_editor, &LessonEditor::openRequested, this, &LessonAuthoring::askToOpen);
    connect(m_editor, &LessonEditor::saveRequested, this, [this] { save(); });
    connect(m_editor, &LessonEditor::saveAsRequested, this, [this] { saveAs([] {}); });
    connect(m_editor, &LessonEditor::sceneRequested, this,
            [this](const Scene& scene) { m_parts.document.replace(Tr::tr("showing a step"), scene); });
    connect(m_editor, &LessonEditor::playRequested, this, [this](int step) {
        if (const std::optional<Lesson> lesson = m_editor->checkedLesson(Tr::tr("It cannot be tried yet. %1"))) {
            m_player.tryOut(*lesson, step);
            m_parts.window->activateWindow();
        }
    });
    announceChange();
}

void LessonAuthoring::edit() {
    if (!m_editor)
        makeEditor();
    m_editor->show();
    m_editor->raise();
    m_editor->activateWindow();
}

void LessonAuthoring::start(const LessonDraft& draft, DraftFile file) {
    edit();
    if (!file.path.isEmpty())
        m_folder = QFileInfo(file.path).absoluteDir();
    m_file = std::make_shared<DraftFile>(std::move(file));
    m_editor->setDraft(draft);
}

void LessonAuthoring::editCopyOf(const Lesson& lesson) {
    askBeforeReplacingDraft([this, copy = draftOfCopy(lesson)] { start(copy, {.unchanged = copy}); });
}

void LessonAuthoring::restore(const UnsavedDraft& draft) {
    start(draft.lesson, {draft.path, draft.stamp});
}

void LessonAuthoring::askToOpen() {
    const auto open = [this](const QString& path) {
        m_parts.jobs.start(Tr::tr("Opening…"), [this, path](Monitor&) -> std::function<void()> {
            try {
                const QString stamp = fileStamp(path);
                const LessonDraft draft = draftOf(lessonFromJson(readFile(path), path));
                return [=, this] { askBeforeReplacingDraft([=, this] { start(draft, {path, stamp, draft}); }); };
            } catch (const InputError& error) {
                return [this, why = QString(error.what())] { m_editor->showStatus(why); };
            }
        });
    };
    askForFileToOpen(m_editor, Tr::tr("Edit a lesson"), Tr::tr("Lessons (*.fitlesson)"), open);
}

void LessonAuthoring::addPresentScene() {
    edit();
    m_editor->addPresentScene();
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
    edit();
    // The draft may be edited again while it is being written.
    const auto saveFirst = [this, replace] { save([this, replace] { askBeforeReplacingDraft(replace); }); };
    askInDialog(m_editor, Tr::tr("Save the lesson that you are making, before another one takes its place?"),
                {{Tr::tr("&Save it"), saveFirst}, {Tr::tr("&Discard my changes"), replace}});
}

void LessonAuthoring::announceChange() {
    const QString name = QFileInfo(m_file->path).fileName();
    if (m_editor->draft().steps.empty())
        m_editor->showStatus(Tr::tr("Set up a scene in the main window, and add it as a step."));
    else if (name.isEmpty())
        m_editor->showStatus(Tr::tr("This lesson is not saved yet."));
    else if (m_editor->draft() == m_file->unchanged)
        m_editor->showStatus(Tr::tr("Saved in %1").arg(name));
    else
        m_editor->showStatus(Tr::tr("Your changes to %1 are not saved yet.").arg(name));
    emit draftChanged();
}

bool LessonAuthoring::checkBeforeSaving() {
    if (!m_editor->isActiveWindow())
        edit();
    return m_editor->checkedLesson(Tr::tr("Not saved. %1")).has_value();
}

void LessonAuthoring::save(const std::function<void()>& then) {
    if (m_file->path.isEmpty())
        saveAs(then);
    else if (checkBeforeSaving())
        saveUnlessChangedOnDisk(
            m_editor, m_parts.jobs, m_file->path, [file = m_file] { return file->stamp; },
            [this, then] { saveAs(then); }, writerTo(m_file->path, then));
}

void LessonAuthoring::saveAs(const std::function<void()>& then) {
    if (checkBeforeSaving())
        askForFileToSave(m_editor, Tr::tr("Save the lesson"), {"fitlesson"}, suggestedPath(),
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
            return [this, why = QString(error.what())] {
                m_editor->showStatus(Tr::tr("Not saved. %1").arg(why));
                emit m_parts.jobs.failed(why);
            };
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
