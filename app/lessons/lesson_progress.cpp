#include "app/lessons/lesson_progress.h"

#include "app/lessons/progress_folder.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/progress_file.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/bidi_text.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QDir>
#include <QLockFile>

namespace fitlab {
namespace {

QString earlierAnswerText(const StoredAnswer& answer) {
    const StepVersion& asked = answer.asked;
    QString text = Tr::tr("Your answer to an earlier version of this question: %1").arg(isolated(answer.given));
    if (asked.kind == StepKind::Sketch)
        text = Tr::tr("You drew a sketch for an earlier version of this question.");
    else if (asked.kind == StepKind::Goal)
        text = Tr::tr("You reached an earlier version of this goal.");
    return asked.text.isEmpty() ? text : text + '\n' + Tr::tr("That version read: “%1”").arg(isolated(asked.text));
}

} // namespace

LessonProgress::LessonProgress(const Lesson& lesson, const QString& path)
    : m_lesson(lesson), m_blank(blankRecordOf(lesson, path)), m_saved(m_blank), m_record(m_blank) {}

LessonProgress LessonProgress::temporary(const Lesson& lesson) {
    return {lesson, {}};
}

LessonProgress LessonProgress::ofStudent(const Lesson& lesson, const QString& path) {
    LessonProgress progress(lesson, QFileInfo(path).canonicalFilePath());
    progress.m_file = progressFileFor(progress.m_blank);
    try {
        progress.m_record = progress.m_saved = readProgress(progress.m_file, progress.m_blank);
    } catch (const InputError&) {
        // The lesson opens blank. `sync` reports the same error, and leaves the file alone.
        return progress;
    }
    return progress;
}

bool LessonProgress::hasSameRecordAs(const LessonProgress& other) const {
    return m_file == other.m_file && m_blank.versions() == other.m_blank.versions();
}

int LessonProgress::doneCount() const {
    return static_cast<int>(std::ranges::count_if(m_record.steps, &StepRecord::isDone));
}

std::optional<int> LessonProgress::firstStepLeft() const {
    const auto left = std::ranges::find(m_record.steps, false, &StepRecord::isDone);
    return left == m_record.steps.end() ? std::nullopt : std::optional(static_cast<int>(left - m_record.steps.begin()));
}

Response LessonProgress::responseTo(int index) const {
    const StepRecord& step = m_record.steps[index];
    const StoredAnswer* answer = step.answer();
    if (!answer)
        return {};
    Response response{answer->given, {}, answer->sawOutcome, answer->knewOutcome, answer->isDraft};
    const qsizetype choice = answer->asked.choices.indexOf(answer->given);
    if (const auto places = placesOfChoices(answer->asked, step.version); places && choice >= 0)
        response.given = step.version.choices[places->at(choice)];
    if (!answer->scene.isEmpty()) {
        try {
            response.scene = sceneFromObject(answer->scene, m_lesson.steps[index].scene);
            validate(*response.scene);
        } catch (const InputError&) {
            // The lesson's own scene has changed under it. The words are still worth keeping.
            response.scene.reset();
        }
    }
    return response;
}

void LessonProgress::setResponse(int index, const Response& response) {
    const Scene& own = m_lesson.steps[index].scene;
    const auto& scene = response.scene;
    // A large table that the student has edited would make every save slow.
    const bool keepsScene = scene && (scene->data.table == own.data.table || !hasLargeTable(*scene));
    StepRecord& step = m_record.steps[index];
    step.setAnswer({step.version, response.given, keepsScene ? sceneAfter(own, *scene) : QJsonObject(),
                    response.sawOutcome, response.knewOutcome, response.isDraft});
}

QStringList LessonProgress::earlierAnswersTo(int index) const {
    const StepRecord& step = m_record.steps[index];
    QStringList texts;
    for (const StoredAnswer& answer : step.answers) {
        if (answer.isAnswered() && !askTheSame(answer.asked, step.version))
            texts << earlierAnswerText(answer);
    }
    return texts;
}

QStringList LessonProgress::rivalAnswersTo(int index) const {
    const StepRecord& step = m_record.steps[index];
    const StoredAnswer* present = step.answer();
    QStringList texts;
    for (const StoredAnswer& answer : step.answers) {
        if (present && askTheSame(answer.asked, step.version) && !present->given.contains(answer.given))
            texts << Tr::tr("Your answer in another window: %1").arg(isolated(answer.given));
    }
    return texts;
}

void LessonProgress::sync() {
    if (!isStudents())
        return;
    QDir().mkpath(progressFolder());
    // Another window holds the lock for one short write. Where it cannot be made, writing fails too, and says why.
    QLockFile lock(m_file + ".lock");
    lock.tryLock(500);
    const ProgressRecord record = merged(m_saved, m_record, readProgress(m_file, m_blank));
    if (const QByteArray json = progressToJson(record); !QFileInfo::exists(m_file) || json != readFile(m_file))
        writeFile(m_file, json);
    m_record = m_saved = record;
}

void LessonProgress::forget() {
    m_record = m_saved = m_blank;
    if (isStudents())
        forgetProgress(m_file, m_blank);
}

} // namespace fitlab
