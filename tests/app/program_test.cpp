#include "app/cli/command_line.h"
#include "core/formats/files.h"
#include "tests/core/checks.h"
#include "tests/core/full_disk.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace fitlab::test {

/// The built program, run as a script would run it, with no display.
class ProgramTest : public QObject {
    Q_OBJECT

    struct Finished {
        int status;
        QByteArray output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    Finished run(const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(FITLAB_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { writeFile(m_folder.filePath("line.csv"), "Year,Height\n2020,1\n2021,3\n2022,5\n2023,7\n"); }

    void homeworkIsSetAndMarked() {
        writeFile(m_folder.filePath("week.fitlesson"),
                  readFile(FITLAB_SOURCE_DIR "/tests/data/format-3/homework.fitlesson"));
        QCOMPARE(run("save week.fitlesson --no-answers -o copy.fitlesson").status, 0);
        const QJsonValue error =
            run("compute fit copy.fitlesson --step 2 --student S1 --set model.degree=7").json()["test_mse"];
        for (const char* id : {"s1", "s2"}) {
            const QJsonObject handIn{
                {"format", 1}, {"student", id}, {"answers", QJsonArray{QJsonObject{{"step", 2}, {"number", error}}}}};
            writeFile(m_folder.filePath(QString(id) + ".fitanswers"), QJsonDocument(handIn).toJson());
        }
        const Finished marked = run("mark week.fitlesson s1.fitanswers s2.fitanswers gone.fitanswers -o marks.csv");
        QVERIFY(marked.status == 0 && marked.errors.contains("gone.fitanswers"));
        QVERIFY(marked.output.contains("Step 2: right 1, not right 1"));
        QVERIFY(readFile(m_folder.filePath("marks.csv")).contains("\"s1\",2,6.5,"));
        QCOMPARE(run("link week.fitlesson --site https://example.edu/").status, 2);
        QCOMPARE(run("link week.fitlesson --with-answers --site https://example.edu/").status, 0);
        QCOMPARE(run("link week.fitlesson --no-answers --site https://example.edu/").output,
                 run("link copy.fitlesson --site https://example.edu/").output);
        for (const char* misuse :
             {"mark copy.fitlesson s1.fitanswers -o m.csv", "mark week.fitlesson -o m.csv",
              "mark week.fitlesson s1.fitanswers -o s1.fitanswers", "compute fit --student s1",
              "save week.fitlesson --no-answers -o week.fitlesson", "save week.fitlesson --no-answers -o scene.fitlab"})
            QVERIFY2(run(misuse).status == 2, misuse);
    }

    void aSavedScenesColumnsCanBeChosenAgain() {
        QCOMPARE(run("save \"" FITLAB_SOURCE_DIR
                     "/tests/data/trials.ods\" --sheet wet --x day --y distance --keep-columns -o wet.fitlab")
                     .status,
                 0);
        const QJsonObject data =
            run("compute data wet.fitlab --x start --missing 27 --set data.test_fraction=0").json();
        QCOMPARE(data["inputs"], (QJsonArray{"start (hours)"}));
        QCOMPARE(data["y"], (QJsonArray{4.25}));
        QCOMPARE(run("compute data --x start").status, 2);
    }

    void aLinkStandsForItsSceneOrLesson() {
        const QString site = " --site https://example.edu/fitlab/";
        QCOMPARE(run("link --demo lasso" + site).output, "https://example.edu/fitlab/#demo=lasso\n");
        QCOMPARE(run("link --lesson overfitting --step 2" + site).output,
                 "https://example.edu/fitlab/#lesson=overfitting&step=2\n");
        QCOMPARE(run("compute data #lesson=overfitting&step=4").output,
                 run("compute data --lesson overfitting --step 4").output);
        const QString link = run("link --demo lasso --set seed=9" + site).output.trimmed();
        QCOMPARE(run("compute fit " + link).json().value("weights").toArray(),
                 run("compute fit --demo lasso --set seed=9").json().value("weights").toArray());
        QVERIFY(run("compute fit " + link.chopped(9)).errors.contains("cut off"));
        QVERIFY(run("link line.csv" + site).errors.contains("--with-data"));
        const QString withRows = run("link line.csv --with-data" + site).output.trimmed();
        QCOMPARE(run("compute data --set data.test_fraction=0 " + withRows).json()["y"], (QJsonArray{1, 3, 5, 7}));
        for (const QString& wrong :
             QStringList{"link", "link --site nowhere", "link line.csv" + site, "save -o a.fitlab" + site,
                         "compute fit --demo lasso #demo=ridge", "compute fit --with-data"}) {
            const Finished refused = run(wrong);
            QVERIFY2(refused.status == 2 && refused.output.isEmpty(), qPrintable(wrong));
        }
    }

    void filesCarryMyTableOnlyAsFarAsIAsk() {
        writeFile(m_folder.filePath("class.csv"), "name,hours,grade\nAda,1,53\nBo,2,56\nCy,3,61\nDi,4,62\n");
        const auto holdsNames = [this](const char* name) { return readFile(m_folder.filePath(name)).contains("Ada"); };
        QCOMPARE(run("save class.csv --x hours --y grade --keep-columns -o whole.fitlab").errors, "");
        QVERIFY(run("save whole.fitlab --set seed=3 -o whole.fitlab").errors.contains("still holds"));
        QCOMPARE(run("save whole.fitlab -o shown.fitlab").errors, "");
        QVERIFY(holdsNames("whole.fitlab") && !holdsNames("shown.fitlab"));
        QVERIFY(run("compute data shown.fitlab --x name").errors.contains("--keep-columns"));
        for (const auto& [source, status] :
             {std::pair{"whole.fitlab", 2}, {"whole.fitlab --with-data", 0}, {"--example cars", 0}}) {
            QCOMPARE(run(QString("export %1 --plot weights --size 320x240 -o mine.png").arg(source)).status, 0);
            QCOMPARE(run("compute data mine.png").status, status);
        }
    }

    void analysesKeepTheirFields_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("fields");
        QTest::newRow("data") << "data" << "inputs target test_x test_y x y";
        QTest::newRow("fit") << "fit"
                             << "adjusted_r2 aic bic coefficients confidence converged curve degrees_of_freedom "
                                "f_p_value f_statistic fitted p_values r2 rank residual_sd "
                                "standard_errors t_values terms test_mse train_mae train_max_error train_mse weights";
        QTest::newRow("working") << "working" << "design gram leverage moment residuals terms weights";
        QTest::newRow("predict") << "predict --set predict.at=7" << "at confidence extrapolated level prediction y";
        QTest::newRow("predict classes") << "predict --demo softmax --set predict.at=0:0"
                                         << "at class classes extrapolated probabilities";
        QTest::newRow("bayes") << "bayes"
                               << "alpha beta covariance critical_value curve evidence log_evidence mean over values";
        QTest::newRow("bias-variance") << "bias-variance"
                                       << "bias2 exact grid method noise over truth truth_at_inputs values variance";
        QTest::newRow("learning-curve") << "learning-curve" << "diagnosis sizes test_mse train_mse";
        QTest::newRow("cross-validation")
            << "cross-validation" << "aic best best_1se bic fold mse over standard_error values";
        QTest::newRow("descent") << "descent" << "diverged examples loss optimum optimum_loss stable_rate weights";
        QTest::newRow("classify") << "classify --demo softmax"
                                  << "classes converged finite_optimum probabilities separable test_error "
                                     "test_log_likelihood train_error train_log_likelihood weights";
        QTest::newRow("validated classifier")
            << "cross-validation --demo softmax" << "best best_1se error fold over standard_error values";
        QTest::newRow("path") << "path --demo ridge"
                              << "converged degrees_of_freedom non_zero over penalty test_mse train_mse values weights";
    }

    void analysesKeepTheirFields() {
        QFETCH(QString, arguments);
        QFETCH(QString, fields);
        const Finished first = run("compute " + arguments);
        QCOMPARE(first.errors, "");
        QCOMPARE(first.json().keys().join(' '), fields);
        const Finished timed = run("compute " + arguments + " --time");
        QCOMPARE(timed.output, first.output);
        QVERIFY(timed.errors.startsWith("time: ") && timed.errors.endsWith(" ms\n"));
    }

    void aSavedSceneCarriesItsTable() {
        const QString options = " --data line.csv --x year --set model.degree=1 --set data.test_fraction=0";
        const Finished direct = run("compute fit" + options);
        QCOMPARE(direct.json()["coefficients"].toArray(), QJsonArray({-4039, 2}));
        QVERIFY(direct.json()["test_mse"].isNull() && direct.errors.contains("test_mse"));
        QCOMPARE(run("save -o line.fitlab" + options).status, 0);
        QCOMPARE(run("compute fit line.fitlab").output, direct.output);
    }

    void aTableOfLabelsIsClassifiedAndSaved() {
        writeFile(m_folder.filePath("pets.csv"), "size,kind\n1,cat\n5,dog\n2,cat\n3,\n4,ant\n2,dog\n5,cat\n");
        const QString options = " --data pets.csv --set model.degree=1 --set data.test_fraction=0";
        const Finished direct = run("compute classify" + options);
        QCOMPARE(direct.json()["classes"].toArray(), QJsonArray({"ant", "cat", "dog"}));
        QVERIFY(direct.errors.contains("line 5"));
        QCOMPARE(run("save -o pets.fitlab" + options).status, 0);
        QCOMPARE(run("compute classify pets.fitlab").output, direct.output);
        QVERIFY(run("compute fit pets.fitlab").errors.contains("holds labels"));
    }

    /// With an input of two values, logistic regression gives the share of each class at each value.
    void aClassifierPredictsProbabilities() {
        writeFile(m_folder.filePath("passed.csv"), "x,y\n0,3\n0,3\n0,3\n0,7\n1,3\n1,7\n1,7\n1,7\n1,7\n");
        const QString command = "compute predict --data passed.csv --set lab=classification --set model.degree=1 "
                                "--set model.penalty=none --set data.test_fraction=0 --set predict.at=0,1";
        const QJsonObject fields = run(command).json();
        QCOMPARE(fields["class"], (QJsonArray{3, 7}));
        VERIFY_NEAR(fields["y"][0].toDouble(), 0.25, 1e-8);
        VERIFY_NEAR(fields["probabilities"][1][0].toDouble(), 0.2, 1e-8);
        QVERIFY(run(command + " --set classifier.kind=sign").json()["y"].isNull());
        QVERIFY(run(QString(command).replace("predict --", "report --")).output.contains("class-predictions"));
    }

    void aNameThatRunsRightToLeftReachesProgramsAsItIs() {
        writeFile(m_folder.filePath("hebrew.csv"), "גובה,מין\n1,א\n2,ב\n3,א\n4,ב\n");
        const QString options = " --data hebrew.csv --set model.degree=1 --set data.test_fraction=0";
        QCOMPARE(run("compute data" + options).json()["inputs"], (QJsonArray{"גובה"}));
        QByteArray written = run("compute report" + options).output;
        for (const QString name : {"hebrew.py", "plot.csv", "hebrew.fitlab"}) {
            QCOMPARE(run((name.endsWith("fitlab") ? "save -o " : "export -o ") + name + options).status, 0);
            written += readFile(m_folder.filePath(name));
        }
        QVERIFY(written.contains("גובה") && !written.contains("\u2068") && !written.contains("\u2069"));
        QCOMPARE(run("export --plot boundary --x-label \u2068א(ב\u2069 -o bracket.svg" + options).errors, "");
        // The bracket opens to the left, and a piece of SVG text runs from left to right.
        QVERIFY(readFile(m_folder.filePath("bracket.svg")).contains(">)</text>"));
        QCOMPARE(run("export --plot boundary --hide א -o hebrew.svg" + options).status, 0);
    }

    void textCopiedFromAPdfKeepsItsSigns() {
        const QString words = "5−10+(3)=2026-12-30,[A]:2x3->B";
        writeFile(m_folder.filePath("signs.fitlesson"),
                  QString(R"({"format": 1, "steps": [{"text": "%1"}]})").arg(words).toUtf8());
        for (const QString& source : {"--plot fit --title " + words, QString("signs.fitlesson")}) {
            QCOMPARE(run("export -o signs.pdf " + source).status, 0);
            QProcess reader;
            reader.start("pdftotext", {m_folder.filePath("signs.pdf"), "-"});
            if (!reader.waitForFinished(120'000))
                QSKIP("pdftotext is not installed");
            const QString text = QString(reader.readAllStandardOutput()).remove(' ');
            VERIFY_MENTIONS(text, words);
            VERIFY_MENTIONS(text, "−0.5");
        }
    }

    void theDesktopEntryClaimsOnlyFitlabsOwnFiles() {
        const QString entry = readFile(FITLAB_SOURCE_DIR "/resources/desktop/fitlab.desktop");
        const QStringList types = entry.section("MimeType=", 1).section('\n', 0, 0).split(';', Qt::SkipEmptyParts);
        QVERIFY(!types.empty() && types.filter("application/x-fitlab-") == types);
    }

    void theOrderOfSettingsDoesNotMatter() {
        const Finished one = run("compute fit --set model.degree=40 --set model.basis=legendre");
        QCOMPARE(one.status, 0);
        QCOMPARE(run("compute fit --set model.basis=legendre --set model.degree=40").output, one.output);
    }

    void anAnalysisSaysWhenItLeavesTheLabsPointsAside() {
        QVERIFY(run("compute data --demo plane-or-bowl").errors.contains("Surfaces"));
        QVERIFY(run("compute fit --demo softmax").errors.contains("compute classify"));
        QCOMPARE(run("compute data --demo softmax").errors, "");
    }

    void aClassifierIsComputedWhereItsSeparabilityCannotBe() {
        const Finished finished =
            run("compute classify --set classes.shape=blobs --set classes.count=6 --set classes.n=400 "
                "--set classifier.kind=sign --set model.basis=rbf --set model.penalty=l2");
        QCOMPARE(finished.status, 0);
        QVERIFY(finished.json()["separable"].isNull() && finished.errors.contains("separable"));
    }

    void fromTheDesktopABadFileWaitsForTheWindow() {
        QVERIFY(run("missing.fitlab").errors.contains("missing.fitlab"));
        QCOMPARE(parseCommandLine({"fitlab", "--desktop", "missing.fitlab"}).openedLater, "missing.fitlab");
        QVERIFY(parseCommandLine({"fitlab", "--desktop"}).command == Command::Window);
    }

    void exportsAPlotOfAnotherLab() {
        const Finished done = run("export --plot path --size 400x300 --dpi 192 -o path.png");
        QCOMPARE(done.errors, "");
        QCOMPARE(QImage(m_folder.filePath("path.png")).size(), QSize(800, 600));
    }

    void exportsFramesScriptsAndHandouts() {
        for (const char* arguments : {"--plot fit --frames model.degree=1:3 --preset column -o frame.png",
                                      "--example cars -o cars.py", "--lesson features -o handout.pdf"})
            QCOMPARE(run(QString("export ") + arguments).errors, "");
        QCOMPARE(run("compute fit frame-003.png").output, run("compute fit --set model.degree=3").output);
        QVERIFY(readFile(m_folder.filePath("cars.py")).contains("LinearRegression"));
        QCOMPARE_GT(readFile(m_folder.filePath("handout.pdf")).count("/Type /Page\n"), 2);
    }

    void framesOfTwoRunsNeverMix() {
        const auto sweep = [this](const char* range) {
            return run(QString("export --plot fit -o run.csv --frames model.degree=") + range);
        };
        QCOMPARE(sweep("29:31").status, 2);
        QVERIFY(!QFile::exists(m_folder.filePath("run-001.csv")));
        QCOMPARE(sweep("1:3").status, 0);
        const QByteArray first = readFile(m_folder.filePath("run-001.csv"));
        const Finished shorter = sweep("4:5");
        QVERIFY(shorter.status == 2 && shorter.errors.contains("run-003.csv"));
        QCOMPARE(readFile(m_folder.filePath("run-001.csv")), first);
        QCOMPARE(sweep("4:6").status, 0);
        QVERIFY(readFile(m_folder.filePath("run-001.csv")) != first);
    }

    void aFailedWriteIsAnError() {
        for (const char* arguments : {"save -o old.fitlab", "export -o old.py", "export --plot weights -o old.csv",
                                      "export --plot weights -o old.pdf"}) {
            const QString name = QString(arguments).section(' ', -1);
            writeFile(m_folder.filePath(name), "precious");
            const Finished done = [&] {
                const FullDisk full;
                return run(arguments);
            }();
            QVERIFY2(done.status == 1 && done.errors.contains("Cannot write " + name), arguments);
            QCOMPARE(readFile(m_folder.filePath(name)), "precious");
        }
        QProcess listing;
        listing.setStandardOutputFile("/dev/full");
        listing.start(FITLAB_PROGRAM, {"--version"});
        QVERIFY(listing.waitForFinished(120'000) && listing.exitCode() == 1);
        QVERIFY(listing.readAllStandardError().contains("standard output"));
    }

    void optionsSettleADialect() {
        writeFile(m_folder.filePath("odd.txt"), "a;b\nT\xE4g|y\n03/04/2025|1,234\n04/04/2025|5,678\n");
        const Finished done = run("compute data --data odd.txt --separator | --decimal comma --header 2 "
                                  "--date-order mdy --encoding latin1 --set data.test_fraction=0");
        QCOMPARE(done.errors, "");
        QCOMPARE(done.json()["y"].toArray(), QJsonArray({1.234, 5.678}));
        QCOMPARE(done.json()["inputs"][0].toString(), "Täg (days since 2025-03-04)");
    }

    void listsHaveAnIdAndATitleOnEachLine() {
        for (const char* what : {"labs", "plots", "demos", "analyses", "parameters", "lessons", "examples"}) {
            const QByteArray text = run(QString("list ") + what).output;
            QVERIFY2(text.count('\n') > 2 && text.count('\t') == text.count('\n'), what);
        }
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QString>("named");
        QTest::newRow("compute fit --set model.degre=3") << "model.degree?";
        QTest::newRow("compute fit --set data.noise=nan") << "data.noise";
        QTest::newRow("compute fit --set seed") << "KEY=VALUE";
        QTest::newRow("compute fit --set model.loss=absolute --set model.penalty=l1") << "model.loss";
        QTest::newRow("compute path") << "model.penalty";
        QTest::newRow("compute cross-validation --set cv.folds=19") << "cv.folds";
        QTest::newRow("compute nothing") << "nothing";
        QTest::newRow("compute fit --demo nothing") << "nothing";
        QTest::newRow("compute fit missing.fitlab") << "missing.fitlab";
        QTest::newRow("compute fit --data line.csv --x weight") << "weight";
        QTest::newRow("compute fit --dpi 3") << "--dpi";
        QTest::newRow("compute fit --frobnicate") << "frobnicate";
        QTest::newRow("export") << "-o";
        QTest::newRow("export -o a.gif") << "a.gif";
        QTest::newRow("export -o no/folder.png") << "no/folder.png";
        QTest::newRow("export -o a.png --size 9") << "--size";
        QTest::newRow("export -o a.png --size 9000x9000 --dpi 600") << "--dpi";
        QTest::newRow("export -o a.png --plot nothing") << "nothing";
        QTest::newRow("export -o a.png --frames model.basis") << "model.basis";
        QTest::newRow("export -o a.png --preset poster") << "--preset";
        QTest::newRow("export -o a.png --lesson features") << "--step";
        QTest::newRow("export -o a.svg --with-data") << "--with-data";
        QTest::newRow("export -o a.png --keep-columns") << "--keep-columns";
        QTest::newRow("save -o line.csv") << ".fitlab";
        QTest::newRow("list nothing") << "nothing";
    }

    void badInputIsNamed() {
        QFETCH(QString, named);
        const Finished done = run(QTest::currentDataTag());
        QCOMPARE(done.status, 2);
        QVERIFY2(done.errors.contains(named) && done.errors.count('\n') == 1 && done.output.isEmpty(),
                 qPrintable(done.errors));
    }
};

FITLAB_SUITE(ProgramTest)

} // namespace fitlab::test

#include "program_test.moc"
