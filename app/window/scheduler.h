#pragma once

#include "core/labs/evaluation.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace fitlab {

/// What the worker has to show for one request.
struct Outcome {
    /// Requests count from 1.
    quint64 request = 0;
    Report report;
    /// Why there is no report.
    QString failure;
    bool isFinal = false;
};

/// Evaluates scenes on a worker thread. One request runs and one waits, and a newer one replaces the one waiting.
///
/// Cancelling at every move of the mouse would leave nothing to show, so a request that has been overtaken still runs
/// until it has shown something. Only the newest undelivered result is kept.
class Scheduler : public QObject {
    Q_OBJECT

public:
    using Evaluate = std::function<Report(const Scene&, Evaluation&)>;

    explicit Scheduler(Evaluate evaluate);
    /// Cancels, and waits for the work's next checkpoint.
    ~Scheduler() override;
    Q_DISABLE_COPY_MOVE(Scheduler)

    void request(const Scene& scene);
    void cancel();

    quint64 latestRequest() const { return m_latest; }
    /// How much of the running stage is done.
    double share() const { return m_share; }

signals:
    /// Sent on the thread that made the scheduler.
    void delivered(const fitlab::Outcome& outcome);

protected:
    /// Delivers the waiting result.
    void customEvent(QEvent* event) override;

private:
    class Run;

    void work();
    void post(Outcome outcome);

    Evaluate m_evaluate;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Scene> m_waiting;
    std::optional<Outcome> m_undelivered;
    bool m_closing = false;
    std::atomic<quint64> m_latest = 0;
    std::atomic<quint64> m_cancelledUpTo = 0;
    std::atomic<double> m_share = 0;
    std::thread m_worker;
};

} // namespace fitlab
