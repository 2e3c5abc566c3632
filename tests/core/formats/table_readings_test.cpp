#include "core/formats/scene_file.h"
#include "core/formats/tables/table_origin.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QDate>

namespace fitlab::test {

/// Tables with more than one reading: each is read rightly, or a message names the cell and the choice.
class TableReadingsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<double>;

    static Dialect declaring(const QString& text) { return {.columns = {columnDeclaredBy(text)}}; }

    /// These cells as x, with the row's number as y.
    static QByteArray tableOf(const QByteArrayList& cells) {
        QByteArray text = "x,y\n";
        for (qsizetype row = 0; row < cells.size(); ++row)
            text += '"' + cells[row] + "\"," + QByteArray::number(row) + '\n';
        return text;
    }

    static Cells inputsOf(const QByteArrayList& cells, const Dialect& dialect = {}) {
        const Cells both = cellsOf(tableOf(cells), dialect);
        Cells inputs;
        for (std::size_t at = 0; at < both.size(); at += 2)
            inputs.push_back(both[at]);
        return inputs;
    }

    static QString saidOf(const QByteArrayList& cells, const Dialect& dialect = {}) {
        return warningsOf(imported(tableOf(cells), {}, {}, dialect));
    }

    const QByteArray m_north = "A,1,12\nB,2,14\nC,3,16\n";
    const QByteArray m_south = "D,4,18\nE,5,20\nF,6,22\n";
    const Cells m_line{1, 12, 2, 14, 3, 16, 4, 18, 5, 20, 6, 22};

private slots:
    void onlyChosenNumbersDecideTheMark() {
        const QByteArray rents = "size,rent,ticked\n30,900,\"2,4\"\n40,\"1,200\",\"1,3\"\n55,\"1,650\",1\n";
        VERIFY_REFUSED(imported(rents, {"size"}, "rent"), "line 3 has “1,200” for rent");
        VERIFY_REFUSED(imported(rents, {"ticked"}, "rent", declaring("ticked=labels")), "“1,200”");
        QCOMPARE(cellsOf("x;y\n0,5;1,234\n1,5;2,125\n"), (Cells{0.5, 1.234, 1.5, 2.125}));
    }

    void oneTypingErrorDecidesNoMark() {
        for (const QByteArray typo : {"27,00", "2.5", "0.5"})
            VERIFY_REFUSED(inputsOf({"1,200", "900", typo, "1,650"}), "“1,200”");
        VERIFY_REFUSED(inputsOf({"1.234", "2.345", "0,5"}), "“1.234”");
        VERIFY_REFUSED(inputsOf(QByteArrayList(100, "1,200") << "27,00" << "1,65"), "--decimal");
        QCOMPARE(inputsOf({"1,200", "27,00"}, {.decimal = DecimalMark::Point}), Cells{1200});
        QCOMPARE(inputsOf({"1,234", "2,5", "3,75"}), (Cells{1.234, 2.5, 3.75}));
        QCOMPARE(inputsOf({"1.234", "2.5"}), (Cells{1.234, 2.5}));
    }

    void codesAreNoticed() {
        for (const QByteArray code : {"888888", "9998", "777", "-9", "99999999990", "55555"})
            VERIFY_MENTIONS(saidOf({"21", "30", code, "44", "988888"}), "--missing=" + code);
        QCOMPARE(saidOf({"5400", "8888", "7797", "6100"}), QString());
    }

    void summariesAreLeftOut() {
        const QByteArray all = m_north + m_south;
        for (const QByteArray& rows :
             {all + "Mean,3.5,17\nSD,1.87,3.74\n", all + "Min,1,12\nMax,6,22\nAverage,3.5,17\n",
              all + "Standard deviation,1.9,3.7\n", all + "Mean (all),3.5,17\nSD (all),1.9,3.7\nHighest,6,22\n",
              all + "Minimum:,1,12\nMaximum:,6,22\n", all + "Class average,3.5,17\nStd. dev.,1.9,3.7\n",
              m_north + "North Total,6,42\n" + m_south + "South Total,15,60\nGrand Total,21,102\n",
              m_north + "Total for 2023,6,42\n" + m_south + "Total for 2024,15,60\n",
              m_north + "Mean,2,14\nSD,1,2\n" + m_south + "Mean,5,20\nSD,1,2\n"}) {
            const ImportedTable read = imported("name,x,y\n" + rows, {"x"}, "y");
            QVERIFY2(read.table.cells == m_line && read.notes.findings.empty(), rows);
            VERIFY_MENTIONS(warningsOf(read), "is a row of totals or statistics");
        }
    }

    void aSummarysLabelMayStandInAnyColumn() {
        for (const QByteArray rows :
             {"N,a,1,12\nN,b,2,14\nN,Total,3,26\nS,c,3,16\nS,Total,3,16\n",
              "N,a,1,12\nN,b,2,14\nS,c,3,16\nS,Min,1,12\nS,Max,3,16\n", ",a,1,12\n,b,2,14\n,Max,3,16\n,Total,6,42\n"})
            QCOMPARE(imported("region,name,x,y\n" + rows, {"x"}, "y").table.cells, (Cells{1, 12, 2, 14, 3, 16}));
    }

    void namesAndCategoriesAreNotSummaries() {
        const auto read = [](const QByteArray& rows) { return imported("name,x,y\n" + rows, {"x"}, "y"); };
        QCOMPARE(warningsOf(read(m_north + "SD,4,18\nE,5,20\nMax,6,22\n")), QString());
        const ImportedTable films = read(m_north + "Total Recall,4,18\nE,5,20\nF,6,22\n");
        QCOMPARE(films.table.cells, m_line);
        VERIFY_MENTIONS(warningsOf(films), "line 5 is labelled “Total Recall”, but is read as data");
        VERIFY_MENTIONS(warningsOf(read(m_north + "Mean,2,14\nSkewness,0,0\n")), "the rows below “Mean” on line 5");
        QCOMPARE(warningsOf(imported("x,y\nPoor,1\nGood,3\nAverage,2\nPoor,1\nGood,4\nAverage,3\n")), QString());
    }

    void aShortHeaderLacksOnlyTheNameOfRowNames() {
        for (const QByteArray text :
             {"x,y\n1,3,7\n2,5,11\n", "x y\n2 3 7\n1 5 11\n", "x,y\nFiat 128,3,7\nVolvo,5,11\n"}) {
            QCOMPARE(cellsOf(text), (Cells{3, 7, 5, 11}));
            VERIFY_MENTIONS(warningsOf(imported(text)), "line 1 is one name short");
        }
        for (const QByteArray text : {"\"x\",\"y\"\n\"17\",3,7\n\"4\",5,11\n", ",x,y\n17,3,7\n4,5,11\n"}) {
            QCOMPARE(cellsOf(text), (Cells{3, 7, 5, 11}));
            QCOMPARE(warningsOf(imported(text)), QString());
        }
        for (const QByteArray text :
             {"x\ty\n0\t3\t7\n10\t5\t11\n20\t8\t17\n", "\"x\",\"y\"\n\"0\",\"3\",\"7\"\n\"10\",\"5\",\"11\"\n"})
            VERIFY_REFUSED(imported(text), "line 1 names 2 columns, but line 2 has 3 cells");
    }

    void aNameKeepsItsNumberSign() {
        for (const QByteArray above : {"", "Survey\n"})
            QCOMPARE(imported(above + "# of hours,grade\n1,2\n3,4\n").table.inputNames, QStringList{"# of hours"});
        QCOMPARE(imported("# rooms;rent\n1;2\n3;4\n", {"rooms"}).table.inputNames, QStringList{"# rooms"});
        QCOMPARE(imported("# x,y\n1.0e+00,2.0e+00\n").table.inputNames, QStringList{"x"});
    }

    void minutesAreToldFromHours() {
        const QByteArrayList race{"25:00", "50:30", "1:15:00"};
        VERIFY_REFUSED(inputsOf(race), "line 2 has “25:00” for x, and line 4 has “1:15:00”");
        VERIFY_REFUSED(inputsOf(race), "--column x=hours or --column x=minutes");
        QCOMPARE(inputsOf(race, declaring("x=minutes")), (Cells{25, 50.5, 75}));
        QCOMPARE(inputsOf(race, declaring("1=hours")), (Cells{25, 50.5, 1.25}));
        QCOMPARE(inputsOf({"01:02.25", "00:59,25", "02:00"}), (Cells{1.0375, 0.9875, 2}));
        QCOMPARE(imported(tableOf({"01:02.25"})).table.inputNames, QStringList{"x (minutes)"});
        VERIFY_MENTIONS(saidOf({"3:45", "4:10"}), "--column x=minutes");
        QCOMPARE(saidOf({"3:45", "4:10"}, declaring("x=hours")), QString());
    }

    void aNightRunsOnPastMidnight() {
        const QByteArrayList night{"22:00", "23:30", "0:00", "2:00"};
        QCOMPARE(inputsOf(night), (Cells{22, 23.5, 24, 26}));
        VERIFY_MENTIONS(saidOf(night), "line 4 has “0:00” for x, where the times are read as passing midnight");
        QCOMPARE(inputsOf(night, declaring("x=hours")), (Cells{22, 23.5, 0, 2}));
        QCOMPARE(inputsOf({"2 AM", "12 AM", "10 PM"}), (Cells{26, 24, 22}));
        const QByteArrayList bedtimes{"0:15", "22:30", "1:00", "23:00"};
        VERIFY_MENTIONS(saidOf(bedtimes), "--column x=overnight");
        QCOMPARE(inputsOf(bedtimes, declaring("x=overnight")), (Cells{24.25, 22.5, 25, 23}));
    }

    void seasonsAreNotMonths() {
        const QByteArrayList seasons{"2010-11", "2011-12", "2012/13", "2013–2014"};
        VERIFY_REFUSED(inputsOf(seasons), "line 2 has “2010-11” for x, which may be a season");
        QCOMPARE(inputsOf(seasons, declaring("x=number")), (Cells{2010, 2011, 2012, 2013}));
        QCOMPARE(inputsOf({"2000-01", "2000-02", "2000-03"}), (Cells{0, 31, 60}));
        QCOMPARE(inputsOf({"2000-01", "2001-02"}, declaring("x=date")), (Cells{0, 397}));
    }

    void yearsOfTwoDigitsStayTogether() {
        const auto yearsOf = [](const QByteArrayList& cells) {
            Cells years = inputsOf(cells);
            std::ranges::transform(years, years.begin(), [](double year) { return std::floor(year); });
            return years;
        };
        QCOMPARE(yearsOf({"15/06/48", "15/06/52"}), (Cells{1948, 1952}));
        QCOMPARE(yearsOf({"15-Jun-35", "15-Jun-70", "15-Jun-99"}), (Cells{1935, 1970, 1999}));
        QCOMPARE(yearsOf({"15/06/95", "15/06/15", "15/06/35"}), (Cells{1995, 2015, 2035}));
        QCOMPARE(yearsOf({"15/06/55", "15/06/10", "15/06/24"}), (Cells{1955, 2010, 2024}));
        VERIFY_MENTIONS(saidOf({"15-Jun-41", "15-Jun-45"}), "from 1950 to 2049");
    }

    void datesInTwoStylesAreNotMerged() {
        const QByteArrayList dates{"2025-12-04", "13/04/2025"};
        VERIFY_REFUSED(inputsOf(dates), "line 2 has “2025-12-04” for x, but line 3 has “13/04/2025”");
        QCOMPARE(inputsOf(dates, declaring("x=date")), (Cells{235, 0}));
    }

    void moreFormsOfDates() {
        for (const char* cell : {"2019Q3", "2019-q3", "2019 Q3", "Q3 2019", "Q3/2019", "3Q2019"})
            QVERIFY2(dateInCell(cell, DateOrder::DayFirst) == QDate(1970, 1, 1).daysTo({2019, 7, 1}), cell);
        QCOMPARE(inputsOf({"2019Q1", "2019Q2"}), (Cells{0, 90}));
        QCOMPARE(imported("shop,2019Q1,2019Q2\na,1,2\nb,3,4\n", {"2019Q1"}, "2019Q2").table.cells, (Cells{1, 2, 3, 4}));
        QCOMPARE(inputsOf({"10.03.25", "17.03.25"}), (Cells{0, 7}));
        VERIFY_REFUSED(inputsOf({"25-03-10", "25-03-17"}), "ymd");
        QCOMPARE(inputsOf({"25-03-10", "25-03-17"}, {.dateOrder = DateOrder::YearFirst}), (Cells{0, 7}));
        QCOMPARE(inputsOf({"20240228", "20240301"}, declaring("x=date")), (Cells{0, 2}));
        VERIFY_REFUSED(inputsOf({"3 Mai 2024", "4 Okt 2024"}), "not numbers, dates or times");
    }

    void signsOfNoValueAreNotLabels() {
        for (const QByteArray cell : {".", "Err:502", "#SPILL!", "#CALC!", "#WERT!", "#NV", "#¡DIV/0!", "#####"})
            QCOMPARE(imported("x,y\n1,a\n2,b\n3," + cell + '\n').table.labels, (QStringList{"a", "b"}));
        QCOMPARE(imported("x,y\n1,#1\n2,#FFF\n").table.labels, (QStringList{"#1", "#FFF"}));
        VERIFY_MENTIONS(warningsOf(imported("x,y\n1,a\n2,b\n3,-\n")), "--missing=-");
    }

    void declaredLabelsKeepEveryCell() {
        const QByteArrayList regions{"EU", "NA", "", "AP", "EU", "NA", "AP", "none"};
        VERIFY_MENTIONS(saidOf(regions), "If it is a label, give --column x=labels");
        Dialect dialect = declaring("X=labels");
        dialect.missing = {"none"};
        const Table table = imported(tableOf(regions), {}, {}, dialect).table;
        QCOMPARE(table.inputNames, (QStringList{"x=EU", "x=NA"}));
        QCOMPARE(table.rowCount(), 6);
    }

    void numbersAsLabelsSortByValueAfterTheBase() {
        const QByteArray text = tableOf({"10", "2", "9", "-1"});
        QCOMPARE(imported(text, {}, {}, declaring("x=labels")).table.inputNames, (QStringList{"x=2", "x=9", "x=10"}));
        const Table table = imported(text, {}, {}, declaring("x=labels:9")).table;
        QCOMPARE(table.inputNames, (QStringList{"x=-1", "x=2", "x=10"}));
        QCOMPARE(table.cells, (Cells{0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 2, 1, 0, 0, 3}));
        QCOMPARE(imported(text, {}, "x", declaring("x=labels")).table.labels, (QStringList{"-1", "2", "9", "10"}));
        VERIFY_REFUSED(imported(text, {}, {}, declaring("x=labels:7")), "The labels are: -1, 2, 9, 10");
    }

    void aDeclarationIsChecked() {
        QVERIFY(columnDeclaredBy("a=b=labels:c=d:e") == (ColumnDeclaration{"a=b", ColumnKind::Labels, "c=d:e"}));
        for (const char* text : {"x", "x=text", "=number", "x=number:2", "x=labels:"})
            VERIFY_REFUSED(columnDeclaredBy(text), "NAME=KIND");
        VERIFY_REFUSED(inputsOf({"1"}, declaring("z=number")), "there is no column “z”");
        QCOMPARE(inputsOf({"1", "absent", "ill", "ill", "2"}, declaring("x=number")), (Cells{1, 2}));
    }

    void kindsSurviveInAScene() {
        const Dialect dialect{.columns = {columnDeclaredBy("cards=labels:2"), columnDeclaredBy("lap=minutes")}};
        Scene scene;
        scene.data.table =
            std::make_shared<Table>(imported("cards,lap\n1,3:30\n2,4:15\n10,5:00\nNA,6:00\n", {}, {}, dialect).table);
        for (const Columns columns : {Columns::All, Columns::InUse}) {
            const Table opened = *sceneFromJson(sceneToJson(scene, columns), "scene").data.table;
            const TableOrigin origin = originOf(opened);
            const Table again = imported(origin.text, {}, {}, origin.dialect).table;
            QCOMPARE(again.inputNames, (QStringList{"cards=1", "cards=10", "cards=NA"}));
            QCOMPARE(again.cells, scene.data.table->cells);
        }
    }

    void aCodePageIsDetectedAndNamed() {
        const ImportedTable read = imported("Gr\xF6\xDF"
                                            "e;T (\xB0"
                                            "C)\r\n1;2\r\n3;4\r\n");
        QCOMPARE(read.table.inputNames.front() + '|' + read.table.targetName, "Größe|T (°C)");
        VERIFY_MENTIONS(warningsOf(read), "which gives “Größe”");
        const QByteArray late = "x,y\n" + QByteArray("1,rot\n").repeated(30'000) + "2,gr\xFCn\n";
        QCOMPARE(imported(late).table.labels, (QStringList{"grün", "rot"}));
        const ImportedTable unicode = imported("x,µm\n1,2\n");
        QVERIFY(unicode.table.targetName == "µm" && unicode.notes.empty());
    }
};

FITLAB_SUITE(TableReadingsTest)

} // namespace fitlab::test

#include "table_readings_test.moc"
