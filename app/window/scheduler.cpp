#include "app/window/scheduler.h"

#include "core/support/tr.h"

#include <QScopedValueRollback>
#include <QThread>

#include <chrono>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace fitlab {
namespace {

/// Drawing goes first when the cores are full.
void giveWayToDrawing() {
#ifdef Q_OS_LINUX
    // Here Qt's priorities do nothing. Niceness belongs to one thread, and to those that it starts.
    [[maybe_unused]] const int niceness = nice(5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

class Scheduler::Run : public Evaluation {
public:
    Run(Scheduler& scheduler, Workspace& workspace, quint64 request)
        : Evaluation(workspace), m_scheduler(scheduler), m_request(request) {}

    void checkpoint() override {
        if (m_request <= m_scheduler.m_cancelledUpTo)
            throw Cancelled();
        if (m_previewing)
            return;
        const Clock::time_point now = Clock::now();
        m_scheduler.m_share.store(share(), std::memory_order_relaxed);
        if (preview() && now >= m_nextPreview) {
            const QScopedValueRollback previewing(m_previewing, true);
            m_scheduler.post({m_request, preview()(), {}, false});
            m_hasShown = true;
            if (std::exchange(m_isPolishing, false)) {
                std::unique_lock lock(m_scheduler.m_mutex);
                m_scheduler.m_wake.wait_for(lock, paintingTime, [this] { return m_scheduler.m_waiting.has_value(); });
            }
            m_nextPreview = Clock::now() + previewInterval;
        }
        const bool overtaken = m_request < m_scheduler.m_latest;
        if (overtaken && (m_hasShown || now - m_start > patience))
            throw Cancelled();
    }

    void previewAtOnce() override {
        m_nextPreview = m_start;
        m_isPolishing = true;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Work that ends sooner than this is shown only once, whole.
    static constexpr std::chrono::milliseconds firstPreview{6};
    static constexpr std::chrono::milliseconds previewInterval{90};
    /// Extras leave the cores to the window for this long. During a drag they would only be cancelled.
    static constexpr std::chrono::milliseconds paintingTime{7};
    /// How long an overtaken request may take to show anything at all.
    static constexpr std::chrono::milliseconds patience{500};

    Scheduler& m_scheduler;
    quint64 m_request;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_nextPreview = m_start + firstPreview;
    bool m_hasShown = false;
    bool m_previewing = false;
    bool m_isPolishing = false;
};

Scheduler::Scheduler(Evaluate evaluate) : m_evaluate(std::move(evaluate)), m_worker([this] { work(); }) {}

Scheduler::~Scheduler() {
    cancel();
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_one();
    m_worker.join();
}

void Scheduler::request(const Scene& scene) {
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting = scene;
        ++m_latest;
    }
    m_wake.notify_one();
}

void Scheduler::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_waiting.reset();
    m_cancelledUpTo = m_latest.load();
}

void Scheduler::work() {
    giveWayToDrawing();
    Workspace workspace;
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_closing || m_waiting; });
        const std::optional<Scene> scene = std::exchange(m_waiting, std::nullopt);
        if (!scene)
            return;
        const quint64 request = m_latest;
        lock.unlock();

        m_share = 0;
        try {
            Run run(*this, workspace, request);
            post({request, m_evaluate(*scene, run), {}, true});
        } catch (const Cancelled&) {
            continue;
        } catch (const std::bad_alloc&) {
            post({request, {}, Tr::tr("There is not enough memory. Use fewer points or features."), true});
        } catch (const std::exception& error) {
            post({request, {}, error.what(), true});
        }
    }
}

void Scheduler::post(Outcome outcome) {
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_undelivered, std::move(outcome)))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Scheduler::customEvent(QEvent*) {
    std::unique_lock lock(m_mutex);
    const std::optional<Outcome> mail = std::exchange(m_undelivered, std::nullopt);
    lock.unlock();
    if (mail)
        emit delivered(*mail);
}

} // namespace fitlab
