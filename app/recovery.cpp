#include "app/recovery.h"

#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/lessons/lesson_file.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

#include <QUuid>

namespace fitlab {
namespace {

// The table has a file of its own, so that moving a slider does not write a million rows again.
constexpr auto sceneCopy = "scene.fitlab";
constexpr auto tableCopy = "table.fitlab";
constexpr auto draftCopy = "draft.fitlesson";

} // namespace

Recovery::Recovery(const WindowParts& parts, LessonAuthoring& authoring, const QString& root)
    : m_parts(parts), m_authoring(authoring), m_root(root),
      m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128))), m_lock(m_folder.path() + ".lock") {
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1500);
    const auto schedule = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&parts.document, &Document::changed, this, schedule);
    connect(&parts.document, &Document::saved, this, schedule);
    connect(&authoring, &LessonAuthoring::draftChanged, this, schedule);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::writeCopy);
    m_writer.start([this] { lookForAbandoned(); });
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    m_folder.removeRecursively();
}

void Recovery::writeCopy() {
    if (m_writer.activeThreadCount() > 0) {
        m_pause.start();
        return;
    }
    const Document& document = m_parts.document;
    const Lesson* draft = m_authoring.unsavedDraft();
    m_writer.start([this, scene = document.isModified() ? std::optional(document.scene()) : std::nullopt,
                    lesson = draft ? std::optional(*draft) : std::nullopt] {
        try {
            write(scene, lesson);
        } catch (const std::exception& error) {
            const QString warning = Tr::tr("Your work is not safe from a crash. %1").arg(error.what());
            if (!std::exchange(m_hasWarned, true))
                QMetaObject::invokeMethod(this, [this, warning] { m_parts.toast.warn(warning); }, Qt::QueuedConnection);
        }
    });
}

void Recovery::write(const std::optional<Scene>& scene, const std::optional<Lesson>& draft) {
    if (!m_lock.isLocked()) {
        m_root.mkpath(".");
        m_lock.tryLock();
        m_folder.mkpath(".");
    }
    if (draft != m_writtenDraft)
        draft ? writeFile(m_folder.filePath(draftCopy), lessonToJson(*draft)) : void(m_folder.remove(draftCopy));
    m_writtenDraft = draft;

    Scene settings = scene.value_or(Scene());
    Scene rows;
    std::swap(rows.data.table, settings.data.table);
    if (rows.data.table != m_writtenTable)
        rows.data.table ? saveScene(rows, m_folder.filePath(tableCopy)) : void(m_folder.remove(tableCopy));
    m_writtenTable = rows.data.table;
    scene ? saveScene(settings, m_folder.filePath(sceneCopy)) : void(m_folder.remove(sceneCopy));
}

void Recovery::lookForAbandoned() {
    for (const QFileInfo& entry : m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto abandoned = std::make_shared<Abandoned>(entry.filePath());
        if (!abandoned->lock.tryLock())
            continue;
        if (QDir folder(abandoned->folder); !folder.exists(sceneCopy) && !folder.exists(draftCopy)) {
            folder.removeRecursively();
            continue;
        }
        const auto offer = [this, abandoned] {
            m_parts.toast.ask(Tr::tr("Fitlab did not close properly last time, and there was unsaved work."),
                              {{Tr::tr("&Restore it"), [this, abandoned] { restore(abandoned); }},
                               {Tr::tr("Discard it"), [this, abandoned] { discard(abandoned); }}});
        };
        QMetaObject::invokeMethod(this, offer, Qt::QueuedConnection);
        return;
    }
}

void Recovery::restore(const std::shared_ptr<Abandoned>& abandoned) {
    m_parts.jobs.start(Tr::tr("Opening…"), [this, abandoned](Monitor&) {
        const QDir folder(abandoned->folder);
        const auto read = [&folder](const char* name, auto parse) {
            return folder.exists(name) ? std::optional(parse(readFile(folder.filePath(name)), folder.filePath(name)))
                                       : std::nullopt;
        };
        std::optional<Scene> scene = read(sceneCopy, sceneFromJson);
        if (scene) {
            scene->data.table = read(tableCopy, sceneFromJson).value_or(Scene()).data.table;
            validate(*scene);
        }
        return [this, abandoned, scene, draft = read(draftCopy, lessonFromJson)] {
            if (scene)
                m_parts.document.restore(Tr::tr("restoring your work"), *scene);
            if (draft)
                m_authoring.edit(draft);
            // The old copy goes only when there is a new one.
            m_writer.start([this, abandoned, scene, draft] {
                try {
                    write(scene, draft);
                    QDir(abandoned->folder).removeRecursively();
                } catch (const std::exception&) {
                    return;
                }
            });
        };
    });
}

void Recovery::discard(const std::shared_ptr<Abandoned>& abandoned) {
    m_writer.start([abandoned] { QDir(abandoned->folder).removeRecursively(); });
}

} // namespace fitlab
