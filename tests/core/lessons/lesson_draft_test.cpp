#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/lesson_draft.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class LessonDraftTest : public QObject {
    Q_OBJECT

    static StepDraft asking(const Scene& scene, const Scene& revealed) {
        return {.step = {"Why?", scene}, .kind = TaskKind::FreeText, .revealed = revealed};
    }

private slots:
    void everyBuiltInLessonPassesThroughUnchanged() {
        for (const BuiltInLesson& each : builtInLessons()) {
            const Lesson lesson = withIds(each.lesson);
            QVERIFY2(lessonOf(draftOf(lesson)) == lesson, qPrintable(each.id));
            const Lesson copy = lessonOf(draftOfCopy(lesson));
            QVERIFY(copy.id != lesson.id && !copy.id.isEmpty() && copy.steps == lesson.steps);
        }
    }

    void noTextIsCutShort() {
        const QString tooLong(maxTextLength + 1, 'a');
        const std::vector<StepDraft> drafts{{.step = {tooLong, {}}},
                                            {.step = {.text = {}, .scene = {}, .handoutText = tooLong}},
                                            {.step = {}, .kind = TaskKind::Number, .explanation = tooLong},
                                            {.step = {}, .kind = TaskKind::Goal, .hint = tooLong},
                                            {.step = {}, .kind = TaskKind::Goal, .success = tooLong}};
        for (const StepDraft& draft : drafts)
            VERIFY_MENTIONS(mistakeIn(draft), "has 1001");
        VERIFY_REFUSED(lessonOf({.title = tooLong}), "title");
        VERIFY_REFUSED(lessonOf({.steps = {{}, drafts.front()}}), "Step 2: A caption");
    }

    void aRevealAndASolutionFollowTheScene() {
        const Scene cars = exampleScene("cars");
        for (const Scene& scene : {exampleScene("motorcycle"), sceneWith("data.function=sine seed=9")}) {
            StepDraft draft = asking(cars, sceneWith("model.degree=7", cars));
            draft.solution = sceneWith("model.penalty=l2", cars);
            QVERIFY(replaceScene(draft, scene));
            QVERIFY(draft.revealed == sceneWith("model.degree=7", scene));
            QVERIFY(draft.solution == sceneWith("model.penalty=l2", scene));
        }
    }

    void aRevealsOwnPointsStayOnlyWithTheirData() {
        Scene edited = sceneWith("data.x_max=20 model.degree=1");
        edited.data.points = tableOfSquares(18);
        const StepDraft asked = asking(sceneWith("data.x_max=20"), edited);
        StepDraft draft = asked;
        QVERIFY(replaceScene(draft, sceneWith("data.x_max=20 model.loss=absolute")));
        QVERIFY(draft.revealed == sceneWith("model.loss=absolute", edited));
        draft = asked;
        QVERIFY(!replaceScene(draft, sceneWith("data.function=sine")));
        QVERIFY(draft.revealed == sceneWith("data.function=sine model.degree=1"));
    }

    void aRevealThatCannotFollowBecomesTheStepsOwnScene() {
        for (const char* settings : {"lab=coincidence", "model.loss=absolute"}) {
            StepDraft draft = asking({}, sceneWith("model.penalty=l2"));
            QVERIFY(!replaceScene(draft, sceneWith(settings)) && !draft.revealed);
        }
    }
};

FITLAB_SUITE(LessonDraftTest)

} // namespace fitlab::test

#include "lesson_draft_test.moc"
