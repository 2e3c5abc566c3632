#include "app/document/recovery_folder.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"

#include <QJsonDocument>

namespace fitlab {
namespace {

// The table has a file of its own, so that moving a slider does not write a million rows again.
constexpr auto sceneCopy = "scene%1.fitlab";
constexpr auto tableCopy = "table%1.fitlab";
constexpr auto originCopy = "origin%1.json";

} // namespace

RecoveryFolder::RecoveryFolder(const QString& path) : m_folder(path), m_lock(path + ".lock"), m_draft(path) {
    // Only age makes the lock of another computer stale. QLockFile still leaves one that a running program has open.
    m_lock.setStaleLockTime(1);
}

QString RecoveryFolder::pathOf(const char* pattern, std::size_t place) const {
    return m_folder.filePath(QString(pattern).arg(place == 0 ? QString() : QString("-%1").arg(place + 1)));
}

bool RecoveryFolder::holdsWork() const {
    return QFile::exists(pathOf(sceneCopy, 0)) || m_draft.exists();
}

void RecoveryFolder::write(const UnsavedWork& work) {
    // Another computer, on a drive that shares no locks, may have taken the folder for abandoned.
    if (!m_folder.exists()) {
        m_written.clear();
        m_draft = DraftCopy(m_folder.path());
        m_lock.unlock();
    }
    if (!m_lock.isLocked()) {
        m_folder.mkpath(QFileInfo(m_folder.path()).absolutePath());
        claim();
        m_folder.mkpath(".");
    }
    // A table that is too large to keep must not cost the draft its copy, nor the other way round.
    try {
        writeScenes(work.scenes);
    } catch (const std::exception&) {
        m_draft.write(work.draft);
        throw;
    }
    m_draft.write(work.draft);
}

void RecoveryFolder::writeScenes(const std::vector<UnsavedWork::UnsavedScene>& scenes) {
    for (std::size_t place = 0; place < scenes.size(); ++place)
        writeScene(place, scenes[place]);
    for (; m_written.size() > scenes.size(); m_written.pop_back()) {
        for (const char* pattern : {sceneCopy, tableCopy, originCopy})
            QFile::remove(pathOf(pattern, m_written.size() - 1));
    }
}

void RecoveryFolder::writeScene(std::size_t place, const UnsavedWork::UnsavedScene& unsaved) {
    if (place == m_written.size())
        m_written.emplace_back();
    else if (unsaved == m_written[place])
        return;
    UnsavedWork::UnsavedScene& written = m_written[place];
    Scene settings = unsaved.scene;
    Scene rows;
    std::swap(rows.data.table, settings.data.table);
    if (rows.data.table != written.scene.data.table)
        rows.data.table ? saveScene(rows, pathOf(tableCopy, place), Columns::All)
                        : void(QFile::remove(pathOf(tableCopy, place)));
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
    work.draft = m_draft.read();
    return work;
}

} // namespace fitlab
