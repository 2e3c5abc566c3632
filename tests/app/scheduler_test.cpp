#include "app/window/scheduler.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

namespace fitlab::test {

class SchedulerTest : public QObject {
    Q_OBJECT

    static Scene numbered(int number) {
        Scene scene;
        scene.seed = number;
        return scene;
    }

    static Report reportOf(const Scene& scene, const QString& stage = {}) {
        Report report;
        report.hint = QString::number(scene.seed) + stage;
        return report;
    }

    /// Seed 0 never ends by itself.
    static Report endlessIfZero(const Scene& scene, Evaluation& run) {
        run.offerPreview([&scene] { return reportOf(scene, " so far"); });
        while (scene.seed == 0)
            run.checkpoint();
        return reportOf(scene);
    }

    void listenTo(Scheduler& scheduler) {
        m_heard.clear();
        connect(&scheduler, &Scheduler::delivered, this,
                [this](const Outcome& outcome) { m_heard << outcome.report.hint + outcome.failure; });
    }

    QString lastHeard() const { return m_heard.value(m_heard.size() - 1); }

    QStringList m_heard;

private slots:
    void aNewerRequestReplacesTheOneThatWaits() {
        QSemaphore started;
        QSemaphore mayEnd;
        std::atomic<int> runs = 0;
        Scheduler scheduler([&](const Scene& scene, Evaluation&) {
            ++runs;
            started.release();
            mayEnd.acquire();
            return reportOf(scene);
        });
        listenTo(scheduler);
        scheduler.request(numbered(1));
        started.acquire();
        for (int number = 2; number <= 50; ++number)
            scheduler.request(numbered(number));
        mayEnd.release(50);
        QTRY_COMPARE(lastHeard(), "50");
        QCOMPARE(runs.load(), 2);
    }

    void longWorkShowsPreviewsAndYieldsToTheNextRequest() {
        Scheduler scheduler(endlessIfZero);
        listenTo(scheduler);
        scheduler.request(numbered(0));
        QTRY_COMPARE(lastHeard(), "0 so far");
        scheduler.request(numbered(7));
        QTRY_COMPARE(lastHeard(), "7");
    }

    void anExceptionComesBackAsAMessage() {
        Scheduler scheduler([](const Scene&, Evaluation&) -> Report { throw std::runtime_error("broken"); });
        listenTo(scheduler);
        scheduler.request({});
        QTRY_COMPARE(lastHeard(), "broken");
    }

    void destructionEndsTheWorkAndDeliversNothingMore() {
        auto scheduler = std::make_unique<Scheduler>(endlessIfZero);
        listenTo(*scheduler);
        scheduler->request(numbered(0));
        QTRY_VERIFY(!m_heard.empty());
        scheduler.reset();
        m_heard.clear();
        QCoreApplication::processEvents();
        QVERIFY(m_heard.empty());
    }
};

FITLAB_SUITE(SchedulerTest)

} // namespace fitlab::test

#include "scheduler_test.moc"
