#include "core/formats/scene_file.h"
#include "core/formats/tables/table_origin.h"
#include "core/labs/lab.h"
#include "core/plots/wording.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// Inputs and targets that are computed from a table's columns.
class ColumnFormulaTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<double>;

    const QByteArray m_people = "age,body mass (kg),price/kg,exp,2020,Größe,member,y\n"
                                "4,16,3,1,5,2,yes,1\n9,81,6,2,7,3,no,2\n16,4,9,0,8,4,yes,4\n";

    static Cells firstInputOf(const Table& table) {
        Cells values;
        for (qsizetype row = 0; row < table.rowCount(); ++row)
            values.push_back(table.cells[row * table.columnCount()]);
        return values;
    }

    Cells computed(const QString& formula) const { return firstInputOf(imported(m_people, {formula}, "y").table); }

    static Table importedAgain(const Table& table, const QStringList& inputs, const QString& target) {
        Monitor monitor;
        const TableOrigin origin = originOf(table);
        const TableFile file = readTableFile({table.name, origin.text}, origin.dialect, monitor);
        return importColumns(file, chooseColumns(file, inputs, target, origin.choice), monitor).table;
    }

private slots:
    void inputsAndTargetAreComputedAndNamed() {
        const Table table = imported("a;b;y\n1,5;2;4\n2,5;4;9\n", {"a*b", "b", "log(a)"}, "sqrt(y)").table;
        QCOMPARE(table.inputNames, (QStringList{"a*b", "b", "log(a)"}));
        QCOMPARE(table.targetName, "sqrt(y)");
        QCOMPARE(table.cells, (Cells{3, 2, std::log(1.5), 2, 10, 4, std::log(2.5), 3}));
        QCOMPARE(imported("a,y\n1,4\n2,9\n", {}, "sqrt(y)").table.cells, (Cells{1, 2, 2, 3}));
        QCOMPARE(imported("a,y\n1,4\n2,9\n", {"sqrt(y)"}).table.cells, (Cells{2, 1, 3, 2}));
    }

    void anyNameCanBeUsed() {
        for (const char* formula :
             {"sqrt(body mass (kg))", "sqrt(Body Mass)", "sqrt (`body mass (kg)`)", "\"body mass\"^0.5"})
            QCOMPARE(computed(formula), (Cells{4, 9, 2}));
        QCOMPARE(computed("2*price/kg"), (Cells{6, 12, 18}));
        QCOMPARE(computed("exp*exp(0)+exp"), (Cells{2, 4, 0}));
        QCOMPARE(computed("\"2020\"-2020"), (Cells{-2015, -2013, -2012}));
        QCOMPARE(computed("Größe² × 1e1 − age"), (Cells{36, 81, 144}));
        QCOMPARE(computed("5 < age < 10"), (Cells{0, 1, 0}));
    }

    void aColumnsOwnNameWins() {
        const QByteArray text = "a,b,a*b,y\n1,2,9,1\n2,3,16,2\n";
        QCOMPARE(firstInputOf(imported(text, {"a*b"}, "y").table), (Cells{9, 16}));
        QCOMPARE(firstInputOf(imported(text, {"sqrt(a*b)"}, "y").table), (Cells{3, 4}));
        QCOMPARE(firstInputOf(imported(text, {"a*b^2"}, "y").table), (Cells{4, 18}));
        QCOMPARE(firstInputOf(imported(text, {"2"}, "y").table), (Cells{2, 3}));
    }

    void labelsAreComparedAndDatesCountDays() {
        for (const char* formula : {"age*(member==\"yes\")", "age*(member=yes)", "age*(member != 'no')"})
            QCOMPARE(computed(formula), (Cells{4, 0, 16}));
        const QByteArray stays = "in,out,y\n2024-02-27,2024-03-01,1\n2024-05-01,2024-05-11,2\n";
        QCOMPARE(firstInputOf(imported(stays, {"out-in"}, "y").table), (Cells{3, 10}));
    }

    void rowsWithoutAValueAreLeftOutAndNamed() {
        const ImportedTable read = imported("x,y\n1,1\n0,2\n-3,3\nNA,4\n1,5\nTotal,15\n", {"log(x)"}, "y");
        QCOMPARE(read.table.cells, (Cells{0, 1, 0, 5}));
        for (const char* part : {"left out 4 of 6", "line 3 has no value for log(x), since it has x = 0",
                                 "line 5 has “NA” for x", "line 7 is a row of totals"})
            VERIFY_MENTIONS(warningsOf(read), part);
        VERIFY_REFUSED(imported("x,y\n-1,1\n-2,2\n", {"sqrt(x)"}, "y"), "no value for sqrt(x)");
    }

    void anInputMadeFromTheTargetIsPointedOut() {
        VERIFY_MENTIONS(warningsOf(imported(m_people, {"y"}, "log(y)")), "same cells as the target");
        QVERIFY(!warningsOf(imported(m_people, {"age"}, "y/age")).contains("same cells"));
    }

    void aMistakeIsNamed() {
        for (const auto& [formula, cause] : {std::pair("log(agee)", "there is no column “agee”. The columns are: age,"),
                                             {"agee", "there is no column “agee”"},
                                             {"lg(age)", "there is no function “lg”"},
                                             {"age*rnd()", "there is no function “rnd”"},
                                             {"log(age", "a closing bracket is missing"},
                                             {"age*", "not complete"},
                                             {"2*age y", "missing before “y”"},
                                             {"age*x1", "there is no column “x1”"},
                                             {"age:y", "write a product with *"},
                                             {"1+2", "uses no column"},
                                             {"age*member", "(member==\"no\")"},
                                             {"member==\"Yes\"", "no usable row has the label “Yes”"}})
            VERIFY_REFUSED(computed(formula), cause);
        VERIFY_REFUSED(imported(m_people, {"log(age)", "log(age)"}, "y"), "chosen twice");
        VERIFY_REFUSED(imported("a,b,y\n1,,2\n2,,3\n", {"a*b"}, "y"), "“b” has no values");
    }

    void aSceneKeepsTheValuesAndOnRequestTheFormulas() {
        Scene scene;
        const Table table = imported("secret,b,y\n1234,2,4\n5678,4,9\n", {"secret>2000", "b"}, "sqrt(y)").table;
        scene.data.table = std::make_shared<Table>(table);
        const QByteArray shown = sceneToJson(scene);
        QVERIFY(!shown.contains("1234"));
        for (const QByteArray& json : {shown, sceneToJson(scene, Columns::All)}) {
            const Table reopened = *sceneFromJson(json, "scene").data.table;
            QCOMPARE(reopened.cells, table.cells);
            const Table again = importedAgain(reopened, {"b^2"}, {});
            QCOMPARE(again.targetName, "sqrt(y)");
            QCOMPARE(again.cells, (Cells{4, 2, 16, 3}));
        }
    }

    void anEquationBracketsAFormula() {
        Scene scene;
        scene.data.table =
            std::make_shared<Table>(imported("a,b,y\n1,0,3\n1,1,8\n2,1,15\n2,2,24\n", {"a+b"}, "y").table);
        scene.data.testFraction = 0;
        scene.model.degree = 2;
        scene.model.scaling = Scaling::None;
        const Equation equation = evaluateFully(scene).equation;
        QCOMPARE(equation.terms[1].text, "+ 2 (a+b)");
        QCOMPARE(equation.terms[2].text, "+ 1 (a+b)²");
    }
};

FITLAB_SUITE(ColumnFormulaTest)

} // namespace fitlab::test

#include "column_formula_test.moc"
