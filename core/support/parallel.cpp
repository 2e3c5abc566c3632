#include "core/support/parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <array>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#ifdef __GLIBC__
#include <pthread.h>
#elif defined(__MINGW32__)
#include <cxxabi.h>
#endif

namespace fitlab {
namespace {

/// Starting and joining a thread costs about a third of this.
constexpr std::chrono::microseconds worthSharing{400};
constexpr std::ptrdiff_t maxCellsAtOnce = 1 << 25;

/// The outermost loop takes the cores, and loops inside its pieces run as they are.
bool& isInTeam() {
    thread_local bool inTeam = false;
    return inTeam;
}

/// Linux often queues a new thread behind its busy parent for over a millisecond, while another core idles. Forbidding
/// the parent's core for a moment moves it at once.
void startElsewhere([[maybe_unused]] std::thread& thread) {
#ifdef __GLIBC__
    cpu_set_t all;
    if (sched_getaffinity(0, sizeof all, &all) != 0)
        return;
    cpu_set_t others = all;
    CPU_CLR(sched_getcpu(), &others);
    for (const cpu_set_t* allowed : {&others, &all})
        pthread_setaffinity_np(thread.native_handle(), sizeof all, allowed);
#endif
}

#ifdef __MINGW32__
/// MinGW cleans up after a thread in the order in which its keys were made, and so would free the thread_local
/// variables before it runs their destructors (GCC bug 83562). This makes the key of the destructors first.
[[gnu::constructor(101)]] void destroyThreadLocalsInTime() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
#endif

/// The calling thread and its helpers, which are stopped when the caller leaves.
class Team {
public:
    Team(std::ptrdiff_t first, std::ptrdiff_t end, const Piece& piece) : m_piece(piece), m_next(first), m_end(end) {}

    ~Team() {
        m_dismissed = true;
        for (std::thread& helper : m_helpers)
            helper.join();
    }

    Q_DISABLE_COPY_MOVE(Team)

    void run(std::ptrdiff_t helperCount, Monitor& monitor) {
        const QScopedValueRollback inTeam(isInTeam(), true);
        std::ptrdiff_t wanted = m_next;
        while (std::ssize(m_helpers) < helperCount)
            startElsewhere(m_helpers.emplace_back([this] { help(); }));
        while (wanted < m_end) {
            std::unique_lock lock(m_mutex);
            if (m_next >= m_end)
                m_finished.wait_for(lock, std::chrono::milliseconds(1), [&] { return m_results.contains(wanted); });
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
    void help() {
        isInTeam() = true;
        CancellingMonitor monitor([this](double) { return m_dismissed.load(); });
        try {
            while (computeNext(monitor))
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
        m_finished.notify_one();
        return true;
    }

    const Piece& m_piece;
    std::atomic<std::ptrdiff_t> m_next;
    std::ptrdiff_t m_end;
    std::atomic<bool> m_dismissed = false;
    std::mutex m_mutex;
    std::condition_variable m_finished;
    std::map<std::ptrdiff_t, std::function<void()>> m_results;
    std::vector<std::thread> m_helpers;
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
            const std::array<std::ptrdiff_t, 4> bounds{cores, end - index, 1 + rest / worthSharing,
                                                       maxCellsAtOnce / (cellsEach + 1)};
            const std::ptrdiff_t threads = std::ranges::min(bounds);
            if (threads > 1) {
                Team(index, end, piece).run(threads - 1, monitor);
                return;
            }
        }
        piece(index, monitor)();
    }
}

} // namespace fitlab
