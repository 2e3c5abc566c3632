#include "core/figure/figure_csv.h"
#include "core/figure/figure_words.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/labs/data_rows.h"
#include "core/lessons/staging.h"
#include "core/lessons/test_looks.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace fitlab::test {

/// While a task is open, its answer is nowhere in the report, and so in no plot, tooltip, table, copy, export or
/// spoken text.
class HiddenAnswersTest : public QObject {
    Q_OBJECT

    static QString wordsOf(const Equation& equation) {
        QString words = equation.start + ' ' + equation.definitions;
        for (const Equation::Term& term : equation.terms)
            words += ' ' + term.text;
        return words;
    }

    /// Where the report gives this result. The CSV has every number that a tooltip can read off a plot.
    static QStringList placesOf(const Reading& result, const Report& report) {
        QStringList places;
        const QRegularExpression written(R"((?<![\d.]))" + QRegularExpression::escape(result.text) + R"((?!\d))");
        const auto search = [&](const QString& place, const QString& words) {
            if (words.contains(written))
                places << place;
        };
        const auto isResult = [&result](double value) { return std::abs(value / result.value - 1) < 1e-7; };
        for (const Figure& figure : report.figures) {
            const QStringList around = figure.exportTitles + figure.key + figure.notes.value_or(QStringList());
            search(figure.id + " words", figure.title + ' ' + helpOn(figure) + ' ' + around.join(' '));
            // A coordinate of the data may round to the same digits, so numbers are compared in full.
            for (const QByteArray& line : figuresToCsv({figure}).split('\n')) {
                const QList<QByteArray> cells = line.split(',');
                if (std::ranges::any_of(cells.last(std::min<qsizetype>(2, cells.size())),
                                        [&](const QByteArray& cell) { return isResult(cell.toDouble()); }))
                    places << figure.id + " numbers";
            }
        }
        for (const Score& score : report.scores) {
            if (isResult(score.value) || score.text == result.text)
                places << score.label;
        }
        search("verdict", report.verdict->headline + ' ' + report.verdict->explanation);
        search("equation", wordsOf(report.equation));
        for (const LabAction& action : report.actions)
            search("button", action.label + ' ' + action.outcome);
        if (!report.advice->empty() || !report.readings.empty() || !report.extraScores.empty())
            places << "advice or readings";
        places.removeDuplicates();
        return places;
    }

    /// A count or a round number is also a tick, a degree or a cell of the data.
    static bool isDistinctive(const Reading& result) {
        return std::isfinite(result.value) && std::abs(result.value) > 1e-12 &&
               std::abs(result.value - std::round(result.value)) > 1e-9;
    }

    static QStringList leaksOf(const std::vector<Reading>& results, const Report& report) {
        QStringList leaks;
        for (const Reading& result : results) {
            for (const QString& place : isDistinctive(result) ? placesOf(result, report) : QStringList())
                leaks << result.text + " in " + place;
        }
        return leaks;
    }

    static bool namesBest(const Report& report) {
        const auto marksBest = [](const Figure& figure) {
            return std::ranges::any_of(figure.layers,
                                       [](const Layer& layer) { return seriesOf(layer).measure.namesBest; });
        };
        return std::ranges::any_of(report.figures, marksBest) ||
               std::ranges::any_of(report.scores, [](const Score& score) { return score.measure.namesBest; });
    }

    static Report openStep(const Step& step, const Scene& scene) {
        return staged(shownFor(scene), scene, stagingOf(step, false));
    }

    /// The results that prove the answer, and the scores that read “?”.
    static std::vector<Reading> answersTo(const Step& step, const Report& open) {
        const Question& question = *step.question();
        const std::vector<Reading> before = readingsOf(evaluateFully(step.scene));
        std::vector<Reading> answers;
        for (const Reading& result : readingsOf(evaluateFully(question.revealed))) {
            const bool proves = std::ranges::any_of(question.proof, [&result](const Claim& claim) {
                return std::ranges::count(claim.measures(), result.measure) > 0;
            });
            if (proves)
                answers.push_back(result);
        }
        for (const Score& score : open.scores) {
            const auto result = std::ranges::find(before, score.measure, &Reading::measure);
            if (score.text == "?" && score.measure != measures::none && result != before.end())
                answers.push_back(*result);
        }
        // A result that equals a given score cannot be told from it.
        std::erase_if(answers, [&open](const Reading& result) {
            return std::ranges::any_of(open.scores, [&result](const Score& score) {
                return score.secrecy == Score::Secrecy::Given && score.text == result.text;
            });
        });
        return answers;
    }

    static void addSteps(const std::function<bool(const Step&)>& wanted) {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("index");
        for (const auto& [id, lesson] : builtInLessons()) {
            for (int index = 0; index < std::ssize(lesson.steps); ++index) {
                if (wanted(lesson.steps[index]))
                    QTest::addRow("%s %d", qPrintable(id), index + 1) << id << index;
            }
        }
    }

    static QString shortfallAt(const QString& id, int number, const QString& settings) {
        const Step step = lessonNamed(id).steps[number - 1];
        const Scene scene = sceneWith(settings, step.scene);
        Monitor monitor;
        const Report report = evaluateFully(scene);
        return shortfallOf(step.goal()->claims, factsOf(step.scene, monitor), {scene, readingsOf(report)},
                           report.scores);
    }

private slots:
    void noQuestionShowsItsAnswer_data() {
        addSteps([](const Step& step) { return step.question() && !step.asksToExplain(); });
    }

    void noQuestionShowsItsAnswer() {
        QFETCH(QString, id);
        QFETCH(int, index);
        const Step step = lessonNamed(id).steps[index];
        const Report open = openStep(step, step.scene);
        QCOMPARE(leaksOf(answersTo(step, open), open).join(", "), "");
        QVERIFY(!namesBest(open) && open.hasHiddenResults && (!open.rows || !open.rows->editable));
        for (const Figure& figure : open.figures) {
            QVERIFY2(!figure.layers.empty() || figure.isAllText(), qPrintable(figure.id));
            const QString spoken = figureInWords(figure);
            QVERIFY2(!spoken.contains("truth:") && !spoken.contains("test:"), qPrintable(spoken));
        }
    }

    void theSearchFindsAnAnswerThatIsNotHidden() {
        const Step step = lessonNamed("by-hand").steps[1];
        Report whole = shownFor(step.scene);
        whole.readings.clear();
        const QString leaks = leaksOf({{measures::none, 0.8, "0.8"}, {measures::none, 0.72, "0.720"}}, whole).join('|');
        for (const char* place : {"0.8 in normal-equations numbers", "0.8 in equation", "0.720 in Training"})
            VERIFY_MENTIONS(leaks, place);
    }

    void noGoalNamesOrOffersItsSolution_data() {
        addSteps([](const Step& step) { return step.goal() != nullptr; });
    }

    void noGoalNamesOrOffersItsSolution() {
        QFETCH(QString, id);
        QFETCH(int, index);
        const Step step = lessonNamed(id).steps[index];
        const Report open = openStep(step, step.scene);
        QVERIFY(!namesBest(open) && open.advice->empty());
        Monitor monitor;
        const Facts start = factsOf(step.scene, monitor);
        for (const LabAction& action : open.actions)
            QVERIFY2(!action.edit ||
                         !allHold(step.goal()->claims, start, factsOf(edited(step.scene, action.edit), monitor)),
                     qPrintable(action.id));
        // A wrong try can be told what is wrong, by a score or a control that is in sight.
        VERIFY_MENTIONS(shortfallOf(step.goal()->claims, start, start, open.scores), "” is ");
    }

    void aQuestionForANumberShowsNoResultOfAnyLab() {
        for (const Lab& lab : labs()) {
            const Scene scene = sceneWith("model.degree=2 data.noise=0.23 lab=" + lab.id);
            const Report whole = shownFor(scene);
            const Report open = staged(whole, scene, {.hidden = HiddenParts::OutcomeAndScores});
            QCOMPARE(lab.id + leaksOf(readingsOf(whole), open).join(", "), lab.id);
        }
    }

    void theTableOfRowsKeepsTheTestRowsHidden() {
        const Scene scene = exampleScene("cars");
        const Report whole = shownFor(scene);
        const Report open = staged(whole, scene, {.hidden = HiddenParts::Outcome});
        QVERIFY(whole.rows->editable && !open.rows->editable && std::ranges::count(whole.rows->heldOut, true) > 0);
        for (qsizetype row = 0; row < std::ssize(whole.rows->heldOut); ++row)
            QCOMPARE(std::isnan(open.rows->cell(row, 1)), bool{whole.rows->heldOut[row]});
    }

    void aStepShowsOnlyTheResultsThatItLists() {
        const auto shownIn = [](const QString& id, int number, bool revealed) {
            const Step step = lessonNamed(id).steps[number - 1];
            const Scene scene = revealed ? step.question()->revealed : step.scene;
            const Report report = staged(shownFor(scene), scene, stagingOf(step, revealed));
            QString words = report.verdict->explanation;
            for (const Score& score : report.scores)
                words += score.label;
            for (const Figure& figure : report.figures)
                words += figureInWords(figure);
            return words;
        };
        for (const int number : {1, 2})
            QVERIFY(!shownIn("overfitting", number, false).contains("test", Qt::CaseInsensitive));
        QVERIFY(!shownIn("overfitting", 4, true).contains("floor"));
        VERIFY_MENTIONS(shownIn("overfitting", 5, false), "noise floor");
        QVERIFY(!shownIn("more-data", 1, false).contains("training: a curve"));
        const QString oneLook = shownIn("validation", 8, true);
        QVERIFY2(oneLook.contains("Test MSE, degree 2") && !oneLook.contains("test: "), qPrintable(oneLook));
        VERIFY_MENTIONS(shownIn("validation", 9, false), "Training error");
    }

    void theLessonOnValidationAllowsNoLookOfTheStudentsOwn() {
        for (const Step& step : lessonNamed("validation").steps) {
            if (!step.scores)
                continue;
            const Scene sealed = sceneWith("cv.test_revealed=false", step.scene);
            const auto change = [&](const QString& setting) {
                requireNoForbiddenLook(step, sealed, edited(sealed, [&](Scene& to) { to = sceneWith(setting, to); }));
            };
            change("model.degree=3");
            VERIFY_REFUSED(change("cv.test_revealed=true"), "cannot reveal");
            VERIFY_REFUSED(change("lab=fit"), "Another lab");
        }
    }

    void aWrongTryIsToldWhatItLacksAndNotTheSolution() {
        QCOMPARE(shortfallAt("validation", 4, "model.degree=4"), "“Degree d” is 4, which is too high.");
        QCOMPARE(shortfallAt("validation", 3, "model.degree=1"), "“Degree d” is 1, which is too low.");
        QCOMPARE(shortfallAt("validation", 3, "model.degree=2"), "");
        QCOMPARE(shortfallAt("overfitting", 2, "model.degree=0"),
                 "“Training error (MSE)” is 0.426, and must be below 0.06.");
        QCOMPARE(shortfallAt("overfitting", 6, "model.degree=2"), "“Degree d” is 2, and must be 14.");
        VERIFY_MENTIONS(shortfallAt("luck", 3, "coins.candidates=3"), "must be at least 64%.");
        VERIFY_MENTIONS(shortfallAt("overfitting", 2, "seed=3"), "new data");
        const Facts facts{{}, {{measures::testError, 3, "3"}}};
        const std::vector scores{scoreOf("Test", 3, Role::Test, measures::testError)};
        QCOMPARE(Claim("1 >= 2 * test_error").shortfall(facts, facts, scores), "“Test” is 3, and must be at most 0.5.");
        QCOMPARE(shortfallOf({Claim("bias2 < 1")}, facts, facts, scores), "This does not reach the goal.");
    }

    void aLockedXIsKeptToTheLastDigit() {
        Scene scene;
        const Report report = staged(shownFor(scene), scene, {.locksX = true});
        const Figure& figure = figureIn(report, "fit");
        const auto& points = layerIn<Points>(figure, "training");
        QVERIFY(!figure.click && !points.remove && !report.rows->editable);
        points.move(scene, {1, 0.3, 0.5});
        QVERIFY(scene.data.points->cells[2] == points.x[1] && scene.data.points->cells[3] == 0.5);
    }
};

FITLAB_SUITE(HiddenAnswersTest)

} // namespace fitlab::test

#include "hidden_answers_test.moc"
