#pragma once

#include "core/support/monitor.h"
#include "widgets/report/progress_strip.h"

#include <QThreadPool>

#include <atomic>

namespace fitlab {

/// Reads and writes files, and does other work than the lab's, off the GUI thread and one job after another.
class FileJobs : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, and returns what to do next on the GUI thread.
    using Job = std::function<std::function<void()>(Monitor&)>;

    explicit FileJobs(QWidget* window);
    /// Reading is cancelled at its next checkpoint. Writing has none, so a save that has begun is finished.
    ~FileJobs() override;
    Q_DISABLE_COPY_MOVE(FileJobs)

    void start(const QString& activity, Job job) { enqueue(activity, std::move(job), false); }
    /// For a job whose result must not be dropped by closing the window.
    void startWriting(const QString& activity, Job job) { enqueue(activity, std::move(job), true); }
    bool isWriting() const { return m_writing > 0; }
    bool isIdle() const { return m_running == 0; }
    ProgressStrip* progressStrip() const { return m_progress; }

signals:
    /// The last job that writes has ended, after `failed` if it did.
    void writingEnded();
    void failed(const QString& why);

private:
    void enqueue(const QString& activity, Job job, bool writes);
    void endWriting();

    ProgressStrip* m_progress;
    int m_running = 0;
    int m_writing = 0;
    /// Counts presses of Stop. A job is cancelled once this differs from when it was started.
    std::atomic<int> m_stops = 0;
    /// A job that another one's end starts belongs to the same work, and is stopped with it.
    std::optional<int> m_inheritedStops;
    std::atomic<double> m_share = 0;
    QThreadPool m_pool;
};

} // namespace fitlab
