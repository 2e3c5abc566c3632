#include "app/lessons/progress_keeper.h"

#include "app/lessons/progress_folder.h"
#include "core/support/tr.h"

#include <QEvent>

namespace fitlab {

ProgressKeeper::ProgressKeeper(const WindowParts& parts) : m_parts(parts) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &ProgressKeeper::save);
    parts.window->installEventFilter(this);
}

ProgressKeeper::~ProgressKeeper() {
    if (m_delay.isActive())
        syncAll();
}

SharedProgress ProgressKeeper::open(const Lesson& lesson, const QString& path) {
    suspend();
    if (m_latest && m_latest->hasUnsavedChanges())
        m_unsaved.push_back(m_latest);
    m_latest = std::make_shared<LessonProgress>(LessonProgress::ofStudent(lesson, path));
    const auto kept =
        std::ranges::find_if(m_unsaved, [this](const auto& each) { return each->hasSameRecordAs(*m_latest); });
    if (kept != m_unsaved.end()) {
        m_latest = *kept;
        m_unsaved.erase(kept);
    }
    m_isSuspended = false;
    return m_latest;
}

void ProgressKeeper::saveSoon() {
    if (!m_isSuspended && !m_delay.isActive())
        m_delay.start();
}

void ProgressKeeper::save() {
    m_delay.stop();
    if (m_isSuspended || !m_latest)
        return;
    const QString failure = syncAll();
    if (failure.isEmpty()) {
        delete m_notice;
        emit synced();
    } else if (!m_notice) {
        m_notice =
            showNotice(m_parts.notices,
                       Tr::tr("Your answers cannot be saved, and will be lost when you close Fitlab. %1").arg(failure),
                       {{Tr::tr("Save my answers as a PDF…"), [this] { emit pdfRequested(); }}});
    }
}

void ProgressKeeper::suspend() {
    if (m_delay.isActive())
        syncAll();
    m_delay.stop();
    m_isSuspended = true;
    delete m_notice;
}

QString ProgressKeeper::syncAll() {
    QString failure;
    const auto syncs = [&failure](const SharedProgress& progress) {
        try {
            progress->sync();
            return true;
        } catch (const std::exception& error) {
            failure = error.what();
            return false;
        }
    };
    std::erase_if(m_unsaved, syncs);
    syncs(m_latest);
    return failure;
}

void ProgressKeeper::forgetBy(const std::function<void()>& erase) {
    QString failure;
    try {
        erase();
    } catch (const std::exception& error) {
        failure = error.what();
    }
    emit forgotten();
    if (!failure.isEmpty())
        m_parts.toast.fail(failure);
}

void ProgressKeeper::forgetLatest() {
    forgetBy([this] { m_latest->forget(); });
}

void ProgressKeeper::forgetAll() {
    m_unsaved.clear();
    forgetBy([this] {
        forgetAllProgress();
        if (m_latest)
            m_latest->forget();
    });
}

// The student may come from, or go to, another window with the same lesson.
bool ProgressKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowActivate ||
        (m_delay.isActive() && (type == QEvent::WindowDeactivate || type == QEvent::Close)))
        save();
    return false;
}

} // namespace fitlab
