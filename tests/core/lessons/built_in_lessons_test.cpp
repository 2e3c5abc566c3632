#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/progress_file.h"
#include "core/labs/lab.h"
#include "core/lessons/challenge.h"
#include "core/lessons/glossary.h"
#include "core/lessons/lesson.h"
#include "core/lessons/staging.h"
#include "core/scene/parameter.h"
#include "core/support/number_text.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace fitlab::test {

/// Plays every lesson through, and holds what it says against the computed results.
class BuiltInLessonsTest : public QObject {
    Q_OBJECT

    static QString numbersOf(const Facts& facts) {
        QStringList texts;
        for (const Reading& reading : facts.readings)
            texts << reading.text;
        return texts.join(", ");
    }

    static void checkClaims(const std::vector<Claim>& claims, const QString& words, const Facts& before,
                            const Facts& now) {
        const QString told = withNumbers(words, before, now);
        QVERIFY(!claims.empty());
        for (const Claim& claim : claims)
            QVERIFY2(claim.holds(before, now), qPrintable(claim.text() + ": " + told + ' ' + numbersOf(now)));
        QVERIFY2(told != words && !told.contains('{') && !told.contains(numberText(undefined)), qPrintable(told));
    }

    /// The solution may differ from the start only in the controls that the student is given.
    static void checkReachable(const Step& step) {
        const Scene solution = step.goal()->solution.value_or(step.scene);
        Scene reached = step.scene;
        for (const QString& key : step.controls.value_or(QStringList()))
            setFromText(reached, parameterNamed(key), valueText(solution, parameterNamed(key)));
        QVERIFY(reached == solution);
    }

    static void checkStaging(const Step& step, bool revealed) {
        const Scene& scene = revealed ? step.question()->revealed : step.scene;
        const Report report = staged(evaluateFully(scene), scene, stagingOf(step, revealed));
        // A question may show a plot only before the reveal, or only after it.
        const std::vector<Figure> atFirst = evaluateFully(step.scene).figures;
        const auto isShown = [&](const Figure& figure) { return step.plots.empty() || step.plots.contains(figure.id); };
        QVERIFY(!report.figures.empty() && std::ranges::all_of(report.figures, isShown));
        for (const QString& plot : revealed || !step.question() ? step.plots : QStringList())
            QVERIFY2(std::ranges::count(report.figures, plot, &Figure::id) +
                             std::ranges::count(atFirst, plot, &Figure::id) >
                         0,
                     qPrintable(plot));
        if (revealed || !step.question() || step.asksToExplain())
            return;
        for (const Score& score : report.scores)
            QVERIFY(score.secrecy == Score::Secrecy::Given || score.text == "?");
        for (const Figure& figure : report.figures) {
            for (const Layer& layer : figure.layers) {
                // The ball and the six points share those colours, but are what their questions are about.
                const Series& series = seriesOf(layer);
                QVERIFY(series.role != Role::Test || series.name == "6 test points");
                QVERIFY(series.role != Role::Truth || series.name == "ball");
            }
        }
    }

private slots:
    void coverEveryLab() {
        std::set<const LabRules*> covered;
        int full = 0;
        for (const auto& [id, lesson] : builtInLessons()) {
            full += lesson.steps.size() >= 5 && lesson.steps.size() <= 10 ? 1 : 0;
            for (const Step& step : lesson.steps)
                covered.insert(step.scene.lab);
        }
        QCOMPARE_GE(full, 8);
        QCOMPARE(covered.size(), labs().size());
    }

    void everyAnswerIsTrueAndEveryGoalCanBeReached_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("index");
        for (const auto& [id, lesson] : builtInLessons()) {
            for (int index = 0; index < std::ssize(lesson.steps); ++index)
                QTest::addRow("%s %d", qPrintable(id), index + 1) << id << index;
        }
    }

    void everyAnswerIsTrueAndEveryGoalCanBeReached() {
        QFETCH(QString, id);
        QFETCH(int, index);
        const Step step = lessonNamed(id).steps[index];
        Monitor monitor;
        const Facts start = factsOf(step.scene, monitor);
        checkStaging(step, false);
        if (const Question* question = step.question()) {
            checkStaging(step, true);
            if (question->number)
                VERIFY_MENTIONS(judge(step, {}, monitor).solution, "The result is");
            checkClaims(question->proof, question->explanation, start, factsOf(question->revealed, monitor));
        } else if (const Goal* goal = step.goal()) {
            QVERIFY2(!allHold(goal->claims, start, start), qPrintable(numbersOf(start)));
            QVERIFY(!goal->hint.isEmpty());
            checkReachable(step);
            checkClaims(goal->claims, goal->success, start, factsOf(goal->solution.value_or(step.scene), monitor));
        }
    }

    /// The file has each task as it was when students first stored answers to it.
    void storedAnswersStillCount() {
        const QString path = FITLAB_SOURCE_DIR "/tests/data/format-3/built-in-tasks.json";
        std::vector<StepVersion> present;
        for (const auto& [id, lesson] : builtInLessons())
            std::ranges::copy(versionsOf(lesson), std::back_inserter(present));
        const std::vector<StepVersion> stored = progressFromJson(readFile(path), path).versions();
        QCOMPARE(stored.size(), 65U);
        for (const StepVersion& task : stored) {
            const auto same = std::ranges::find(present, task.id, &StepVersion::id);
            QVERIFY2(same != present.end() && askTheSame(task, *same), qPrintable(task.text));
        }
    }

    void theGlossaryFindsTheTermsOfAnExam() {
        const auto firstFor = [](const QString& query) {
            const std::vector<int> found = searchGlossary(query);
            return found.empty() ? QString() : glossary()[found.front()].term;
        };
        for (const QString term : {"MSE", "Coefficient", "R²", "Residual standard error", "Leverage", "Posterior"})
            QCOMPARE(firstFor(term.toLower()), term);
        for (const QString query : {"r2", "R^2", " r squared ", "coefficient of determination"})
            QCOMPARE(firstFor(query), "R²");
        QCOMPARE(firstFor("cross val"), "Cross-validation");
        QCOMPARE(firstFor("hat matrix"), "Leverage");
        QCOMPARE(firstFor("zebra"), "");
        QCOMPARE(searchGlossary({}).size(), glossary().size());
    }

    void theOneStandardErrorGoalIsTheLabsOwnChoice() {
        const Step step = lessonNamed("validation").steps[3];
        const std::vector<LabAction> actions = evaluateFully(step.scene).actions;
        const auto rule = std::ranges::find(actions, "adopt-1se", &LabAction::id);
        QVERIFY(rule != actions.end());
        Scene chosen = step.scene;
        rule->edit(chosen);
        QVERIFY(chosen == step.goal()->solution);
    }

    void noStepCallsAModelBestWithoutNamingTheError() {
        static const QRegularExpression best(R"((?<![{_])\bbest\b)", QRegularExpression::CaseInsensitiveOption);
        for (const auto& [id, lesson] : builtInLessons()) {
            for (const Step& step : lesson.steps) {
                QStringList words{step.text, step.handoutText};
                if (const Question* question = step.question())
                    words << question->choices << question->explanation;
                if (const Goal* goal = step.goal())
                    words << goal->hint << goal->success;
                QCOMPARE(words.filter(best), QStringList());
            }
        }
    }

    void theChallengeRewardsABetterModel() {
        Monitor monitor;
        const Scene base = lessonNamed("challenge").steps.front().scene;
        QVERIFY(mysteryScene(base, 1).data.formula != mysteryScene(base, 2).data.formula);
        for (const int seed : {1, 2}) {
            Scene scene = mysteryScene(base, seed);
            scene.model.degree = 0;
            const ChallengeResult poor = judgeChallenge(scene, monitor);
            QCOMPARE_LT(poor.score(), 70);
            VERIFY_NEAR(fitIn(scene, poor.best).testError, poor.bestTestError, 1e-8);
            scene.model = poor.best;
            QCOMPARE_GE(judgeChallenge(scene, monitor).score(), 99);
        }
    }

    void everyPlotsHelpSuggestsSomethingAndStaysText() {
        for (const Lab& lab : labs()) {
            for (const PlotInfo& plot : lab.plots)
                VERIFY_MENTIONS(plot.help, "Try");
        }
        const QString html = withGlossaryLinks("<b> the variance");
        VERIFY_MENTIONS(html, "&lt;b&gt;");
        VERIFY_MENTIONS(html, ">variance</a>");
    }
};

FITLAB_SUITE(BuiltInLessonsTest)

} // namespace fitlab::test

#include "built_in_lessons_test.moc"
