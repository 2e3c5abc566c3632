#include "app/document/recovery.h"

#include "app/platform/platform.h"
#include "core/support/language.h"
#include "core/support/tr.h"

#include <QDateTime>
#include <QUuid>

namespace fitlab {

Recovery::Recovery(const WindowParts& parts, LessonAuthoring& authoring, const QString& root, const QString& resumed)
    : m_parts(parts), m_authoring(authoring),
      m_folder(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128))) {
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
    connect(&m_pause, &QTimer::timeout, this,
            [this] { m_writer.activeThreadCount() > 0 ? m_pause.start() : writeCopy([] {}); });
    if (const auto earlier = std::make_shared<RecoveryFolder>(resumed); !resumed.isEmpty() && earlier->holdsWork())
        restore(earlier, QFileInfo(resumed).lastModified());
    m_writer.start([this, root, resumed] {
        QFileInfoList folders = QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
        folders.removeIf([&resumed](const QFileInfo& each) { return each.filePath() == resumed; });
        offerFirstAbandoned(folders);
    });
}

Recovery::~Recovery() {
    if (!m_leavesCopy)
        removeCopyNow();
}

void Recovery::leaveCopy() {
    m_pause.stop();
    m_writer.waitForDone();
    m_folder.write(unsavedWork());
    m_leavesCopy = true;
}

void Recovery::removeCopyNow() {
    m_pause.stop();
    m_writer.waitForDone();
    m_folder.remove();
}

void Recovery::writeCopyNow() {
    m_writer.waitForDone();
    try {
        m_folder.write(unsavedWork());
    } catch (const std::exception& error) {
        showFailure(error.what());
    }
}

UnsavedWork Recovery::unsavedWork() const {
    const History& history = m_parts.document.history();
    std::vector<Revision> revisions = history.setAside();
    if (history.present().isModified())
        revisions.push_back(history.present());
    UnsavedWork work;
    for (const Revision& revision : revisions)
        work.scenes.push_back({revision.scene, revision.file->path, revision.file->stamp});
    work.draft = m_authoring.unsavedDraft();
    return work;
}

void Recovery::writeCopy(const std::function<void()>& then) {
    m_writer.start([this, work = unsavedWork(), then] {
        QString why;
        try {
            m_folder.write(work);
            then();
        } catch (const std::exception& error) {
            why = error.what();
        }
        QMetaObject::invokeMethod(this, [this, why] { showFailure(why); }, Qt::QueuedConnection);
    });
}

void Recovery::showFailure(const QString& why) {
    if (why.isEmpty())
        delete m_failureNotice;
    else if (m_failure.isEmpty())
        m_failureNotice = showNotice(m_parts.notices, Tr::tr("Your work is not safe from a crash. %1").arg(why),
                                     {{Tr::tr("Close the message")}});
    m_failure = why;
}

void Recovery::offerFirstAbandoned(QFileInfoList folders) {
    while (!folders.empty()) {
        const QFileInfo entry = folders.takeFirst();
        const auto folder = std::make_shared<RecoveryFolder>(entry.filePath());
        if (!folder->claim())
            continue;
        if (folder->holdsWork()) {
            QMetaObject::invokeMethod(
                this, [=, this, time = entry.lastModified()] { offer(folder, time, folders); }, Qt::QueuedConnection);
            return;
        }
        folder->remove();
    }
}

QWidget* Recovery::offer(const std::shared_ptr<RecoveryFolder>& abandoned, const QDateTime& time,
                         const QFileInfoList& others) {
    const auto offerNext = [this, others] { m_writer.start([this, others] { offerFirstAbandoned(others); }); };
    const auto take = [=, this] {
        restore(abandoned, time);
        offerNext();
    };
    const auto discard = [=, this] {
        m_writer.start([abandoned] { abandoned->remove(); });
        offerNext();
    };
    return showNotice(
        m_parts.notices,
        (isInBrowser() ? Tr::tr("Fitlab has kept your unsaved work from %1.")
                       : Tr::tr("Fitlab did not close properly. It has kept your unsaved work from %1."))
            //: A pattern for QLocale::toString: the day, the month’s name, hours and minutes. Put words in 'quotes'.
            .arg(localeInUse().toString(time, Tr::tr("d MMMM, HH:mm"))),
        {{Tr::tr("&Restore it"), take}, {Tr::tr("Discard it"), discard}, {Tr::tr("Ask me next time")}});
}

void Recovery::restore(const std::shared_ptr<RecoveryFolder>& abandoned, const QDateTime& time) {
    m_parts.jobs.start(Tr::tr("Opening…"), [this, abandoned, time](Monitor&) {
        return [this, abandoned, time, work = abandoned->read()] {
            if (!work.draft || !m_authoring.unsavedDraft()) {
                adopt(work, abandoned);
                return;
            }
            // The offer stands until the present draft has been saved or given up.
            const QPointer<QWidget> notice = offer(abandoned, time, {});
            m_authoring.askBeforeReplacingDraft([this, abandoned, work, notice] {
                delete notice;
                adopt(work, abandoned);
            });
        };
    });
}

void Recovery::adopt(const UnsavedWork& work, const std::shared_ptr<RecoveryFolder>& abandoned) {
    for (const auto& [scene, path, stamp] : work.scenes)
        m_parts.document.restore(scene, path, stamp);
    if (work.draft)
        m_authoring.restore(*work.draft);
    // The old copy goes only when there is a new one.
    writeCopy([abandoned] { abandoned->remove(); });
}

} // namespace fitlab
