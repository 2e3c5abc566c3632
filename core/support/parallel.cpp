#include "core/support/parallel.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>

namespace fitlab {
namespace {

/// The least work for which another thread is woken.
constexpr std::chrono::microseconds minTimePerThread{400};
constexpr std::ptrdiff_t maxCellsAtOnce = 1 << 25;

/// Not the global pool, which draws the plots and must not wait behind a computation.
QThreadPool& helperPool() {
    static QThreadPool pool;
    return pool;
}

/// The outermost loop takes the cores, and loops inside its pieces run as they are.
bool& isInTeam() {
    thread_local bool inTeam = false;
    return inTeam;
}

/// The calling thread and its helpers from the pool. The caller computes pieces too, so it never waits for a helper
/// to start. One that starts after the work has ended finds the team dismissed.
class Team : public std::enable_shared_from_this<Team> {
public:
    Team(std::ptrdiff_t first, std::ptrdiff_t end, const Piece& piece) : m_piece(piece), m_next(first), m_end(end) {}

    void run(std::ptrdiff_t helperCount, Monitor& monitor) {
        const QScopedValueRollback inTeam(isInTeam(), true);
        const QScopeGuard dismissal([this] { dismiss(); });
        std::ptrdiff_t wanted = m_next;
        for (std::ptrdiff_t helper = 0; helper < helperCount; ++helper)
            helperPool().start([team = shared_from_this()] { team->help(); });
        while (wanted < m_end) {
            std::unique_lock lock(m_mutex);
            if (m_next >= m_end)
                m_changed.wait_for(lock, std::chrono::milliseconds(1), [&] { return m_results.contains(wanted); });
            const auto result = m_results.extract(wanted);
            lock.unlock();
            if (result) {
                result.mapped()();
                ++wanted;
            } else if (!computeNext(monitor)) {
                monitor.checkpoint();
            }
        }
    }

private:
    /// Cancels the helpers' pieces and waits for them, since they refer to the caller's variables.
    void dismiss() {
        std::unique_lock lock(m_mutex);
        m_dismissed = true;
        m_changed.wait(lock, [this] { return m_activeHelpers == 0; });
        m_results.clear();
    }

    void countHelper(int change) {
        const std::scoped_lock lock(m_mutex);
        m_activeHelpers += change;
        m_changed.notify_one();
    }

    void help() {
        countHelper(1);
        const QScopeGuard leaving([this] { countHelper(-1); });
        isInTeam() = true;
        CancellingMonitor monitor([this](double) { return m_dismissed.load(); });
        try {
            for (bool more = true; more; more = computeNext(monitor))
                monitor.checkpoint();
        } catch (const Cancelled&) {
            return;
        }
    }

    bool computeNext(Monitor& monitor) {
        const std::ptrdiff_t index = m_next++;
        if (index >= m_end)
            return false;
        std::function<void()> use;
        try {
            use = m_piece(index, monitor);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception&) {
            use = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        const std::scoped_lock lock(m_mutex);
        m_results.emplace(index, std::move(use));
        m_changed.notify_one();
        return true;
    }

    const Piece& m_piece;
    std::atomic<std::ptrdiff_t> m_next;
    std::ptrdiff_t m_end;
    std::atomic<bool> m_dismissed = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::ptrdiff_t, std::function<void()>> m_results;
    int m_activeHelpers = 0;
};

} // namespace

void computeInParallel(std::ptrdiff_t first, std::ptrdiff_t end, std::ptrdiff_t cellsEach, Monitor& monitor,
                       const Piece& piece) {
    static const int cores = QThread::idealThreadCount();
    const auto start = std::chrono::steady_clock::now();
    for (std::ptrdiff_t index = first; index < end; ++index) {
        // The pieces so far tell how long the rest will take.
        if (index > first && !isInTeam()) {
            const auto rest = (std::chrono::steady_clock::now() - start) / (index - first) * (end - index);
            const auto worthwhile = static_cast<std::ptrdiff_t>(1 + rest / minTimePerThread);
            const std::ptrdiff_t inMemory = maxCellsAtOnce / (cellsEach + 1);
            const std::ptrdiff_t threads =
                std::min({static_cast<std::ptrdiff_t>(cores), end - index, worthwhile, inMemory});
            if (threads > 1) {
                std::make_shared<Team>(index, end, piece)->run(static_cast<std::ptrdiff_t>(threads) - 1, monitor);
                return;
            }
        }
        piece(index, monitor)();
    }
}

} // namespace fitlab
