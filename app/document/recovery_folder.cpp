#include "app/document/recovery_folder.h"

#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"

#include <QJsonDocument>

namespace fitlab {
namespace {

// The table has a file of its own, so that moving a slider does not write a million rows again.
constexpr auto sceneCopy = "scene%1.fitlab";
constexpr auto tableCopy = "table%1.fitlab";
constexpr auto originCopy = "origin%1.json";
constexpr auto draftCopy = "draft.fitlesson";

} // namespace

RecoveryFolder::RecoveryFolder(const QString& path) : m_folder(path), m_lock(path + ".lock") {
    // Only age makes the lock of another computer stale. QLockFile still leaves one that a running program has open.
    m_lock.setStaleLockTime(1);
}

QString RecoveryFolder::pathOf(const char* pattern, std::size_t place) const {
    return m_folder.filePath(QString(pattern).arg(place == 0 ? QString() : QString("-%1").arg(place + 1)));
}

bool RecoveryFolder::holdsWork() const {
    return QFile::exists(pathOf(sceneCopy, 0)) || m_folder.exists(draftCopy);
}

void RecoveryFolder::write(const UnsavedWork& work) {
    // Another computer, on a drive that shares no locks, may have taken the folder for abandoned.
    if (!m_folder.exists()) {
        m_written = {};
        m_lock.unlock();
    }
    if (!m_lock.isLocked()) {
        m_folder.mkpath(QFileInfo(m_folder.path()).absolutePath());
        claim();
        m_folder.mkpath(".");
    }
    for (std::size_t place = 0; place < work.scenes.size(); ++place)
        writeScene(place, work.scenes[place]);
    for (; m_written.scenes.size() > work.scenes.size(); m_written.scenes.pop_back()) {
        for (const char* pattern : {sceneCopy, tableCopy, originCopy})
            QFile::remove(pathOf(pattern, m_written.scenes.size() - 1));
    }
    if (work.draft != m_written.draft)
        work.draft ? writeFile(m_folder.filePath(draftCopy), lessonToJson(*work.draft))
                   : void(m_folder.remove(draftCopy));
    m_written.draft = work.draft;
}

void RecoveryFolder::writeScene(std::size_t place, const UnsavedWork::UnsavedScene& unsaved) {
    if (place == m_written.scenes.size())
        m_written.scenes.emplace_back();
    else if (unsaved == m_written.scenes[place])
        return;
    UnsavedWork::UnsavedScene& written = m_written.scenes[place];
    Scene settings = unsaved.scene;
    Scene rows;
    std::swap(rows.data.table, settings.data.table);
    if (rows.data.table != written.scene.data.table)
        rows.data.table ? saveScene(rows, pathOf(tableCopy, place)) : void(QFile::remove(pathOf(tableCopy, place)));
    written.scene.data.table = rows.data.table;
    const QJsonObject origin{{"path", QFileInfo(unsaved.path).absoluteFilePath()}, {"stamp", unsaved.stamp}};
    writeFile(pathOf(originCopy, place), QJsonDocument(origin).toJson());
    saveScene(settings, pathOf(sceneCopy, place));
    written = unsaved;
}

UnsavedWork RecoveryFolder::read() const {
    const auto bytesOf = [](const QString& path) { return QFile::exists(path) ? readFile(path) : QByteArray(); };
    const auto sceneAt = [](const QString& path) {
        return QFile::exists(path) ? sceneFromJson(readFile(path), path) : Scene();
    };
    UnsavedWork work;
    for (std::size_t place = 0; QFile::exists(pathOf(sceneCopy, place)); ++place) {
        Scene scene = sceneAt(pathOf(sceneCopy, place));
        scene.data.table = sceneAt(pathOf(tableCopy, place)).data.table;
        validate(scene);
        const QJsonDocument origin = QJsonDocument::fromJson(bytesOf(pathOf(originCopy, place)));
        work.scenes.push_back({scene, origin["path"].toString(), origin["stamp"].toString()});
    }
    if (const QString path = m_folder.filePath(draftCopy); QFile::exists(path))
        work.draft = lessonFromJson(readFile(path), path);
    return work;
}

} // namespace fitlab
