#include "core/formats/lesson_file.h"
#include "core/lessons/lesson.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace fitlab::test {

class LessonFileTest : public QObject {
    Q_OBJECT

    static Lesson withStep(const QByteArray& step) {
        return lessonFromJson(R"({"format": 1, "steps": [{}, )" + step + "]}", "mine.fitlesson");
    }

private slots:
    void everyBuiltInLessonSurvivesSaving() {
        for (const auto& [id, lesson] : builtInLessons()) {
            const Lesson read = lessonFromJson(lessonToJson(lesson), id);
            // Scenes compare their tables by address.
            const bool hasTable =
                std::ranges::any_of(lesson.steps, [](const Step& step) { return step.scene.data.table != nullptr; });
            QVERIFY2(hasTable ? lessonToJson(read) == lessonToJson(lesson) : read == lesson, qPrintable(id));
        }
    }

    void aLessonOfFormat1OpensWhole() {
        const Lesson lesson = lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-1/every-kind.fitlesson");
        QCOMPARE(lesson.title, "Every kind of step");
        QCOMPARE(lesson.steps.size(), 5U);
        QCOMPARE(lesson.steps[0].controls, QStringList{"model.degree"});
        QCOMPARE(lesson.steps[1].question()->answer, 1);
        QVERIFY(lesson.steps[2].question()->sketch == (SketchRequest{"fit", Role::Model}));
        QCOMPARE(lesson.steps[3].goal()->claims.front().text(), "train_error < 0.001");
        QCOMPARE(lesson.steps[3].scene.data.table->rowCount(), 5);
        QVERIFY(lesson.steps[4].isChallenge() && !lesson.steps[4].scene.data.table);
        Monitor monitor;
        QCOMPARE(judge(lesson.steps[1], {}, monitor).explanation, "From 34.8 to 2.80 at degree 1.");
    }

    void aLessonOfFormat2OpensWhole() {
        const Lesson lesson = lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-2/every-kind.fitlesson");
        QCOMPARE(lesson.steps.size(), 4U);
        QVERIFY(lesson.steps[0].question()->number == NumberRequest("train_error", "10%"));
        QVERIFY(lesson.steps[1].question()->number == NumberRequest("train_error", "0.5"));
        QCOMPARE(lesson.steps[1].handoutText, "What is the training error of the mean?");
        QVERIFY(lesson.steps[2].asksToExplain());
        QVERIFY(lesson.steps[3].question()->isFreeText && !lesson.steps[3].asksToExplain());
    }

    void aLessonOfFormat3OpensWhole() {
        const Lesson lesson = lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/every-kind.fitlesson");
        QStringList ids{lesson.id};
        std::ranges::transform(lesson.steps, std::back_inserter(ids), &Step::id);
        QCOMPARE(ids.join(' '), "squares look choose estimate draw reach explain");
        QVERIFY(lesson.steps[1].question()->answer == 1 && lesson.steps[5].asksToExplain());
    }

    void aStepMayLockXAndListItsScores() {
        const Lesson lesson = lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/locked-x.fitlesson");
        QVERIFY(lesson.steps[0].locksX && lesson.steps[0].scores == QStringList{"train_error"});
        QVERIFY(!lesson.steps[1].locksX && lesson.steps[1].scores == QStringList());
        QVERIFY(lessonFromJson(lessonToJson(lesson), "again") == lesson);
        QCOMPARE(QJsonDocument::fromJson(lessonToJson(lesson))["format"].toInt(), 3);
        VERIFY_REFUSED(withStep(R"({"scores": ["tset_error"]})"), "tset_error must be a result");
    }

    void builtInLessonsHaveIdsOfTheirOwn() {
        QStringList ids;
        for (const auto& [name, lesson] : builtInLessons()) {
            QVERIFY2(withIds(lesson) == lesson && !ids.contains(lesson.id), qPrintable(name));
            ids << lesson.id;
        }
    }

    void isSavedInTheOldestFormatThatHoldsIt() {
        const auto formatOf = [](const QByteArray& step) {
            return QJsonDocument::fromJson(lessonToJson(withStep(step)))["format"].toInt();
        };
        QCOMPARE(formatOf(R"({"question": {"choices": ["a", "b"], "answer": 1}})"), 1);
        QCOMPARE(formatOf(R"({"handout_text": "a"})"), 2);
        QCOMPARE(formatOf(R"({"question": {"free_text": true}})"), 2);
        QCOMPARE(formatOf(R"({"question": {"number": {"quantity": "noise", "tolerance": 0}}})"), 2);
        QCOMPARE(formatOf(R"({"id": "a"})"), 3);
    }

    void idsAreGivenOnceAndKept() {
        const Lesson lesson = withIds({"t", "", {{"same", {}}, {"same", {}}, {.text = "", .scene = {}, .id = "mine"}}});
        QVERIFY(!lesson.id.isEmpty() && lesson.id != withIds({}).id);
        QVERIFY(!lesson.steps[1].id.isEmpty() && lesson.steps[0].id != lesson.steps[1].id);
        QCOMPARE(lesson.steps[2].id, "mine");
        QVERIFY(withIds(lesson) == lesson);
        QVERIFY(lessonFromJson(lessonToJson(lesson), "t") == lesson);
        VERIFY_REFUSED(withStep(R"({"id": "a"}, {"id": "a"})"), "step 2 has the id “a” too");
    }

    void aTableIsWrittenOnce() {
        Scene scene;
        useTable(scene, tableOfSquares(5));
        const QByteArray json = lessonToJson({"t", "", {{"a", scene}, {"b", sceneWith("model.degree=1", scene)}}});
        QCOMPARE(json.count("\"table\""), 1);
        const Lesson read = lessonFromJson(json, "t");
        QVERIFY(*read.steps[1].scene.data.table == *scene.data.table && read.steps[1].scene.model.degree == 1);
    }

    void namesTheStepAndTheMistake() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"3", "an object"},
            {R"({"txet": "a"})", "txet"},
            {R"({"scene": "other.fitlab"})", "scene"},
            {R"({"scene": {"model.degree": 99}})", "model.degree"},
            {R"({"plots": ["path"]})", "path"},
            {R"({"controls": ["degre"]})", "degre"},
            {R"({"question": {"choices": ["a", "b"], "answer": 3}})", "answer"},
            {R"({"question": {"number": 0.8}})", "number must be an object"},
            {R"({"question": {"number": {"quantity": "luck", "tolerance": 1}}})", "luck"},
            {R"({"question": {"number": {"quantity": "noise"}}})", "tolerance"},
            {R"({"question": {"number": {"quantity": "noise", "tolerance": -1}}})", "0 or more"},
            {R"({"question": {"number": {"quantity": "noise", "tolerance": "%"}}})", "tolerance"},
            {R"({"question": {"free_text": "yes"}})", "free_text"},
            {R"({"question": {"free_text": true, "answer": "a"}})", "answer"},
            {R"({"question": {"free_text": true, "choices": ["a", "b"]}})", "only one"},
            {R"({"handout_text": 3})", "handout_text"},
            {R"({"id": 3})", "id must be text"},
            {R"({"id": ""})", "id must be text"},
            {R"({"goal": {"reach": ["luck < 3"]}})", "luck"},
            {R"({"goal": {"reach": ["test_error"]}})", "comparison"},
            {R"({"goal": {"reach": ["noise < 1"]}, "challenge": true})", "only one"}};
        for (const auto& broken : cases) {
            VERIFY_REFUSED(withStep(broken.first), broken.second);
            VERIFY_REFUSED(withStep(broken.first), "mine.fitlesson: step 2");
        }
        VERIFY_REFUSED(lessonFromJson(R"({"format": 4, "steps": [{}]})", "new"), "newer");
    }

    void aLessonThatCouldNotBeOpenedIsNotSaved() {
        const ScratchFolder folder;
        const QString path = folder.fileWith("old.fitlesson", "old");
        VERIFY_REFUSED(saveLesson({"t", "", {{QString(maxTextLength + 1, 'a'), {}}}}, path), "Cannot save");
        QCOMPARE(readFile(path), "old");
    }

    void claimsCompareNowWithBefore() {
        const Facts before{sceneWith("model.degree=1"), {{measures::testError, 4, "4.00"}}};
        const Facts now{sceneWith("model.degree=3"), {{measures::testError, 1, "1.00"}}};
        for (const char* text : {"test_error<0.5*before.test_error", "model.degree = 3", "1 <= test_error"})
            QVERIFY2(Claim(text).holds(before, now), text);
        for (const char* text : {"test_error < 1", "before.model.degree > 1", "variance < 1e9", "variance >= 0"})
            QVERIFY2(!Claim(text).holds(before, now), text);
        QCOMPARE(withNumbers("{before.test_error} {model.degree} {x}", before, now), "4.00 3 {x}");
    }
};

FITLAB_SUITE(LessonFileTest)

} // namespace fitlab::test

#include "lesson_file_test.moc"
