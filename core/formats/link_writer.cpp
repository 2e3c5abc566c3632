#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/link_payload.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <algorithm>

namespace fitlab {
namespace {

/// The keys of `object` whose values differ from those in `base`.
QJsonObject keysChangedFrom(const QJsonObject& base, const QJsonObject& object) {
    QJsonObject changes;
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        if (value == base[key])
            continue;
        // The plots' styles are read as a whole.
        const bool isGroup = value.isObject() && key != "figures";
        changes[key] = isGroup ? keysChangedFrom(base[key].toObject(), value.toObject()) : value;
    }
    return changes;
}

/// Leaves out what sceneFromObject fills in: the defaults for a whole scene, and otherwise the values of `before`.
QJsonObject shortenedScene(const QJsonObject& scene, const QJsonObject& before = {}) {
    static const QJsonObject defaults = sceneToObject({});
    const bool isWhole = scene.contains("format");
    QJsonObject changes = keysChangedFrom(isWhole ? defaults : before, scene);
    if (isWhole)
        changes["format"] = scene["format"];
    if (changes.contains("pins")) {
        QJsonArray pins;
        for (const QJsonValueConstRef pin : scene["pins"].toArray())
            pins << keysChangedFrom(defaults["model"].toObject(), pin.toObject());
        changes["pins"] = pins;
    }
    return changes;
}

QJsonObject writtenLesson(const Lesson& lesson) {
    return QJsonDocument::fromJson(lessonToJson(withShownDataOnly(lesson))).object();
}

QJsonObject shortenedLesson(QJsonObject lesson) {
    QJsonArray steps;
    QJsonObject before;
    for (const QJsonValueConstRef item : lesson.value("steps").toArray()) {
        QJsonObject step = item.toObject();
        const QJsonObject scene = step.value("scene").toObject();
        for (const auto& [taskKey, sceneKey] : {std::pair{"question", "reveal"}, {"goal", "solution"}}) {
            if (QJsonObject task = step.value(taskKey).toObject(); task.contains(sceneKey)) {
                task[sceneKey] = shortenedScene(task.value(sceneKey).toObject(), scene);
                step[taskKey] = task;
            }
        }
        step["scene"] = shortenedScene(scene, before);
        before = scene;
        steps << step;
    }
    lesson["steps"] = steps;
    return lesson;
}

/// Each cell takes at least a digit and a comma. This spares writing out a table that cannot fit.
bool isTooLargeForLink(const Scene& scene) {
    return showsOwnTable(scene) && std::ssize(scene.data.table->cells) > maxPayloadJsonBytes / 2;
}

std::optional<QString> packedFragment(const QString& name, const QJsonObject& object) {
    const QByteArray json = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return json.size() > maxPayloadJsonBytes ? std::nullopt : std::optional<QString>(name + payloadOf(json));
}

std::optional<QString> unlimitedFragmentOf(Scene scene) {
    if (isTooLargeForLink(scene))
        return std::nullopt;
    // Only a lesson shows it, and there it is a student's answer.
    scene.sketch.clear();
    const QJsonObject object = sceneToObject(withShownDataOnly(scene));
    for (const Demo& demo : demos()) {
        if (demo.scene.title == scene.title && sceneToObject(demo.scene) == object)
            return "#demo=" + demo.id;
    }
    for (const Example& example : examples()) {
        if (example.title == scene.title && sceneToObject(exampleScene(example.id)) == object)
            return "#example=" + example.id;
    }
    return packedFragment("#scene=", shortenedScene(object));
}

std::optional<QString> unlimitedFragmentOf(const LinkedLesson& linked) {
    if (std::ranges::any_of(linked.lesson.steps, isTooLargeForLink, &Step::scene))
        return std::nullopt;
    const auto builtIn = std::ranges::find(builtInLessons(), linked.lesson, &BuiltInLesson::lesson);
    std::optional<QString> fragment;
    if (builtIn != builtInLessons().end())
        fragment = "#lesson=" + builtIn->id;
    else
        fragment = packedFragment("#lesson=", shortenedLesson(writtenLesson(linked.lesson)));
    if (fragment && linked.step)
        *fragment += QString("&step=%1").arg(*linked.step + 1);
    return fragment;
}

/// Null for a scene or a built-in lesson.
const Lesson* ownLessonIn(const Link& link) {
    const auto* linked = std::get_if<LinkedLesson>(&link);
    const bool isOwn = linked && std::ranges::count(builtInLessons(), linked->lesson, &BuiltInLesson::lesson) == 0;
    return isOwn ? &linked->lesson : nullptr;
}

} // namespace

std::optional<QString> fragmentOf(const Link& link) {
    const std::optional<QString> fragment =
        std::visit([](const auto& content) { return unlimitedFragmentOf(content); }, link);
    return fragment && fragment->size() <= maxFragmentLength ? fragment : std::nullopt;
}

bool carriesOwnTable(const Link& link) {
    if (const auto* scene = std::get_if<Scene>(&link))
        return showsOwnTable(*scene);
    const Lesson* lesson = ownLessonIn(link);
    return lesson && std::ranges::any_of(withShownDataOnly(*lesson).steps, [](const Step& step) {
               return showsOwnTable(step.scene) || (step.question() && showsOwnTable(step.question()->revealed)) ||
                      (step.goal() && step.goal()->solution && showsOwnTable(*step.goal()->solution));
           });
}

// Judged by what is written, since that is what a reader of the link can find.
bool carriesAnswers(const Link& link) {
    const Lesson* lesson = ownLessonIn(link);
    if (!lesson)
        return false;
    const QJsonArray steps = writtenLesson(*lesson).value("steps").toArray();
    return std::ranges::any_of(steps, [](const QJsonValue& step) {
        const QJsonObject question = step["question"].toObject();
        const QJsonObject number = question["number"].toObject();
        return question.contains("answer") || question.contains("reveal") ||
               !question["explanation"].toString().isEmpty() || number.contains("quantity") ||
               number.contains("value") || step["goal"].toObject().contains("reach");
    });
}

QString siteAddress(const QString& typed) {
    const QString text = typed.trimmed().section('#', 0, 0);
    const bool hasScheme = text.contains("://");
    const QUrl url(hasScheme ? text : "https://" + text);
    const bool isOnTheWeb = url.scheme() == "https" || url.scheme() == "http";
    if (!url.isValid() || !isOnTheWeb || url.host().isEmpty() || !(hasScheme || url.host().contains('.')))
        throw InputError(Tr::tr("“%1” is not a web address. Give the address of the page that opens Fitlab in a "
                                "browser, beginning with https://.")
                             .arg(text.left(60)));
    // A password in the address would go to everyone who gets a link.
    return QString::fromLatin1(url.toEncoded(QUrl::RemoveUserInfo));
}

} // namespace fitlab
