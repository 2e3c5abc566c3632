#include "app/document/file_jobs.h"

#include "app/platform/platform.h"

#include <QScopedValueRollback>

namespace fitlab {

FileJobs::FileJobs(QWidget* window) : m_progress(new ProgressStrip([this] { return m_share.load(); }, window)) {
    m_pool.setMaxThreadCount(1);
    connect(m_progress, &ProgressStrip::stopRequested, this, [this] { ++m_stops; });
}

FileJobs::~FileJobs() {
    ++m_stops;
    m_pool.waitForDone();
}

void FileJobs::enqueue(const QString& activity, Job job, bool writes) {
    ++m_running;
    m_writing += writes ? 1 : 0;
    m_progress->begin(activity);
    m_pool.start([this, writes, job = std::move(job), stops = m_inheritedStops.value_or(m_stops)] {
        std::function<void()> next;
        try {
            m_share = 0;
            CancellingMonitor watch([this, stops](double share) {
                m_share = share;
                return m_stops != stops;
            });
            next = job(watch);
        } catch (const Cancelled&) {
            next = [] {};
        } catch (const std::bad_alloc&) {
            next = [this] { emit failed(outOfMemoryMessage()); };
        } catch (const std::exception& error) {
            next = [this, why = QString(error.what())] { emit failed(why); };
        }
        const auto finish = [this, next, stops, writes] {
            const QScopedValueRollback<std::optional<int>> chained(m_inheritedStops, stops);
            next();
            if (--m_running == 0)
                m_progress->end();
            if (writes && --m_writing == 0)
                endWriting();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void FileJobs::endWriting() {
    try {
        deliverWrittenFiles();
    } catch (const std::exception& error) {
        emit failed(error.what());
    }
    emit writingEnded();
}

} // namespace fitlab
