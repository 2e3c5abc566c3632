#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/labs/lab.h"
#include "core/lessons/slide.h"
#include "core/scene/slide_options.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class SlideTest : public QObject {
    Q_OBJECT

    static QStringList idsOf(const Report& report) {
        QStringList ids;
        for (const Figure& figure : report.figures)
            ids << figure.id;
        ids.removeDuplicates();
        return ids;
    }

    static Step stepWith(const QByteArray& keys) {
        return lessonFromJson(R"({"format": 1, "steps": [{"text": "Look")" + keys + "}]}", "test").steps.front();
    }

private slots:
    void aSlideHasOnePlotAndTwoScoresAndTheOtherPlotsComeInTurn() {
        Scene scene;
        scene.pins = {scene.model};
        const Report whole = evaluateFully(scene);
        Slide slide = slideOf(scene);
        const Report shown = onSlide(whole, slide);
        QCOMPARE(idsOf(shown), QStringList{"fit"});
        QCOMPARE(shown.figures.front().cell, QRectF(0, 0, 1, 1));
        QCOMPARE(shown.scores.size(), 2U);
        QVERIFY(shown.scores[0].role == Role::Training && shown.scores[1].role == Role::Test);
        QStringList seen;
        for (; slide.turn < idsOf(whole).size(); ++slide.turn)
            seen << idsOf(onSlide(whole, slide));
        QCOMPARE(seen, idsOf(whole));
        QCOMPARE(idsOf(onSlide(whole, slide)), QStringList{"fit"});
    }

    void aGoalShowsTheScoresThatItCompares() {
        const Step step = lessonNamed("regularization").steps[4];
        const Report shown = onSlide(evaluateFully(step.scene), slideOf(step, false));
        QCOMPARE(shown.scores.size(), 2U);
        QVERIFY(shown.scores[0].measure == measureNamed("test_error"));
        QVERIFY(shown.scores[1].measure == measureNamed("non_zero"));
    }

    void aClickAddsPointsOnlyWhereTheStepMayNeedIt() {
        const Report whole = evaluateFully(Scene());
        const auto adds = [&whole](const QByteArray& keys) {
            return static_cast<bool>(onSlide(whole, slideOf(stepWith(keys), false)).figures.front().click);
        };
        const QByteArray goal = R"(, "goal": {"reach": ["test_error < 0.1"])";
        QVERIFY(!adds("") && adds(R"(, "add_points": true)"));
        QVERIFY(adds(goal + "}") && !adds(goal + R"(}, "add_points": false)"));
        QVERIFY(!adds(goal + R"(, "solution": {"model.degree": 2}})"));
        QVERIFY(adds(goal + R"(, "solution": {"data.points": [[0, 0], [1, 1], [0.5, 0.2]]}})"));
    }

    void theKeysOfASlideAreSavedInFormat3() {
        const Lesson lesson{{}, {}, {stepWith(R"(, "headline": "One line", "verdict": true, "add_points": false)")}};
        const Slide slide = slideOf(lesson.steps.front(), false);
        QVERIFY(slide.headline == "One line" && slide.text == "Look" && slide.showsVerdict);
        const QByteArray json = lessonToJson(lesson);
        QVERIFY(json.contains(R"("format": 3)") && lessonFromJson(json, "test") == lesson);
    }

    void anotherLabDropsTheSlideWithTheCaption() {
        const Scene moved = edited(demoNamed("wiggly"), [](Scene& scene) { enterLab(scene, labNamed("descent")); });
        QVERIFY(moved.own<SlideOptions>() == SlideOptions());
    }

    void everyBuiltInSlideHasAShortHeadlineAndNamesWhatExists() {
        constexpr int longest = 72;
        for (const Demo& demo : demos()) {
            const Slide slide = slideOf(demo.scene);
            QVERIFY2(!slide.text.isEmpty() && slide.headline.size() <= longest, qPrintable(demo.id));
            for (const QString& id : slide.plots)
                QVERIFY2(std::ranges::count(labOf(demo.scene).plots, id, &PlotInfo::id) == 1, qPrintable(demo.id));
            for (const QString& key : slide.controls.value_or(QStringList()))
                QVERIFY2(parameterNamed(key).isOfferedIn(demo.scene), qPrintable(demo.id));
        }
        for (const BuiltInLesson& each : builtInLessons()) {
            for (const Step& step : each.lesson.steps)
                QVERIFY2(!step.headline.isEmpty() && step.headline.size() <= longest, qPrintable(step.text));
        }
    }
};

FITLAB_SUITE(SlideTest)

} // namespace fitlab::test

#include "slide_test.moc"
