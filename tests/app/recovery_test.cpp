#include "app/document/recovery.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/full_disk.h"
#include "tests/core/scratch_folder.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QLabel>

#include <filesystem>

namespace fitlab::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    struct Session {
        WindowDriver user;
        Recovery recovery;

        explicit Session(const QString& root, const Scene& scene = {})
            : user(scene), recovery(user.window().parts(), user.window().lessons().authoring(), root) {
            settle();
        }

        void settle() {
            if (!QTest::qWaitFor([this] { return recovery.isIdle(); }, 60'000))
                throw std::runtime_error("the copy was not written");
            QCoreApplication::processEvents();
            user.settle();
        }
    };

    QString alive() const { return m_folder->filePath("alive"); }
    QString crashed() const { return m_folder->filePath("crashed"); }

    /// Leaves what a crash on another computer does: the copy, and a lock that nobody holds.
    void crash(Session& session) const {
        session.settle();
        std::filesystem::copy(QDir(alive()).filesystemPath(), QDir(crashed()).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        for (const QFileInfo& lock : QDir(crashed()).entryInfoList({"*.lock"}))
            writeFile(lock.filePath(), "1\nfitlab\nlab-computer-7\n");
    }

    std::optional<ScratchFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void workComesBackWithItsFile() {
        const QString path = m_folder->fileWith("cars.fitlab", sceneToJson(exampleScene("cars")));
        QByteArray lost;
        {
            Session first(alive());
            first.user.drop(path);
            first.user.type("model.degree", "4");
            lost = sceneToJson(first.user.scene());
            crash(first);
        }
        QVERIFY(QDir(alive()).isEmpty());
        {
            Session second(crashed());
            // Neither another scene, nor a message, nor Esc takes the offer away.
            second.user.trigger("demo-ridge");
            second.user.drop(m_folder->filePath("missing.csv"));
            second.user.key(Qt::Key_Escape);
            second.user.answer("Restore it");
            QCOMPARE(sceneToJson(second.user.scene()), lost);
            QVERIFY(second.user.window().isWindowModified());
            second.user.shortcut("Ctrl+S");
            QCOMPARE(readFile(path), lost);
        }
        QVERIFY(!Session(crashed()).user.isShown("notice"));
    }

    void pointsThatADemonstrationReplacedComeBack() {
        QByteArray mine;
        {
            Session first(alive());
            QTest::mouseClick(&first.user.plot("fit"), Qt::LeftButton, {}, first.user.pixelOf("fit", 0, 1.5));
            mine = sceneToJson(first.user.scene());
            first.user.trigger("demo-ridge");
            first.user.type("model.degree", "4");
            crash(first);
        }
        Session second(crashed());
        second.user.answer("Restore it");
        QVERIFY(second.user.scene().model.degree == 4 && second.user.window().document().path().isEmpty());
        second.user.click("undo");
        QCOMPARE(sceneToJson(second.user.scene()), mine);
    }

    void aDraftComesBackWithItsMistakeAndReplacesNoOtherUnasked() {
        const auto draftIn = [](Session& session) {
            return session.user.window().lessons().authoring().unsavedDraft().value_or(UnsavedDraft());
        };
        UnsavedDraft lost;
        {
            Session first(alive());
            first.user.shortcut("Ctrl+K");
            first.user.click("save-lesson");
            first.user.chooseFile(m_folder->filePath("mine"));
            first.user.choose("step-kind", static_cast<int>(TaskKind::Goal));
            first.user.type("step-reach", "test error < 0.1");
            lost = draftIn(first);
            crash(first);
        }
        Session second(crashed());
        second.user.shortcut("Ctrl+K");
        const UnsavedDraft newer = draftIn(second);
        second.user.answer("Restore it");
        second.user.answer("Cancel");
        QVERIFY(draftIn(second) == newer);
        second.user.answer("Restore it");
        second.user.answer("Discard my changes");
        QVERIFY(draftIn(second) == lost && lost.path.endsWith("mine.fitlesson") && !second.user.isShown("notice"));
    }

    void aDraftsCopyHoldsEveryField() {
        DraftCopy copy(m_folder->path());
        for (const char* id :
             {"overfitting", "by-hand", "challenge", FITLAB_SOURCE_DIR "/tests/data/format-3/homework.fitlesson"}) {
            const UnsavedDraft draft{draftOfCopy(withIds(lessonNamed(id)))};
            copy.write(draft);
            const LessonDraft read = copy.read().value_or(UnsavedDraft()).lesson;
            QCOMPARE(lessonToJson(lessonOf(read)), lessonToJson(lessonOf(draft.lesson)));
            QCOMPARE(read.originalId, draft.lesson.originalId);
        }
    }

    /// In one file, steps that alternate between large tables would pass the limit on reading.
    void aDraftsCopyHoldsEachTableOnceAndWhole() {
        std::array<Scene, 2> scenes;
        for (Scene& scene : scenes)
            useTable(scene, std::make_shared<Table>(imported("name,x,y\nAda,1,2\nBo,2,3\n", {"x"}, "y").table));
        UnsavedDraft draft;
        for (std::size_t step = 0; step < 6; ++step)
            draft.lesson.steps.push_back({{{}, scenes[step % 2]}});
        DraftCopy copy(m_folder->path());
        copy.write(draft);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 3);
        QVERIFY(!readFile(m_folder->filePath("draft.json")).contains("\"inputs\":["));
        const std::vector<StepDraft> read = copy.read().value_or(UnsavedDraft()).lesson.steps;
        QCOMPARE(sceneToJson(read.at(5).step.scene, Columns::All), sceneToJson(scenes[1], Columns::All));
        QVERIFY(read[0].step.scene.data.table == read[4].step.scene.data.table);
        copy.write({});
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void theWorkOfARunningWindowIsNotOffered() {
        Session first(alive());
        first.user.type("model.degree", "4");
        first.settle();
        QVERIFY(!Session(alive()).user.isShown("notice"));
        QCOMPARE(QDir(alive()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }

    void eachCopyIsOfferedUntilItIsAnswered() {
        // As release 1 wrote them, with no origin.
        for (const char* name : {"crashed/a", "crashed/b"}) {
            QVERIFY(QDir(m_folder->path()).mkpath(name));
            m_folder->fileWith(QString(name) + "/scene.fitlab", R"({"format": 1, "model": {"degree": 7}})");
        }
        Session(crashed()).user.answer("Ask me next time");
        Session session(crashed());
        session.user.answer("Discard it");
        session.settle();
        session.user.answer("Restore it");
        session.settle();
        QVERIFY(session.user.scene().model.degree == 7 && !session.user.isShown("notice"));
    }

    void aCopyThatFailsIsReportedUntilOneSucceeds() {
        Session session(alive());
        {
            const FullDisk full;
            session.user.type("model.degree", "4");
            session.settle();
        }
        VERIFY_MENTIONS(session.user.find<QLabel>("noticeText").text(), "not safe from a crash");
        session.user.type("model.degree", "5");
        session.settle();
        QVERIFY(!session.user.isShown("notice"));
    }
};

FITLAB_SUITE(RecoveryTest)

} // namespace fitlab::test

#include "recovery_test.moc"
