#include "app/lessons/lesson_progress.h"

#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSettings>

namespace fitlab {
namespace {

QString digestOf(const QString& words) {
    return QCryptographicHash::hash(words.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

/// A lesson is known by its words, so that its file may be moved or renamed. A built-in one keeps the name that its
/// words had when it was released, so that rewording it loses nobody's progress.
QString settingsGroupOf(const Lesson& lesson) {
    static const QMap<QString, QString> released{
        {"overfitting", "1a57ad560d7a4291"},       {"features", "30f298bc2f747008"},
        {"bias-and-variance", "2d84a43b3e26365a"}, {"more-data", "bf1b365910994ebe"},
        {"regularization", "235cad8b7b3e4c89"},    {"validation", "855ce63c571d7f98"},
        {"many-inputs", "fe51e1a591f05a2c"},       {"luck", "fa9552ce8df4ee3e"},
        {"gradient-descent", "a615d580d5f068d3"},  {"classification", "70b0c88fbab83917"},
        {"challenge", "a7dd49315f40f2ba"}};
    const auto builtIn = std::ranges::find(builtInLessons(), lesson, &BuiltInLesson::lesson);
    if (builtIn != builtInLessons().end() && released.contains(builtIn->id))
        return "lessons/" + released[builtIn->id];
    return "lessons/" + digestOf(lesson.title + lesson.steps.front().text);
}

QString responseGroupOf(const Lesson& lesson, int index) {
    return QString("%1/response-%2-%3")
        .arg(settingsGroupOf(lesson), QString::number(index), digestOf(lesson.steps[index].text));
}

} // namespace

std::optional<int> LessonProgress::firstStepLeft(const Lesson& lesson) const {
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        if (!done.contains(index))
            return index;
    }
    return std::nullopt;
}

LessonProgress LessonProgress::of(const Lesson& lesson) {
    QSettings settings;
    settings.beginGroup(settingsGroupOf(lesson));
    const auto count = static_cast<int>(lesson.steps.size());
    LessonProgress progress{
        std::clamp(settings.value("step").toInt(), 0, count - 1), {}, settings.value("best", -1).toInt()};
    // Release 1 kept only how far the student had come.
    const int passed = settings.value("finished").toBool() ? count : progress.step;
    const QStringList done = settings.value("done").toString().split(' ');
    for (int index = 0; index < count; ++index) {
        if (settings.contains("done") ? done.contains(QString::number(index)) : index < passed)
            progress.done.insert(index);
    }
    return progress;
}

void LessonProgress::remember(const Lesson& lesson) const {
    QStringList indices;
    for (const int index : done)
        indices << QString::number(index);
    QSettings settings;
    settings.beginGroup(settingsGroupOf(lesson));
    settings.setValue("step", step);
    settings.setValue("done", indices.join(' '));
    settings.setValue("best", bestScore);
}

bool LessonProgress::existsForAny() {
    return QSettings().childGroups().contains("lessons");
}

void LessonProgress::forgetAll() {
    QSettings().remove("lessons");
}

Response responseTo(const Lesson& lesson, int index) {
    QSettings settings;
    settings.beginGroup(responseGroupOf(lesson, index));
    Response response{
        settings.value("given").toString(), {}, settings.value("saw").toBool(), settings.value("knew").toBool()};
    if (const QJsonDocument json = QJsonDocument::fromJson(settings.value("scene").toByteArray()); json.isObject()) {
        try {
            response.scene = sceneFromObject(json.object(), lesson.steps[index].scene);
            validate(*response.scene);
        } catch (const InputError&) {
            // The lesson's own scene has changed under it. The words are still worth keeping.
            response.scene.reset();
        }
    }
    return response;
}

void rememberResponse(const Lesson& lesson, int index, const Response& response) {
    const Scene& own = lesson.steps[index].scene;
    const auto& scene = response.scene;
    // A large table that the student has edited would make every start of the program slow.
    const bool keepsScene = scene && (scene->data.table == own.data.table || !hasLargeTable(*scene));
    QSettings settings;
    settings.beginGroup(responseGroupOf(lesson, index));
    settings.setValue("given", response.given);
    settings.setValue("saw", response.sawOutcome);
    settings.setValue("knew", response.knewOutcome);
    settings.setValue("scene", keepsScene ? QJsonDocument(sceneAfter(own, *scene)).toJson(QJsonDocument::Compact)
                                          : QByteArray());
}

} // namespace fitlab
