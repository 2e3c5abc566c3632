#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/labs/lab.h"
#include "core/lessons/answer_sheet.h"
#include "core/lessons/staging.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class AnswersTest : public QObject {
    Q_OBJECT

    /// Its points are y = x² at 0 … 4. The mean leaves a training error of 34.8, and a line 2.8.
    static Lesson squares() { return lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-2/every-kind.fitlesson"); }

    static QString wordsIn(const Figure& figure) {
        QStringList words = QStringList{figure.title} + figure.notes.value_or(QStringList());
        for (const Layer& layer : figure.layers) {
            words << seriesOf(layer).name;
            const auto* sketch = std::get_if<Sketch>(&layer);
            for (const Sketch::Shape& shape : sketch ? sketch->shapes : QList<Sketch::Shape>())
                words << shape.style.name;
        }
        return words.join('\n');
    }

private slots:
    void numbersAreReadAsStudentsWriteThem() {
        for (const char* text : {"0.8", " .8 ", "+8e-1", "4/5", "4 / 5", "80%", "80 %", "−4/−5"})
            QCOMPARE(numberAnswered(text), 0.8);
        for (const char* text :
             {"", "0,8", "1,250", "a", "1/0", "1/2/3", "1/", "%", "nan", "inf", "1e999", "0.8 or 0.9"})
            QVERIFY2(!numberAnswered(text), text);
    }

    void aNumberIsJudgedByTheRevealedScene() {
        Monitor monitor;
        const Lesson lesson = squares();
        const auto isRight = [&](int step, const char* typed) {
            return judge(lesson.steps[step], typed, monitor).isRight;
        };
        for (const char* typed : {"2.8", "2.52", "3.08", "14/5"})
            QCOMPARE(isRight(0, typed), true);
        for (const char* typed : {"2.51", "3.09", "-2.8", "34.8", "280"})
            QCOMPARE(isRight(0, typed), false);
        QVERIFY(isRight(1, "35.3") == true && isRight(1, "35.31") == false && !isRight(1, ""));
        QCOMPARE(judge(lesson.steps[0], "3", monitor).solution, "The result is 2.80.");
    }

    void aShareMayBeGivenInPercent() {
        const NumberRequest request("test_error", "0.02");
        for (const char* typed : {"0.65", "66%", "64"})
            QVERIFY2(request.accepts(typed, {measures::testError, 0.65, "65%"}), typed);
        QVERIFY(!request.accepts("65", {measures::testError, 0.65, "0.650"}));
        QVERIFY(!request.accepts("6500%", {measures::testError, 0.65, "65%"}));
    }

    void aResultThatTheSceneLacksIsNamed() {
        Monitor monitor;
        Lesson lesson = squares();
        requireAnswerable(lesson, monitor);
        std::get<Question>(lesson.steps[1].task).number.emplace("bias2", "5%");
        VERIFY_REFUSED(requireAnswerable(lesson, monitor), "Step 2: The scene has no result “bias2”");
        QVERIFY(!judge(lesson.steps[1], "1", monitor).isRight);
    }

    void aNumberQuestionHidesTheTrainingScoreToo() {
        Monitor monitor;
        const Lesson lesson = squares();
        const auto scoreIn = [&](const Step& step) {
            return printedPicture(step, step.scene, false, monitor).scores.front().text;
        };
        QCOMPARE(scoreIn(lesson.steps[1]), "?");
        QCOMPARE(scoreIn(lesson.steps[2]), "34.8");
    }

    void noDemonstrationShowsAHeldOutScoreWhileTheClassGuesses() {
        QStringList leaks;
        for (const auto& [id, scene] : demos()) {
            const Report whole = evaluateFully(scene);
            const Report hidden = staged(whole, scene, {.hidden = HiddenParts::Quality});
            QCOMPARE(hidden.figures.size(), whole.figures.size());
            QVERIFY(hidden.verdict->role == Role::Guess && hidden.advice->empty() && hidden.actions.empty());
            QCOMPARE(std::ranges::count(hidden.scores, "?", &Score::text), std::ssize(hidden.scores));
            for (const Score& score : whole.scores) {
                // One that equals another score cannot be told from it.
                const bool isHeldOut = (score.role == Role::Test || score.role == Role::Validation) &&
                                       std::ranges::count(whole.scores, score.text, &Score::text) == 1;
                for (const Figure& figure : hidden.figures) {
                    if (isHeldOut && score.text.size() > 3 && score.text[0].isDigit() &&
                        wordsIn(figure).contains(score.text))
                        leaks << id + ' ' + figure.id + ' ' + score.text;
                }
            }
        }
        QCOMPARE(leaks.join(", "), "");
    }

    void nothingNamesTheWinnerWhileTheClassGuesses() {
        for (const char* settings : {"lab=cross-validation cv.shown_fold=1",
                                     "lab=cross-validation cv.choose_on_test=true", "lab=bayes bayes.view=evidence"}) {
            const Scene scene = sceneWith(settings);
            const Report hidden = staged(evaluateFully(scene), scene, {.hidden = HiddenParts::Quality});
            QString words;
            for (const Figure& figure : hidden.figures) {
                words += wordsIn(figure) + '\n';
                QVERIFY(figure.id != "bayes-evidence" || figure.layers.empty());
            }
            for (const Score& score : hidden.scores)
                QVERIFY(score.role != Role::Validation);
            for (const char* secret : {"lowest", "simplest", "winner", " 0."})
                QVERIFY2(!words.contains(secret), qPrintable(words));
        }
    }

    void theSheetHoldsWhatWasAnsweredAndHidesTheRest() {
        Monitor monitor;
        std::vector<SheetEntry> entries{{{"3", {}, true}}, {{"34.8", {}, true, true}}, {{"<b>It is flat", {}}}, {}};
        const Handout sheet = answerSheetOf(squares(), entries, "Me", monitor);
        QCOMPARE(sheet.steps[0].heading, "Step 1 · Right");
        VERIFY_MENTIONS(sheet.steps[0].remark, "2.80");
        QCOMPARE(sheet.steps[0].picture->scores.front().text, "2.80");
        VERIFY_MENTIONS(sheet.steps[1].remark, "after the result");
        QCOMPARE(sheet.steps[2].reply, "<b>It is flat");
        QCOMPARE(sheet.steps[3].heading, "Step 4 · Not answered");
        QCOMPARE(sheet.steps[3].picture->verdict->role, Role::Guess);
        VERIFY_MENTIONS(sheet.summary, "seeing the result: 1 of 2");
        VERIFY_MENTIONS(sheet.summary, "given: 1 of 2");
        QVERIFY(sheet.answers.empty());
        entries[3].earlierAnswers = {"Before"};
        const Handout::Part outdated = answerSheetOf(squares(), entries, "Me", monitor).steps[3];
        QCOMPARE(outdated.heading + '|' + outdated.remark, "Step 4 · Answered in an earlier version|Before");
    }
};

FITLAB_SUITE(AnswersTest)

} // namespace fitlab::test

#include "answers_test.moc"
