#include "core/formats/files.h"
#include "core/support/number_text.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace fitlab::test {

class WorkbookTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<double>;

    static QByteArray sample(const QString& name) { return readFile(FITLAB_SOURCE_DIR "/tests/data/" + name); }

    static QByteArray xlsxRow(const QByteArray& x, const QByteArray& y, int style = 0) {
        return "<row><c s='" + QByteArray::number(style) + "'><v>" + x + "</v></c><c><v>" + y + "</v></c></row>";
    }

    static QByteArray odsRow(const QByteArray& x, const QByteArray& y) {
        const QByteArray cell = "<table-cell value-type='float' value='";
        return "<table-row>" + cell + x + "'/>" + cell + y + "'/></table-row>";
    }

    const QByteArray m_xlsxNames = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>";
    const QByteArray m_odsNames =
        "<table-row><table-cell><p>x</p></table-cell><table-cell><p>y</p></table-cell></table-row>";

private slots:
    /// openpyxl and odfpy wrote these. Each has a sheet of notes, and then two with a title in A1 and a table from B3.
    void choosesTheSheet() {
        for (const QString name : {"trials.xlsx", "trials.ods"}) {
            const QByteArray book = sample(name);
            const ImportedTable dry = imported(book);
            QCOMPARE(dry.table.name, "data.csv, sheet Dry");
            QCOMPARE(dry.table.cells, (Cells{4, 2.125, 7, 13.5, 10, 34.5}));
            VERIFY_MENTIONS(warningsOf(dry), "line 6 has no value for distance");
            for (const QString sheet : {"wet", "3"}) {
                const Table wet = imported(book, {"day", "start"}, "distance", {.sheet = sheet}).table;
                QCOMPARE(wet.inputNames, (QStringList{"day (days since 2024-02-28)", "start (hours)"}));
                QCOMPARE(wet.cells, (Cells{0, 9.5, 4.25, 2, 13, 27}));
            }
            VERIFY_REFUSED(imported(book, {}, {}, {.sheet = "4"}), "Notes, Dry, Wet");
        }
        VERIFY_REFUSED(imported("x,y\n1,2\n", {}, {}, {.sheet = "1"}), "only to a workbook");
    }

    void readsWhatXlsxCellsHold() {
        const ImportedTable read = imported(xlsxOf(sample("sheet-rows/xlsx.xml")));
        QCOMPARE(read.table.inputNames.front() + read.table.targetName, "xy & z");
        QCOMPARE(read.table.cells, (Cells{1.234, 2.468, 3, -1e-3}));
        VERIFY_MENTIONS(warningsOf(read), "line 5 has “#DIV/0!”");
        VERIFY_MENTIONS(warningsOf(read), "line 6 has “#N/A: a formula that has no saved value”");
    }

    void aNumbersFormatMakesItADate() {
        const auto book = [this](const QByteArray& first, const QByteArray& second, int style,
                                 const QByteArray& settings = {}) {
            return imported(xlsxOf(m_xlsxNames + xlsxRow(first, "1", style) + xlsxRow(second, "2", style), settings))
                .table;
        };
        QCOMPARE(book("45292", "45323", 1).inputNames.front(), "x (days since 2024-01-01)");
        QCOMPARE(book("0", "1", 1, "<workbookPr date1904='1'/>").inputNames.front(), "x (days since 1904-01-01)");
        QCOMPARE(book("59", "61", 1).cells, (Cells{0, 1, 1, 2}));
        QCOMPARE(book("0.39583333333333331", "0.5", 2).cells, (Cells{9.5, 1, 12, 2}));
        QCOMPARE(book("45292.25", "45293", 3).cells, (Cells{0.25, 1, 1, 2}));
        QCOMPARE(book("45292", "3", 4).cells, (Cells{45292, 1, 3, 2}));
    }

    void readsWhatOdsCellsHold() {
        const ImportedTable read = imported(odsOf(sample("sheet-rows/ods.xml")), {"x", "ok"}, "y z");
        QCOMPARE(read.table.inputNames, (QStringList{"x", "ok=TRUE"}));
        QCOMPARE(read.table.cells, (Cells{2, 1, 2, 2, 1, 2, 2, 1, 2, 0.25, 0, 7.5}));
        VERIFY_MENTIONS(warningsOf(read), "line 6 has “#DIV/0!”");
    }

    void theSheetThatWasOpenIsReadAndNamed() {
        const auto xlsx = [](const QByteArray& open) {
            std::map<QByteArray, QByteArray> parts{
                {"_rels/.rels", "<r><r Type='/officeDocument' Target='/Book/Main.xml'/></r>"},
                {"book/main.xml", "<w><workbookView activeTab='" + open +
                                      "'/><sheet name='Draft' state='hidden' id='0'/><sheet name='Raw' id='1'/>"
                                      "<sheet name='Clean' id='2'/></w>"},
                {"book/_rels/main.xml.rels",
                 "<r><r Id='0' Target='0.xml'/><r Id='1' Target='1.xml'/><r Id='2' Target='2.xml'/></r>"}};
            for (const QByteArray sheet : {"0", "1", "2"})
                parts["book/" + sheet + ".xml"] = "<s>" + xlsxRow(sheet, "5") + xlsxRow("6", "7") + "</s>";
            return zipOf(parts);
        };
        const auto ods = [](const QByteArray& open) {
            const auto rows = [](const QByteArray& sheet) {
                return odsRow(sheet, "5") + odsRow("6", "7") + "</table>";
            };
            return zipOf({{"META-INF/manifest.xml", "<!DOCTYPE manifest PUBLIC 'a' 'Manifest.dtd'><manifest/>"},
                          {"settings.xml", "<s><config-item name='ActiveTable'>" + open + "</config-item></s>"},
                          {"content.xml", "<s><style name='h'><table-properties display='false'/></style>"
                                          "<table name='Draft' style-name='h'>" +
                                              rows("0") + "<table name='Raw'>" + rows("1") + "<table name='Clean'>" +
                                              rows("2") + "</s>"}});
        };
        for (const QByteArray& book : {xlsx("2"), ods("Clean")}) {
            QCOMPARE(cellsOf(book).front(), 2);
            VERIFY_MENTIONS(warningsOf(imported(book)), "the sheet “Clean” is read. The others are: Draft, Raw");
            QCOMPARE(cellsOf(book, {.sheet = "draft"}).front(), 0);
        }
        for (const QByteArray& book : {xlsx("0"), ods("Draft")})
            QCOMPARE(cellsOf(book).front(), 1);
    }

    void hiddenRowsAreLeftOutUnlessAskedFor() {
        for (const QByteArray& book :
             {xlsxOf(m_xlsxNames + xlsxRow("1", "2") + xlsxRow("3", "60").insert(4, " hidden='1'") + xlsxRow("5", "6")),
              odsOf(m_odsNames + odsRow("1", "2") + odsRow("3", "60").insert(10, " visibility='filter'") +
                    odsRow("5", "6"))}) {
            const ImportedTable read = imported(book);
            QCOMPARE(read.table.cells, (Cells{1, 2, 5, 6}));
            VERIFY_MENTIONS(warningsOf(read), "line 3 is hidden");
            QCOMPARE(cellsOf(book, {.withHiddenRows = true}), (Cells{1, 2, 3, 60, 5, 6}));
        }
    }

    void theZeroOfAnUncalculatedFormulaIsNoValue() {
        const auto row = [](const QByteArray& y) {
            return "<row><c><v>1</v></c><c><f>A1</f><v>" + y + "</v></c></row>";
        };
        const QByteArray pending = "<calcPr fullCalcOnLoad='1'/>";
        VERIFY_REFUSED(imported(xlsxOf(m_xlsxNames + row("0") + row("0"), pending)),
                       "a formula that has no saved value");
        QCOMPARE(cellsOf(xlsxOf(m_xlsxNames + row("0") + row("4"), pending)), (Cells{1, 0, 1, 4}));
        QCOMPARE(cellsOf(xlsxOf(m_xlsxNames + row("0") + row("0"))), (Cells{1, 0, 1, 0}));
    }

    void aCellHasOneValue() {
        QCOMPARE(cellsOf(xlsxOf(m_xlsxNames + "<row><c t='inlineStr'><v>0</v><is><t>12</t></is></c>"
                                              "<c><v>3</v><is><t>3</t></is></c></row>")),
                 (Cells{12, 3}));
        const QByteArray merged = odsRow("3", "4").replace("<table-cell value-type='float' value='4'",
                                                           "<covered-table-cell value-type='float' value='4'");
        QCOMPARE(cellsOf(odsOf(m_odsNames + odsRow("1", "2") + merged)), (Cells{1, 2}));
    }

    void timesInASheetHaveOneReading() {
        const auto row = [](const QByteArray& time) {
            return "<table-row><table-cell value-type='time' time-value='" + time +
                   "'/><table-cell value-type='float' value='1'/></table-row>";
        };
        const ImportedTable durations = imported(odsOf(m_odsNames + row("PT00H30M00S") + row("PT01H15M36S")));
        QVERIFY(durations.table.cells == (Cells{0.5, 1, 1.26, 1}) && durations.notes.empty());
        // 1 January 2024 is day 45,292, or hour 1,087,008.
        const Table moments = imported(odsOf(m_odsNames + row("PT1087026H00M00S") + row("PT1087038H00M00S"))).table;
        QCOMPARE(moments.inputNames.front(), "x (days since 2024-01-01)");
        QCOMPARE(moments.cells, (Cells{0.75, 1, 1.25, 1}));
    }

    void randomNumbersKeepEveryBit() {
        QRandomGenerator random(16);
        for (int trial = 0; trial < 100; ++trial) {
            Cells cells;
            QByteArray xlsx = m_xlsxNames;
            QByteArray ods = m_odsNames;
            for (int row = random.bounded(2, 30); row > 0; --row) {
                const QByteArray x = QByteArray::number(random.bounded(-99'999, 99'999) / 1000.0, 'g', 17);
                const QByteArray y =
                    QByteArray::number(std::ldexp(random.generateDouble() - 0.5, random.bounded(-300, 300)), 'E', 16);
                cells.insert(cells.end(), {x.toDouble(), y.toDouble()});
                xlsx += xlsxRow(x, y);
                ods += odsRow(x, y);
            }
            QVERIFY(cellsOf(xlsxOf(xlsx)) == cells);
            QVERIFY(cellsOf(odsOf(ods)) == cells);
        }
    }

    void aChangedByteIsNeverMisread() {
        for (const QString name : {"trials.xlsx", "trials.ods"}) {
            const QByteArray book = sample(name);
            const Cells right = cellsOf(book);
            for (qsizetype place = 0; place < book.size(); place += 3) {
                QByteArray changed = book;
                changed[place] = static_cast<char>(changed[place] ^ (1 << place % 8));
                Cells read = right;
                refusalOf([&] { read = cellsOf(changed); });
                QCOMPARE(read, right);
                VERIFY_REFUSED(imported(book.first(std::max<qsizetype>(4, place * 9 / 10))), "damaged");
            }
        }
    }

    void changedXmlLosesNoRowInSilence() {
        QRandomGenerator random(17);
        int readCount = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            QByteArray rows = sample(trial % 2 == 0 ? "sheet-rows/xlsx.xml" : "sheet-rows/ods.xml");
            const auto somewhere = [&] { return random.bounded(static_cast<int>(rows.size())); };
            for (int change = random.bounded(1, 4); change > 0; --change) {
                const QByteArray piece = rows.mid(somewhere(), random.bounded(4));
                rows.replace(somewhere(), random.bounded(4), piece);
            }
            refusalOf([&] {
                const ImportedTable read = imported(trial % 2 == 0 ? xlsxOf(rows) : odsOf(rows), {"1"}, "2");
                QCOMPARE(read.table.rowCount() + read.notes.leftOutCount, read.notes.rowCount);
                ++readCount;
            });
        }
        QCOMPARE_GT(readCount, 400);
    }

    void saysWhyItIsRefused() {
        const QByteArray compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
        VERIFY_REFUSED(imported(compound), "old .xls");
        VERIFY_REFUSED(imported(compound + QByteArray(QStringEncoder(QStringConverter::Utf16LE)(u"EncryptedPackage"))),
                       "encrypted");
        VERIFY_REFUSED(imported(odsOf({}, "<encryption-data/>")), "encrypted");
        VERIFY_REFUSED(imported(zipOf({{"a.csv", "x,y\n1,2\n"}})), "not an .xlsx or .ods");
        QByteArray huge = xlsxOf(m_xlsxNames);
        huge[huge.indexOf("PK\x01\x02") + 27] = 0x50;
        VERIFY_REFUSED(imported(huge), "limit of 1 GiB");
        const auto repeated = [](const QByteArray& count) {
            return odsRow("1", "2").insert(10, " number-rows-repeated='" + count + "'");
        };
        VERIFY_REFUSED(imported(odsOf(repeated("2000000000"))), "limit of 1 GiB");
        VERIFY_REFUSED(imported(odsOf(repeated("1000001"))), "more rows than the limit");
    }

    void canBeCancelled() {
        ImpatientMonitor monitor(8);
        const TableSource source{"long.xlsx", xlsxOf(xlsxRow("1", "2").repeated(20'000))};
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTableFile(source, {}, monitor));
    }
};

FITLAB_SUITE(WorkbookTest)

} // namespace fitlab::test

#include "workbook_test.moc"
