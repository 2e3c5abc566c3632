#include "core/formats/demos.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/formats/marks_file.h"
#include "core/labs/lab.h"
#include "core/lessons/allowed_changes.h"
#include "core/lessons/handout.h"
#include "core/lessons/homework.h"
#include "core/lessons/lesson_draft.h"
#include "core/lessons/quantity_labels.h"
#include "core/lessons/step_review.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fitlab::test {

// Qt's moc cannot read a raw string that holds quotes.
// NOLINTBEGIN(modernize-raw-string-literal)
class HomeworkTest : public QObject {
    Q_OBJECT

    static Lesson week() { return lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/homework.fitlesson"); }

    static double testErrorOf(const Scene& scene) {
        const std::vector<Reading> readings = readingsOf(evaluateFully(scene));
        return std::ranges::find(readings, measures::testError, &Reading::measure)->value;
    }

    /// What a student who gets all right hands in, from the students' copy.
    static QByteArray perfectHandIn(const Lesson& lesson, const QString& student, int day = 1) {
        const Lesson own = forStudent(studentsCopyOf(lesson), student);
        const Scene& start = own.steps[0].scene;
        const std::vector<Response> responses{{"2", {}},
                                              {exactText(testErrorOf(sceneWith("model.degree=7", start))), {}},
                                              {"82/2", {}},
                                              {{}, sceneWith("model.degree=2", own.steps[3].scene)},
                                              {"It is \"stiff\",\nso to speak.", {}},
                                              {{}, sceneWith("sketch=-1:0,1:2", own.steps[5].scene)}};
        return handInToJson(own, responses, QDateTime(QDate(2026, 3, day), QTime(12, 0)));
    }

    static MarkedHandIn marked(const Lesson& lesson, const QByteArray& json) {
        Monitor monitor;
        const HandIn handIn = HandInFile(json, "a.fitanswers").answersTo(lesson, StepDigests(lesson));
        return markClass(lesson, {handIn}, monitor).students.front();
    }

    static QByteArray withAnswers(const QByteArray& answers, const QByteArray& student = "s1") {
        return "{\"format\": 1, \"student\": \"" + student + "\", \"answers\": [" + answers + "]}";
    }

private slots:
    /// The references are int(hashlib.sha256(id.encode()).hexdigest()[:10], 16) in Python.
    void anIdGivesTheSameSeedEverywhere() {
        for (const char* id : {"s1", " S1\t", "ｓ１", "\u200es1"})
            QCOMPARE(seedOffsetOf(id), 999587986562);
        for (const char* id : {"Zoë 7", "ZOE\u0308 7"})
            QCOMPARE(seedOffsetOf(id), 126064455210);
        const Lesson own = forStudent(week(), "s1");
        QCOMPARE(own.steps[1].question()->revealed.seed, 999587986564);
        QCOMPARE(own.steps[3].goal()->solution.value_or(Scene()).seed, 999587986564);
        for (const QString& id : {QString(" "), QString("a\nb"), QString(101, 'a')})
            VERIFY_REFUSED(checkedStudentId(id), "one line");
    }

    void aStudentsVersionIsWrittenAsItWasSet() {
        Lesson lesson = week();
        lesson.steps[0].scene.seed = static_cast<std::int64_t>(maxSeed);
        const Lesson own = forStudent(lesson, "s1");
        QVERIFY(std::abs(own.steps[0].scene.seed) <= static_cast<std::int64_t>(maxSeed));
        QVERIFY(lessonFromJson(lessonToJson(own), {}) == lesson);
        QVERIFY(forStudent(own, "s2") == forStudent(lesson, "s2"));
        QVERIFY(lessonOf(draftOf(own)) == lesson);
    }

    /// Whatever the key is, the copy is the same.
    void theCopyTellsNothingOfTheKey() {
        LessonDraft other = draftOf(week());
        other.summary = "Other";
        other.steps[0].answer = 2;
        other.steps[0].step.scene.caption = "Other";
        other.steps[0].proof = {Claim("noise > 0")};
        other.steps[1].quantity = "train_error";
        other.steps[2].value = "0.003";
        other.steps[2].tolerance = "0.0001";
        other.steps[3].step.text = other.steps[3].step.headline = other.steps[3].success = "Other";
        other.steps[3].reach = "model.degree = 4";
        other.steps[3].solution.reset();
        for (const int index : {0, 1, 5}) {
            other.steps[index].revealed = sceneWith("model.degree=11", other.steps[index].step.scene);
            other.steps[index].explanation = "Other";
        }
        const Lesson copy = studentsCopyOf(week());
        QCOMPARE(lessonToJson(studentsCopyOf(lessonOf(other))), lessonToJson(copy));
        QVERIFY(lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/homework-students.fitlesson") == copy);
        Monitor monitor;
        QVERIFY(handoutOf(copy, monitor).answers.empty() && judge(copy.steps[0], "0", monitor).solution.isEmpty());
        VERIFY_REFUSED(draftOf(copy), "students’ copy");
        VERIFY_REFUSED(markClass(copy, {}, monitor), "students’ copy");
    }

    void aCopyHidesWhatItsLessonHides() {
        for (const BuiltInLesson& each : builtInLessons()) {
            const Lesson copy = studentsCopyOf(each.lesson);
            QCOMPARE(lessonToJson(lessonFromJson(lessonToJson(copy), each.id)), lessonToJson(copy));
            for (std::size_t index = 0; index < copy.steps.size(); ++index)
                QCOMPARE(copy.steps[index].keepsResults(), each.lesson.steps[index].keepsResults());
        }
    }

    void theCopyNeverReplacesAKey() {
        const ScratchFolder folder;
        const QString path = folder.fileWith("week.fitlesson", lessonToJson(week()));
        Monitor monitor;
        VERIFY_REFUSED(saveStudentsCopy(week(), path, monitor), "would be lost");
        QVERIFY(lessonNamed(path) == week());
    }

    void marksFollowFromEachStudentsData() {
        const MarkedHandIn own = marked(week(), perfectHandIn(week(), "s1"));
        QCOMPARE(own.total, 6.5);
        QVERIFY(own.notes().empty() && own.marks[4].outcome == Mark::Outcome::Listed &&
                own.marks[5].outcome == Mark::Outcome::Listed);
        const MarkedHandIn copied = marked(week(), perfectHandIn(week(), "s1").replace("\"s1\"", "\"s2\""));
        QVERIFY(copied.marks[1].outcome == Mark::Outcome::Wrong && copied.marks[0].outcome == Mark::Outcome::Right);
        QCOMPARE(copied.marks[1].expected, testErrorOf(forStudent(week(), "s2").steps[1].question()->revealed));
    }

    void aSavedHandInIsMarkedAndOpens() {
        const QByteArray json = readFile(FITLAB_SOURCE_DIR "/tests/data/format-1/homework.fitanswers");
        QCOMPARE(marked(week(), json).total, 6.5);
        QVERIFY(HandInFile(json, {}).lesson() == studentsCopyOf(week()));
    }

    void aNumberReadOffTheScreenIsRight() {
        const NumberRequest request("test_error", "0.01%");
        for (const auto& [value, typed] : {std::pair{0.12349, "0.123"}, {1.2349e-9, "1.23e-9"}}) {
            const Reading result{measures::testError, value, scoreText(value)};
            QVERIFY(request.accepts(typed, result, true) && !request.accepts(typed, result, false));
            QVERIFY(!request.accepts(exactText(0.999 * value), result, true));
        }
    }

    void aSceneThatWasTamperedWithEarnsNothing() {
        const auto markWith = [](const QByteArray& changes) {
            return marked(week(), withAnswers("{\"step\": 4, \"reached\": true, \"scene\": {" + changes + "}}"))
                .marks[3];
        };
        QVERIFY(markWith("\"model.degree\": 2, \"show.truth\": false").outcome == Mark::Outcome::Right);
        QVERIFY(markWith({}).outcome == Mark::Outcome::Wrong);
        for (const char* change : {"\"seed\": 5", "\"data.noise\": 0", "\"data.n\": 500", "\"model.penalty\": \"l2\"",
                                   "\"data.points\": [[-1, 0.6], [0, -0.5], [1, 1.4]]", "\"lab\": \"working\""}) {
            const Mark mark = markWith("\"model.degree\": 2, " + QByteArray(change));
            QVERIFY2(mark.outcome == Mark::Outcome::Wrong && mark.note.contains("cannot be changed"), change);
        }
    }

    void withoutNamedControlsAGoalKeepsItsData() {
        Step step = week().steps[3];
        step.controls.reset();
        QCOMPARE(allowedScene(step, sceneWith("model.penalty=l2", step.scene)).model.penalty,
                 modelWith("penalty=l2").penalty);
        VERIFY_REFUSED(allowedScene(step, sceneWith("data.noise=0", step.scene)), "cannot be changed");
        VERIFY_REFUSED(editedWithin(step, step.scene, drawNewData), "Seed");
    }

    void whateverTheControlsMakeIsAccepted() {
        Step step = week().steps[3];
        step.controls = QStringList{"model.basis", "model.penalty", "data.n"};
        Scene scene = step.scene;
        for (const char* setting :
             {"model.basis=rbf", "model.penalty=l1", "model.basis=spline", "data.n=40", "model.basis=sigmoid",
              "model.penalty=none", "model.basis=rbf", "show.test=false"}) {
            scene = editedWithin(step, scene, [setting](Scene& changed) { changed = sceneWith(setting, changed); });
            QVERIFY2(allowedScene(step, scene) == scene, setting);
        }
    }

    void theBuiltInSolutionsEarnTheirPoints() {
        Monitor monitor;
        for (const BuiltInLesson& each : builtInLessons()) {
            for (const Step& step : each.lesson.steps) {
                if (!step.goal())
                    continue;
                const Mark mark = markOf(step, {{}, step.goal()->solution}, monitor);
                QVERIFY2(mark.outcome == Mark::Outcome::Right,
                         qPrintable(each.id + ": " + step.text + ' ' + mark.note));
            }
        }
    }

    /// Marking relies on this, and the editor on the labels.
    void aLabsFirstPlotGivesTheSameResultsAsItsPage() {
        Monitor monitor;
        for (const Lab& lab : labs()) {
            const Scene scene =
                std::ranges::find_if(demos(), [&lab](const Demo& demo) { return demo.scene.lab == &lab; })->scene;
            const std::vector<Reading> all = readingsOf(evaluateFully(scene));
            for (const Reading& quick : readingsOf(evaluateFully(scene, monitor, lab.plots.front().id))) {
                const auto same = std::ranges::find(all, quick.measure, &Reading::measure);
                if (quick.measure != measures::none && std::isfinite(quick.value))
                    QVERIFY2(same != all.end() && same->value == quick.value, qPrintable(lab.id));
            }
            std::vector<Measure> known = lab.ownMeasures;
            known.insert(known.end(), sharedMeasures.begin(), sharedMeasures.end());
            for (const Measure& measure : known) {
                const QString key = QString::fromUtf8(measure.key.data(), std::ssize(measure.key));
                QVERIFY2(quantityLabel(key) != key, qPrintable(key));
            }
        }
    }

    void aQuantityInPlainWordsIsAnsweredWithItsKey() {
        VERIFY_REFUSED(NumberRequest("training error", "1%"), "train_error");
        VERIFY_REFUSED(Claim("Test Error < 1"), "test_error?");
        VERIFY_REFUSED(Claim("2 * degree < 9"), "model.degree?");
    }

    void correctionsDoNotSpoilHandIns() {
        for (const bool hasIds : {true, false}) {
            Lesson set = week();
            if (!hasIds) {
                set.id.clear();
                std::ranges::for_each(set.steps, [](Step& step) { step.id.clear(); });
            }
            const QByteArray json = perfectHandIn(set, "s1");
            LessonDraft draft = draftOf(set);
            draft.title = "Week three";
            draft.steps[1].step.text = "Quite other words.";
            draft.steps[0].choices = {"2", "9", "0"};
            draft.steps[0].answer = 0;
            std::ranges::reverse(draft.steps);
            const MarkedHandIn student = marked(lessonOf(draft), json);
            QCOMPARE(student.total, 6.5);
            QCOMPARE(student.notes(), QStringList());
        }
        LessonDraft draft = draftOf(week());
        replaceScene(draft.steps[1], sceneWith("data.n=30", draft.steps[1].step.scene));
        VERIFY_MENTIONS(marked(lessonOf(draft), perfectHandIn(week(), "s1")).notes().join(' '), "Step 2 had another");
    }

    void badFilesAreNamedAndTheRestAreMarked() {
        const ScratchFolder folder;
        Lesson other = week();
        other.id = "week-4";
        QDir(folder.path()).mkdir("late");
        folder.fileWith("a.fitanswers", perfectHandIn(week(), "s1", 1));
        folder.fileWith("late/a.fitanswers", perfectHandIn(week(), "S1", 2));
        folder.fileWith("renamed.txt", perfectHandIn(week(), "s2"));
        folder.fileWith("cut.fitanswers", perfectHandIn(week(), "s3").left(200));
        folder.fileWith("other.fitanswers", perfectHandIn(other, "s4"));
        folder.fileWith("twice.fitanswers",
                        withAnswers("{\"step\": 1, \"choice\": 1}, {\"step\": 1, \"choice\": 2}", "s5"));
        folder.fileWith("week.fitlesson", lessonToJson(week()));
        Monitor monitor;
        const ClassMarks marks = markFiles(week(), {folder.path()}, monitor);
        QCOMPARE(marks.students.size(), 2U);
        QCOMPARE(marks.students[0].handIn.student, "S1");
        QCOMPARE(marks.refused.size(), 4);
        for (const char* part :
             {"cut.fitanswers: this is not a hand-in", "other.fitanswers: these are answers to another",
              "twice.fitanswers: it has two", "a.fitanswers: the student “s1” also"})
            VERIFY_MENTIONS(marks.refused.join('\n'), part);
        ImpatientMonitor impatient(14);
        QVERIFY_THROWS_EXCEPTION(Cancelled, markFiles(week(), {folder.path()}, impatient));
    }

    void aStudentsTextStaysText() {
        const QByteArray json = withAnswers(
            "{\"step\": 1, \"choice\": 7}, {\"step\": 2, \"number\": \"+A1\"}, {\"step\": 3, \"number\": -41},"
            " {\"step\": 5, \"text\": \" @A1,\\\"2\\\".\"}",
            "=cmd|x");
        const QByteArray csv = marksToCsv({week(), {marked(week(), json)}});
        for (const char* part :
             {"\n\"'=cmd|x\",0,6.5,", ",\"'+A1\",", ",-41,41,0,", ",\"'@A1,\"\"2\"\".\",,", "step 1 cannot be read"})
            VERIFY_MENTIONS(csv, part);
    }

    void anAuthorIsToldWhatWouldBeUnfair() {
        Monitor monitor;
        LessonDraft draft = draftOf(week());
        draft.steps[3].reach = "test_error < 0.066";
        const QString warnings = reviewHomework(lessonOf(draft), monitor).join('\n');
        VERIFY_MENTIONS(warnings, "Step 4: Your solution");
        VERIFY_MENTIONS(warnings, "Step 2 may give away the answer to step 1");
        draft.steps[3].step.controls = QStringList{"data.n"};
        VERIFY_REFUSED(reviewHomework(lessonOf(draft), monitor), "step 4");
    }
};
// NOLINTEND(modernize-raw-string-literal)

FITLAB_SUITE(HomeworkTest)

} // namespace fitlab::test

#include "homework_test.moc"
