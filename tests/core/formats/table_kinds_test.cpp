#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/tables/cell_time.h"
#include "core/formats/tables/table_origin.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QDate>

namespace fitlab::test {

/// Labels, times, codes for missing values, and headers and rows of other shapes.
class TableKindsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<double>;

    const QByteArray m_shops = "owner;day;region;size;sales\nAda;5 Jan 2024;West;1,5;10\nBo;7 Jan 2024;East;2;-999\n"
                               "Cy;8 Jan 2024;North;3;14\nDi;9 Jan 2024;West;4;15\nEd;9 Jan 2024;East;5;19\n";

    static Table importedAgain(const Table& table, const QStringList& inputs, const QString& target) {
        Monitor monitor;
        const TableOrigin origin = originOf(table);
        const TableFile file = readTableFile({table.name, origin.text}, origin.dialect, monitor);
        return importColumns(file, chooseColumns(file, inputs, target, origin.choice), monitor).table;
    }

private slots:
    void labelsBecomeInputsOfZeroAndOne() {
        const Table table = imported(m_shops, {"region", "size"}, "sales").table;
        QCOMPARE(table.inputNames, (QStringList{"region=North", "region=West", "size"}));
        QCOMPARE(table.cells, (Cells{0, 1, 1.5, 10, 0, 0, 2, -999, 1, 0, 3, 14, 0, 1, 4, 15, 0, 0, 5, 19}));
        QCOMPARE(imported("x,y\na,NA\nb,1\nc,2\nb,3\nc,4\n").table.inputNames, QStringList{"x=c"});
        VERIFY_MENTIONS(warningsOf(imported("x,y\nYes,1\nyes,2\nNo,3\nNo,4\nYes,5\n")), "both “Yes” and “yes”");
        VERIFY_MENTIONS(warningsOf(imported("x,y\nYse,1\n" + QByteArray("Yes,2\nNo,3\n").repeated(9))),
                        "only one row has “Yse”");
    }

    void labelsThatSayNothingAreRefused() {
        VERIFY_REFUSED(imported(m_shops, {"owner"}, "sales"), "a different label on nearly every row");
        VERIFY_REFUSED(imported("x,y\na,1\na,2\na,3\n"), "the same label");
        QByteArray names = "x,y\n";
        QByteArray towns = names;
        for (int row = 0; row < 1000; ++row) {
            names += "name " + QByteArray::number(row) + ",1\n";
            towns += "town " + QByteArray::number(row / 4) + ",1\n";
        }
        VERIFY_REFUSED(imported(names), "nearly every row");
        VERIFY_REFUSED(imported(towns), "limit of 200");
    }

    void aTypingErrorLeavesNumbersAsNumbers() {
        const ImportedTable read = imported("x,y\n8,1\n9,2\n1O,3\n11,4\n");
        QCOMPARE(read.table.cells, (Cells{8, 1, 9, 2, 11, 4}));
        VERIFY_MENTIONS(warningsOf(read), "line 4 has “1O” for x");
    }

    void yearsMayNameColumns() {
        for (const QByteArray above : {"", "Sales,,\n", "Source:,Census,\n\n"}) {
            const ImportedTable read = imported(above + "region,2019,2020\nNorth,4,5\nSouth,6,7.5\n", {"2019"}, "2020");
            QCOMPARE(read.table.cells, (Cells{4, 5, 6, 7.5}));
            QCOMPARE(warningsOf(read), QString());
        }
        QCOMPARE(cellsOf("1990,1995\n1991,1998\n1992,2001\n").size(), 6U);
        QCOMPARE(cellsOf("price,rent\n2000,1900\n35,40\n7,8\n").size(), 6U);
    }

    void repeatedNamesTakeTheirGroups() {
        for (const QByteArray header :
             {",Dry,Dry,Wet,Wet\nrun,speed,gap,speed,gap\n", "run,Dry,,Wet,\n,speed,gap,speed,gap\n",
              "Trials\n\n,Dry,,Wet\nrun,speed,gap,speed,gap\n"}) {
            const ImportedTable read = imported(header + "1,2,3,4,5\n6,7,8,9,10\n", {"run", "Dry gap"}, "Wet speed");
            QCOMPARE(read.table.cells, (Cells{1, 3, 4, 6, 8, 9}));
            QCOMPARE(warningsOf(read), QString());
        }
        QCOMPARE(
            imported("Men,,Women,\n2019,2020,2019,2020\n1,2,3,4\n5,6,7,8\n", {"Men 2020"}, "Women 2019").table.cells,
            (Cells{2, 3, 6, 7}));
    }

    void pointsAsTextbooksPrintThem() {
        for (const QByteArray text :
             {"(0, 1)\n(1, -3.5)\n(2, 2)\n", "(0,1), (1,−3.5) and (2,2).", "{(0; 1), (1; -3,5), (2; 2)}",
              "Exercise:\n(x, y)\n(0, 1),\n(1, -3.5),\n(2, 2)\n", "[[0, 1], [1, -3.5], [2, 2]]",
              "x,0,1,2\ny,1,-3.5,2\n", "Table\nx\t0\t1\t2\ny\t1\t-3,5\t2\n", "A(0, 1)\nB(1, -3.5)\nC(2, 2)",
              "|x|0|1|2|\n|-|-|-|-|\n|y|1|-3.5|2|", "x 0 1 2\ny 1 -3.5 2", "x: 0, 1, 2\ny: 1, -3.5, 2\n",
              "x = [0, 1, 2]\ny = [1, -3.5, 2]\n"}) {
            const ImportedTable read = imported(text, {"x"}, "y");
            QVERIFY2(read.table.cells == (Cells{0, 1, 1, -3.5, 2, 2}) && read.notes.empty(), text);
        }
        QCOMPARE(cellsOf("year,2019,2020,2021\nsales,4,5,7\n"), (Cells{2019, 4, 2020, 5, 2021, 7}));
        VERIFY_MENTIONS(warningsOf(imported("x,0,1,2,3\ny,1,,2,5\n")), "runs across");
        QCOMPARE(cellsOf("x,y\n(5),(6)\n(7),(8)\n"), (Cells{-5, -6, -7, -8}));
    }

    void readsClockTimes() {
        const std::vector<std::pair<const char*, double>> cases{
            {"9:30", 9.5},         {"09:30:36", 9.51}, {"1:00 PM", 13}, {"12:15 am", 0.25},
            {"12:00\u202FPM", 12}, {"7 p.m.", 19},     {"26:45", 26.75}};
        for (const auto& [cell, hours] : cases)
            QCOMPARE(hoursInCell(cell), hours);
        for (const char* cell : {"9:60", "13:00 PM", "1:2", "930", "5 A"})
            QVERIFY2(!hoursInCell(cell), cell);
        QCOMPARE(imported("at,y\n9:30,1\n1:00 PM,2\n").table.inputNames.front(), "at (hours)");
    }

    void readsDatesInWords() {
        const auto dayOf = [](const char* cell) { return dateInCell(cell, DateOrder::DayFirst); };
        const auto fifth = static_cast<double>(QDate(1970, 1, 1).daysTo({2024, 1, 5}));
        for (const char* cell :
             {"05-Jan-24", "5 January 2024", "Jan 5, 2024", "Fri, 5th Jan. 2024", "05JAN2024", "2024-Jan-05"})
            QVERIFY2(dayOf(cell) == fifth, cell);
        for (const char* cell : {"Jan 2024", "January, 2024", "2024 Jan", "Jan-24"})
            QVERIFY2(dayOf(cell) == fifth - 4, cell);
        QCOMPARE(dayOf("5 Jan 2024 6:00 pm"), fifth + 0.75);
        QCOMPARE(dayOf("02-Jan-70"), 1);
        for (const char* cell : {"30-Feb-24", "May 24", "Mayor 2024", "January"})
            QVERIFY2(!dayOf(cell), cell);
        VERIFY_MENTIONS(warningsOf(imported("x,y\nJan-24,1\nFeb-24,2\n")), "read as the year");
        QCOMPARE(cellsOf("x,y\n1/5/24,1\n1/26/24,2\n"), (Cells{0, 1, 21, 2}));
    }

    void aCodeForMissingIsNoticedAndCanBeLeftOut() {
        VERIFY_MENTIONS(warningsOf(imported(m_shops, {"size"}, "sales")), "line 3 has -999 for sales");
        const QByteArray text = "x,y\n1,2\n2,-999.0\n3,9999\n4,none\n5,3\n";
        VERIFY_MENTIONS(warningsOf(imported(text)), "--missing=-999 --missing=9999");
        const ImportedTable read = imported(text, {}, {}, {.missing = {"−999", "9999", "None"}});
        QCOMPARE(read.table.cells, (Cells{1, 2, 5, 3}));
        QVERIFY(read.notes.findings.empty());
        VERIFY_MENTIONS(warningsOf(read), "line 3 has “-999.0” for y, which stands for a missing value");
        QCOMPARE(warningsOf(imported("x,y\n1,450\n2,999\n3,720\n99,610\n70,300\n")), QString());
    }

    void otherColumnsCanBeChosenAfterSaving() {
        Scene scene;
        scene.data.table =
            std::make_shared<Table>(imported(m_shops, {"region", "day"}, "sales", {.missing = {"-999"}}).table);
        const Table opened = *sceneFromJson(sceneToJson(scene, Columns::All), "scene").data.table;
        QVERIFY(withoutOrigin(opened) == withoutOrigin(*scene.data.table));
        QVERIFY(*opened.origin == *scene.data.table->origin);
        QCOMPARE(importedAgain(opened, {"size"}, {}).cells, (Cells{1.5, 10, 3, 14, 4, 15, 5, 19}));
        QCOMPARE(importedAgain(opened, {}, "day").inputNames, (QStringList{"region=North", "region=West"}));
        QVERIFY(!sceneToJson(scene).contains("Ada"));
        QCOMPARE(importedAgain(withoutOrigin(opened), {}, {}).cells, opened.cells);
    }

    /// The file stands for those that users have saved, so it is never written again.
    void aSavedSceneKeepsItsLabelsTimesAndColumns() {
        const QByteArray json = readFile(FITLAB_SOURCE_DIR "/tests/data/format-1/labels-and-dates.fitlab");
        const Table table = *sceneFromJson(json, "scene").data.table;
        QVERIFY(table.labelledInputs == (std::vector<LabelledInput>{{"region", {"East", "North", "West"}, 0}}));
        QVERIFY(table.timelines.at(2) == (Timeline{"day", Timeline::Unit::Days, 19'727}));
        QCOMPARE(importedAgain(table, {"size"}, {}).cells, (Cells{1.5, 10, 3, 14, 4, 15, 5, 19}));
        VERIFY_REFUSED(sceneFromJson(QByteArray(json).replace("\"first\": 0", "\"first\": 2"), "scene"),
                       "labelled_inputs");
        VERIFY_REFUSED(sceneFromJson(QByteArray(json).replace("\"days\"", "\"weeks\""), "scene"), "times.unit");
    }
};

FITLAB_SUITE(TableKindsTest)

} // namespace fitlab::test

#include "table_kinds_test.moc"
