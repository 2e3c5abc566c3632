#include "core/support/parallel.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QThread>

#include <atomic>
#include <numeric>

namespace fitlab::test {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreUsedInOrderOnTheCallingThread() {
        Monitor monitor;
        std::vector<std::ptrdiff_t> used;
        const QThread* caller = QThread::currentThread();
        computeInParallel(3, 40, 1, monitor, [&](std::ptrdiff_t index, Monitor&) {
            QThread::usleep(200 + index % 3 * 700);
            return [&, index] { used.push_back(QThread::currentThread() == caller ? index : -1); };
        });
        std::vector<std::ptrdiff_t> expected(37);
        std::iota(expected.begin(), expected.end(), 3);
        QCOMPARE(used, expected);
    }

    void theEarliestErrorEndsTheWork() {
        Monitor monitor;
        int used = 0;
        const auto failing = [&](std::ptrdiff_t index, Monitor&) {
            QThread::msleep(index == 5 ? 20 : 1);
            if (index >= 5)
                throw InputError(QString("piece %1.").arg(index));
            return [&used] { ++used; };
        };
        VERIFY_REFUSED(computeInParallel(0, 20, 1, monitor, failing), "piece 5.");
        QCOMPARE(used, 5);
    }

    void cancellingStopsTheHelpersToo() {
        ImpatientMonitor monitor(10);
        std::atomic<int> begun = 0;
        const auto endless = [&begun](std::ptrdiff_t index, Monitor& own) {
            ++begun;
            for (int waited = 0; waited < (index == 0 ? 1 : 1'000'000); ++waited) {
                QThread::msleep(1);
                own.checkpoint();
            }
            return [] {};
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, computeInParallel(0, 10'000, 1, monitor, endless));
        QCOMPARE_LE(begun.load(), 1 + QThread::idealThreadCount());
    }
};

FITLAB_SUITE(ParallelTest)

} // namespace fitlab::test

#include "parallel_test.moc"
