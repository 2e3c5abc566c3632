#include "app/platform/desktop/restart.h"

#include "app/window/main_window.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/lessons/homework.h"
#include "core/support/tr.h"

#include <QJsonDocument>
#include <QSettings>

namespace fitlab {
namespace {

constexpr auto handOverSetting = "hand-over";

QString placeFileIn(const QString& folder) {
    return folder + "/place.json";
}

} // namespace

void HandOver::leave(MainWindow& window, Recovery& recovery) {
    commitTyping(window);
    LessonPlayer& player = window.lessons().player();
    player.keeper().save();
    const Revision& present = window.document().present();
    const Lesson* lesson = player.isTrial() ? nullptr : player.lesson();

    QJsonObject place;
    if (lesson)
        place = {{"lesson", QString::fromUtf8(lessonToJson(forStudent(*lesson, {})))},
                 {"student", lesson->student},
                 {"lesson_path", player.path()},
                 {"step", player.page().step}};
    // The recovery copy has a scene that was changed.
    if (!lesson && !present.isModified() && !window.document().path().isEmpty())
        place["scene_path"] = window.document().path();
    else if (lesson || !present.isModified())
        place["scene"] = QString::fromUtf8(sceneToJson(present.scene, Columns::All));
    recovery.leaveCopy();
    writeJsonFile(placeFileIn(recovery.folder()), QJsonDocument(place).toJson());
    QSettings().setValue(handOverSetting, recovery.folder());
}

HandOver HandOver::take() {
    QSettings settings;
    HandOver left;
    if (const QString folder = settings.value(handOverSetting).toString();
        !folder.isEmpty() && QFile::exists(placeFileIn(folder))) {
        left.m_folder = folder;
        left.m_place = QJsonDocument::fromJson(readFile(placeFileIn(folder))).object();
        QFile::remove(placeFileIn(folder));
    }
    settings.remove(handOverSetting);
    return left;
}

void HandOver::resumeIn(MainWindow& window) const {
    if (m_folder.isEmpty())
        return;
    // Jobs run in order, so this follows the recovery.
    window.parts().jobs.start(Tr::tr("Opening…"), [place = m_place, &window](Monitor&) {
        const QString name = Tr::tr("restoring your work");
        std::optional<Lesson> lesson;
        std::optional<Scene> scene;
        if (place.contains("lesson"))
            lesson = forStudent(lessonFromJson(place["lesson"].toString().toUtf8(), name), place["student"].toString());
        if (place.contains("scene"))
            scene = sceneFromJson(place["scene"].toString().toUtf8(), name);
        return [=, &window] {
            const int step = place["step"].toInt();
            if (lesson)
                window.lessons().player().play(*lesson, step, place["lesson_path"].toString());
            if (place.contains("scene_path"))
                window.open(place["scene_path"].toString());
            else if (scene && !lesson)
                window.document().replace(name, *scene);
            else if (scene && !lesson->steps[step].isChallenge())
                window.document().submit(name, [&scene](Scene& edited) { edited = *scene; });
        };
    });
}

} // namespace fitlab
