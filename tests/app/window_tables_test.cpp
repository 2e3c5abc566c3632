#include "core/formats/examples.h"
#include "core/labs/lab.h"
#include "core/models/bases/custom.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTableView>

namespace fitlab::test {

class WindowTablesTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void cleanup() { QSettings().clear(); }

    void aTableOpensThroughItsPreview() {
        WindowDriver user;
        user.shortcut("Ctrl+T");
        user.chooseFile(m_folder.fileWith("cars.csv", "town,<b>speed,=1+1\nA,1,2\nB,2,4.5\nC,3,NA\nD,4,8\nE,5,11\n"));
        user.confirm();
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.plot("fit").frame().xAxis().label, "<b>speed");
        QCOMPARE(user.plot("fit").frame().yAxis().label, "=1+1");
        VERIFY_MENTIONS(user.message(), "line 4");
        for (const QLabel* label : user.window().findChildren<QLabel*>())
            QVERIFY2(!label->text().contains("<b>speed") || label->textFormat() == Qt::PlainText,
                     qPrintable(label->text()));
        user.click("restore-data");
        QVERIFY(!user.scene().data.table);
    }

    void anAmbiguityIsSettledInThePreview() {
        WindowDriver user;
        user.drop(m_folder.fileWith("marks.tsv", "x\ty\n1\t1,234\n2\t5,678\n3\t9,012\n"));
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "1,234");
        user.confirm();
        QVERIFY(!user.scene().data.table);
        user.choose("decimal", 2);
        user.confirm();
        QCOMPARE(user.scene().data.table->cells[1], 1.234);
    }

    void theKindThatAMessageNamesIsOffered() {
        WindowDriver user;
        user.drop(m_folder.fileWith("race.csv", "group,time\n1,25:00\n2,50:30\n3,1:15:00\n2,30:00\n"));
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "“25:00”");
        QCOMPARE(user.find<QComboBox>("kind-column").currentText(), "time");
        user.choose("kind", 5);
        user.choose("kind-column", 0);
        user.choose("kind", 6);
        user.choose("base-label", 2);
        user.confirm();
        QCOMPARE(user.scene().data.table->inputNames, (QStringList{"group=1", "group=3"}));
        QCOMPARE(user.scene().data.table->cells[5], 50.5);
        user.click("other-columns");
        QCOMPARE(user.find<QComboBox>("base-label").currentText(), "2");
        user.confirm();
        QCOMPARE(user.scene().data.table->targetName, "time (minutes)");
    }

    void theUsualFormulasTakeAClick() {
        WindowDriver user;
        user.drop(m_folder.fileWith("ads.csv", "TV,web ads,sales\n1,2,4\n2,5,9\n4,3,16\n5,7,0\n3,3,25\n"));
        user.click("formula-log");
        user.choose("kind-column", 2);
        user.click("formula-sqrt");
        user.choose("kind-column", 1);
        user.click("formula-square");
        user.confirm();
        QCOMPARE(user.scene().data.table->inputNames, (QStringList{"web ads", "log(TV)", "\"web ads\"^2"}));
        QCOMPARE(user.scene().data.table->targetName, "sqrt(sales)");
        const Table first = *user.scene().data.table;
        user.click("other-columns");
        user.confirm();
        QCOMPARE(user.scene().data.table->cells, first.cells);
        user.click("summary");
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.scene().lab, labNamed("working"));
        user.click("use-all-rows");
        QCOMPARE(user.scene().data.testFraction, 0);
    }

    void aTypedFormulaIsPreviewedAndItsMistakeNamed() {
        WindowDriver user;
        user.drop(m_folder.fileWith("ads.csv", "TV,Radio,sales\n1,2,4\n2,5,9\n4,3,16\n5,7,0\n3,3,25\n"));
        auto& formula = user.find<QLineEdit>("formula");
        QTest::keyClicks(&formula, "log(sale");
        user.confirm();
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "there is no column “sale”");
        QTest::keyClicks(&formula, "s)");
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "no value on line 5");
        user.click("formula-as-target");
        QTest::keyClicks(&formula, "TV*Radio");
        QCOMPARE(user.find<QTableView>("preview").model()->index(1, 4).data().toString(), "10");
        user.confirm();
        QCOMPARE(user.scene().data.table->inputNames, (QStringList{"TV", "TV*Radio"}));
        QCOMPARE(user.plot("fit").frame().xAxis().label, "log(sales)");
        VERIFY_MENTIONS(user.message(), "line 5 has no value for log(sales)");
    }

    void ownFeaturesSayWhatTheInputsAreCalled() {
        Scene scene = exampleScene("trees");
        scene.model.basis = customBasis();
        scene.model.formulas = "x1; x2";
        WindowDriver user(scene);
        QCOMPARE(user.find<QLabel>("remark").text(), "x1 = diameter (in), x2 = height (ft)");
    }

    void aGroupColumnIsChosenInThePreview() {
        WindowDriver user;
        user.drop(m_folder.fileWith("visits.csv", "who,x,y\nA,1,1\nB,2,2\nC,3,4\nA,4,3\nB,5,6\nC,6,5\n"));
        user.choose("group", 1);
        user.confirm();
        QCOMPARE(user.scene().data.table->groups, (std::vector{0, 1, 2, 0, 1, 2}));
        QCOMPARE(user.headline(), "Too few groups to tell");
        user.click("other-columns");
        QCOMPARE(user.find<QComboBox>("group").currentText(), "who");
    }

    void aDatedTableIsTestedOnItsLastRowsByAClick() {
        WindowDriver user;
        user.drop(m_folder.fileWith("days.csv", "day,y\n2024-03-01,1\n2024-03-02,3\n2024-03-03,2\n2024-03-04,5\n"));
        user.confirm();
        user.click("split-by-time");
        QVERIFY(user.scene().data.splitsByTime() && user.showsFreshResult() && !user.isShown("split-by-time"));
        QVERIFY(!user.window().findChild<QAction*>("new-data")->isEnabled());
    }

    void hiddenRowsAreOffered() {
        WindowDriver user;
        user.drop(FITLAB_SOURCE_DIR "/tests/data/filtered.xlsx");
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "Line 3 is hidden");
        QTest::keyClick(&user.find<QCheckBox>("hidden-rows"), Qt::Key_Space);
        user.settle();
        user.confirm();
        QCOMPARE(user.scene().data.table->rowCount(), 3);
    }

    void aTableOfWordsIsNamedAndTheSceneStays() {
        WindowDriver user;
        user.drop(m_folder.fileWith("words.csv", "a,b\nx,y\n"));
        user.confirm();
        VERIFY_MENTIONS(QApplication::activeModalWidget()->windowTitle(), "words.csv");
        VERIFY_MENTIONS(user.find<QLabel>("tableProblem").text(), "“a” cannot be an input");
        QVERIFY(user.scene() == Scene());
    }

    void aWorkbooksSheetIsChosenInThePreview() {
        WindowDriver user;
        const QString path = FITLAB_SOURCE_DIR "/tests/data/trials.xlsx";
        user.drop(path);
        user.confirm();
        QCOMPARE(user.scene().data.table->name, "trials.xlsx, sheet Dry");
        auto* copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(path)});
        QApplication::clipboard()->setMimeData(copied);
        user.shortcut("Ctrl+V");
        user.choose("sheet", 2);
        user.confirm();
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.plot("fit").frame().xAxis().label, "day");
        QVERIFY(user.plot("fit").frame().xAxis().timeline);
    }

    void aCodeForMissingIsOfferedBeforeAndAfterImport() {
        WindowDriver user;
        const QString path = m_folder.fileWith("codes.csv", "x,y\n1,2\n2,-999\n3,4\n4,6\n");
        user.drop(path);
        user.click("treat-as-missing");
        user.confirm();
        QCOMPARE(user.scene().data.table->rowCount(), 3);
        user.drop(path);
        user.confirm();
        QCOMPARE(user.scene().data.table->rowCount(), 4);
        user.answer("Treat -999 as missing");
        QCOMPARE(user.scene().data.table->rowCount(), 3);
    }

    void otherColumnsAreChosenInAReopenedScene() {
        const QString table = m_folder.fileWith("pay.csv", "age,member,pay\n20,no,3\n30,yes,6\n40,no,5\n50,yes,9\n");
        {
            WindowDriver first;
            first.drop(table);
            first.confirm();
            first.shortcut("Ctrl+S");
            first.click("keep-columns");
            first.confirm();
            first.chooseFile(m_folder.filePath("pay.fitlab"));
        }
        QVERIFY(QFile::remove(table));
        WindowDriver user;
        user.drop(m_folder.filePath("pay.fitlab"));
        user.click("other-columns");
        auto* inputs = QApplication::activeModalWidget()->findChild<QListWidget*>();
        QTest::mouseClick(inputs->viewport(), Qt::LeftButton, {}, inputs->visualItemRect(inputs->item(1)).center());
        QTest::keyClick(inputs, Qt::Key_Space);
        user.confirm();
        QCOMPARE(user.scene().data.table->inputNames, (QStringList{"age", "member=yes"}));
        QVERIFY(user.showsFreshResult());
        user.click("undo");
        QCOMPARE(user.scene().data.table->inputNames, QStringList{"age"});
    }

    void pastedCellsCountAsUnsaved() {
        WindowDriver user;
        QApplication::clipboard()->setText("size\tkind\n1\tcat\n5\tdog\n2\tcat\n6\tdog\n");
        user.shortcut("Ctrl+V");
        user.confirm();
        QCOMPARE(user.scene().lab, labNamed("classification"));
        QVERIFY(user.showsFreshResult() && user.window().document().present().hasUnsavedPoints());
        QApplication::clipboard()->setText("a\tb\n1\t2\n3\t5\n");
        user.shortcut("Ctrl+V");
        user.confirm();
        user.click("undo");
        QVERIFY(user.scene().data.table->targetName == "kind" && user.window().document().present().hasUnsavedPoints());
    }

    void theTableOfPointsEditsThePlot() {
        WindowDriver user;
        user.shortcut("Ctrl+L");
        auto& rows = user.find<QTableView>("rows");
        const int count = rows.model()->rowCount();
        QCOMPARE(count, user.scene().data.n);
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(rows.model()->index(2, 1)).center());
        user.key(Qt::Key_7);
        user.key(Qt::Key_Return);
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.scene().data.points->cells[5], 7);
        user.click("remove-rows");
        QCOMPARE(user.scene().data.points->rowCount(), count - 1);
        user.click("add-row");
        QCOMPARE(rows.model()->rowCount(), count);
    }

    void aTableIsBootstrappedAndSaysSo() {
        WindowDriver user;
        user.trigger("example-motorcycle");
        user.shortcut("Ctrl+2");
        QVERIFY(user.showsFreshResult());
        const Verdict verdict = user.window().labView().verdictBar().verdict();
        VERIFY_MENTIONS((verdict.headline + verdict.explanation).toLower(), "bootstrap");
    }
};

FITLAB_SUITE(WindowTablesTest)

} // namespace fitlab::test

#include "window_tables_test.moc"
