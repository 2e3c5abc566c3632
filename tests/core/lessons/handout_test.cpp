#include "core/formats/lesson_file.h"
#include "core/lessons/handout.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class HandoutTest : public QObject {
    Q_OBJECT

    static Handout questionsOf(const Lesson& lesson) {
        Monitor monitor;
        return handoutOf(lesson, monitor, Answers::LeftOut);
    }

    static QStringList plotsIn(const Handout::Part& part) {
        QStringList ids;
        for (const Figure& figure : part.picture.value_or(Report()).figures)
            ids << figure.id;
        return ids;
    }

    static bool draws(const Handout::Part& part, Role role) {
        return std::ranges::any_of(part.picture.value_or(Report()).figures, [role](const Figure& figure) {
            return std::ranges::any_of(figure.layers,
                                       [role](const Layer& layer) { return seriesOf(layer).role == role; });
        });
    }

private slots:
    void keepsItsAnswersForTheEnd() {
        Monitor monitor;
        const Lesson lesson = lessonNamed("overfitting");
        const Handout handout = handoutOf(lesson, monitor);
        QCOMPARE(handout.steps.size(), lesson.steps.size());
        const QString explanation = judge(lesson.steps[2], {}, monitor).explanation;
        const auto explains = [&explanation](const Handout::Part& part) { return part.text.contains(explanation); };
        QVERIFY(std::ranges::none_of(handout.steps, explains) && std::ranges::any_of(handout.answers, explains));
    }

    void withoutAnswersItHasNoVerdictOrScoreAndHasRoomToWrite() {
        QStringList questionsWithoutPlots;
        for (const auto& [id, lesson] : builtInLessons()) {
            const Handout handout = questionsOf(lesson);
            QVERIFY(handout.answers.empty() && !handout.summary.contains(lesson.summary));
            QCOMPARE(handout.steps.size(), lesson.steps.size());
            for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
                const Handout::Part& part = handout.steps[index];
                const Report picture = part.picture.value_or(Report());
                QVERIFY(!picture.verdict && picture.scores.empty() && picture.equation == Equation());
                QCOMPARE_GE(part.blankLines, 2);
                const Step& step = lesson.steps[index];
                if (!part.picture && step.question() && !step.asksToExplain())
                    questionsWithoutPlots << id + ' ' + part.heading;
            }
        }
        // Its line has the slope that step 2 asks for.
        QCOMPARE(questionsWithoutPlots, QStringList{"by-hand Step 4"});
    }

    void laterStepsDoNotShowAnOutcome() {
        const Handout overfitting = questionsOf(lessonNamed("overfitting"));
        QVERIFY(draws(overfitting.steps[0], Role::Truth));
        QVERIFY(draws(overfitting.steps[3], Role::Training) && !draws(overfitting.steps[3], Role::Test));
        QVERIFY(!overfitting.steps[4].picture && !overfitting.steps[4].text.contains("overfits"));
        VERIFY_MENTIONS(overfitting.steps[4].remark, "not printed");
        // The curve that step 2 asks for has the same shape on other data.
        const Handout moreData = questionsOf(lessonNamed("more-data"));
        for (const int index : {0, 5})
            QCOMPARE(plotsIn(moreData.steps[index]), QStringList{"fit-at-size"});
        const Handout::Part tradeOff = questionsOf(lessonNamed("bias-and-variance")).steps[5];
        QVERIFY(tradeOff.picture && !draws(tradeOff, Role::Bias));
    }

    void aQuestionThatStartsFromAnOutcomeDoesNotShowIt() {
        const Handout handout = questionsOf(lessonFromJson(R"({"format": 1, "steps": [
            {"question": {"choices": ["a", "b"], "answer": 1, "reveal": {"model.degree": 0}}},
            {"scene": {"model.degree": 0}, "question": {"choices": ["a", "b"], "answer": 1}},
            {"question": {"sketch": {"plot": "fit", "curve": "truth"}}}]})",
                                                           "mine"));
        QVERIFY(draws(handout.steps[0], Role::Model) && !handout.steps[1].picture);
        QCOMPARE(plotsIn(handout.steps[2]), QStringList{"fit"});
        QVERIFY(!draws(handout.steps[2], Role::Model));
    }
};

FITLAB_SUITE(HandoutTest)

} // namespace fitlab::test

#include "handout_test.moc"
