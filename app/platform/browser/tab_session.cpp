#include "app/platform/browser/tab_session.h"

#include "app/window/main_window.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QApplication>
#include <QStandardPaths>

namespace fitlab {
namespace {

QString textIn(const val& object, const char* key) {
    return object[key].isString() ? QString::fromEcmaString(object[key]) : QString();
}

} // namespace

TabSession::TabSession(MainWindow& window)
    : QObject(&window), m_window(window),
      m_recovery(window.parts(), window.lessons().authoring(),
                 QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                 textIn(page()["storage"], "resumedFolder")) {
    const val storage = page()["storage"];
    storage.call<void>("claim", m_recovery.folder().toEcmaString());
    storage.call<void>("onFailure", queuedScriptFunction(&window, [this](const val&) {
                           if (!m_storageNotice)
                               m_storageNotice = showNotice(m_window.parts().notices,
                                                            Tr::tr("The browser’s storage is full or blocked, so your "
                                                                   "work and answers will be lost with this tab. "
                                                                   "Save them as files."),
                                                            {{Tr::tr("Close the message")}});
                       }));
    page().call<void>("onLeaving", scriptFunction([this](const val&) { return val(keepWork()); }));

    const auto openAddress = [this] { m_window.openLink(textIn(val::global("location"), "hash")); };
    window.setPageAddress(textIn(val::global("location"), "href"));
    val::global().call<void>("addEventListener", val("hashchange"),
                             queuedScriptFunction(&window, [openAddress](const val&) { openAddress(); }));
    afterJobs([this, openAddress, place = storage["place"]] {
        place.isNull() ? openAddress() : resume(place);
        afterJobs([this] {
            m_window.parts().presenter.withFinalReport(
                [](const Report&) { val::global("performance").call<void>("mark", val("first result")); });
        });
    });
}

void TabSession::afterJobs(const std::function<void()>& then) {
    m_window.parts().jobs.start(Tr::tr("Opening…"), [then](Monitor&) { return then; });
}

bool TabSession::keepWork() {
    commitTyping(m_window);
    LessonPlayer& player = m_window.lessons().player();
    player.keeper().save();
    const Revision& present = m_window.document().present();
    const bool wouldLoseWork = m_window.closingWouldLoseWork();

    val place = val::object();
    const Lesson* lesson = player.isTrial() ? nullptr : player.lesson();
    if (lesson) {
        place.set("lesson", lessonToJson(forStudent(*lesson, {})).toStdString());
        place.set("student", lesson->student.toEcmaString());
        place.set("path", player.path().toEcmaString());
        place.set("step", player.progress()->place());
    }
    // Otherwise the recovery copy has it.
    const bool holdsScene = !hasLargeTable(present.scene) && (lesson || !wouldLoseWork || !present.isModified());
    if (holdsScene)
        place.set("scene", sceneToJson(present.scene, Columns::All).toStdString());
    const bool isKept = page()["storage"].call<bool>("keepPlace", place);
    if (wouldLoseWork || !holdsScene || !isKept)
        m_recovery.writeCopyNow();
    else
        m_recovery.removeCopyNow();
    return wouldLoseWork;
}

void TabSession::resume(const val& place) {
    LessonPlayer& player = m_window.lessons().player();
    const QString source = Tr::tr("this tab’s earlier work");
    try {
        if (const QString json = textIn(place, "lesson"); !json.isEmpty())
            player.play(forStudent(lessonFromJson(json.toUtf8(), source), textIn(place, "student")),
                        place["step"].as<int>(), textIn(place, "path"));
        const QString json = textIn(place, "scene");
        if (json.isEmpty())
            return;
        const Scene scene = sceneFromJson(json.toUtf8(), source);
        const QString name = Tr::tr("restoring your work");
        if (!player.lesson())
            m_window.document().replace(name, scene);
        else if (!player.lesson()->steps[player.progress()->place()].isChallenge())
            m_window.document().submit(name, [&scene](Scene& edited) { edited = scene; });
    } catch (const InputError& error) {
        m_window.toast().fail(error.what());
    }
}

} // namespace fitlab
