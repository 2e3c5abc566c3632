#include "app/cli/command_line.h"
#include "core/formats/demos.h"
#include "core/formats/scene_file.h"
#include "core/labs/frame_reports.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"
#include "widgets/exports/picture_scene.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QSettings>
#include <QTabBar>
#include <QXmlStreamReader>
#include <gif_lib.h>

namespace fitlab::test {

/// A user's own words, axes, panels and animations.
class FiguresTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    QString exported(const QString& options, const QString& name) {
        const QString path = m_folder.filePath(name);
        runCommand(parseCommandLine(QProcess::splitCommand("fitlab export " + options) << "-o" << path));
        return path;
    }

    static QStringList textsOfSvg(const QString& path) {
        QXmlStreamReader svg(readFile(path));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        return svg.hasError() ? QStringList() : texts;
    }

    /// What a player shows after each frame.
    static std::vector<QImage> played(const QString& path) {
        const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
            DGifOpenFileName(qPrintable(path), nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
        if (!gif || DGifSlurp(gif.get()) != GIF_OK)
            return {};
        std::vector<QImage> shown;
        QImage screen(gif->SWidth, gif->SHeight, QImage::Format_RGB32);
        for (int frame = 0; frame < gif->ImageCount; ++frame) {
            const SavedImage& saved = gif->SavedImages[frame];
            const GifImageDesc& part = saved.ImageDesc;
            GraphicsControlBlock control{};
            DGifSavedExtensionToGCB(gif.get(), frame, &control);
            for (int pixel = 0; pixel < part.Width * part.Height; ++pixel) {
                if (const int place = saved.RasterBits[pixel]; place != control.TransparentColor) {
                    const GifColorType colour = part.ColorMap->Colors[place];
                    screen.setPixel(part.Left + pixel % part.Width, part.Top + pixel / part.Width,
                                    qRgb(colour.Red, colour.Green, colour.Blue));
                }
            }
            shown.push_back(screen);
        }
        return shown;
    }

    static int largestDifference(const QImage& a, const QImage& b, const QRect& area) {
        int largest = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const QRgb one = a.pixel(x, y);
                const QRgb other = b.pixel(x, y);
                largest = std::max({largest, std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                    std::abs(qBlue(one) - qBlue(other))});
            }
        }
        return largest;
    }

    static void openWordsTab(WindowDriver& user) {
        auto& tabs = user.find<QTabBar>("export-tabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    }

    static void fill(WindowDriver& user, const QString& name, const QString& text) {
        auto& box = user.find<QLineEdit>(name);
        QTest::keySequence(&box, QKeySequence::SelectAll);
        QTest::keyClicks(&box, text);
    }

private slots:
    void aUsersWordsStayTextInSvg() {
        const QStringList texts = textsOfSvg(exported(
            R"(--plot fit --title "<b>Week 3</b> & %1" --x-label "a < b" --y-label "$y_1$" --y-range 100:300 --legend off)",
            "words.svg"));
        for (const char* words : {"<b>Week 3</b> & %1", "a < b", "$y_1$", "200"})
            QVERIFY2(texts.contains(words), words);
        QVERIFY(!texts.contains("truth"));
        QVERIFY(textsOfSvg(exported("--plot fit", "plain.svg")).contains("truth"));
    }

    void panelsAreLetteredAndShareTheirAxesAndNames() {
        Scene scene = demoNamed("ten-points");
        PlotStyle style;
        style.panels = panelPlanFromText("model.degree=0,1,3,9");
        scene.own<PlotStyles>().set("fit", style);
        Monitor monitor;
        const std::vector<Figure> figures =
            picturesOf(computeFrames({scene}, "fit", monitor), "fit", scene.own<PlotStyles>(), {}).front().figures;
        QCOMPARE(figures.size(), 5U);
        for (std::size_t panel = 1; panel < figures.size(); ++panel) {
            QVERIFY(figures[panel].x.range == figures[1].x.range && figures[panel].y.range == figures[1].y.range);
            QCOMPARE(figures[panel].cell.size(), QSizeF(0.5, 0.5));
        }
        QVERIFY(figures[3].title.startsWith("(c) ") && figures[3].title.contains('3'));
        QCOMPARE(textsOfSvg(exported("--plot fit --panels model.degree=0,1,3,9", "panels.svg")).count("truth"), 1);
    }

    void panelsTakeTheGridThatSuitsTheSize() {
        const Report four = panelled(std::vector<Panel>(4, {"a", {.figures = {Figure()}}}));
        QCOMPARE(gridded(four, {1280, 720}).figures.back().cell, QRectF(0.5, 0.5, 0.5, 0.5));
        QCOMPARE(gridded(four, {1600, 400}).figures.back().cell, QRectF(0.75, 0, 0.25, 1));
        QCOMPARE(gridded(four, {400, 1200}).figures.back().cell, QRectF(0, 0.75, 1, 0.25));
    }

    void everyBarOfAnExportHasItsName() {
        const QString words =
            textsOfSvg(exported("--demo unseen-word --plot word-probabilities", "bars.svg")).join('|');
        const QStringList names = evaluateFully(demoNamed("unseen-word")).figures.front().x.names;
        QCOMPARE_GT(names.size(), 10);
        for (const QString& name : names)
            VERIFY_MENTIONS(words, name.simplified());
    }

    void panelsCanCarryTheirErrors() {
        const QString options = "--plot fit --panels model.degree=1,9";
        QCOMPARE(textsOfSvg(exported(options, "bare.svg")).filter("error"), QStringList());
        const QStringList texts = textsOfSvg(exported(options + " --panel-errors on", "errors.svg"));
        for (const int degree : {1, 9}) {
            Scene scene;
            scene.model.degree = degree;
            const std::vector<Score> scores = evaluateFully(scene).scores;
            QVERIFY(texts.contains("training " + scores[0].text) && texts.contains("test " + scores[1].text));
        }
    }

    void onePlotLeavesOutItsAidsUnlessTheyAreAskedForOrMove() {
        const auto words = [this](const QString& options) {
            return textsOfSvg(exported(options, "aids.svg")).join(' ');
        };
        const QString ensemble = "--demo high-bias --plot ensemble";
        QVERIFY(!words(ensemble).contains("x = "));
        VERIFY_MENTIONS(words(ensemble + " --show marker"), "x = 0.4");
        VERIFY_MENTIONS(words(ensemble + " --panels probe.x=0.1,0.3"), "x = 0.3");
        QVERIFY(readFile(exported(ensemble, "aids.csv")).contains("marker"));
        QVERIFY(!words("--demo wiggly --plot fit").contains("leaves the plot"));
        VERIFY_MENTIONS(words("--demo wiggly --plot fit --show comments"), "leaves the plot");
        VERIFY_MENTIONS(words("--demo overconfidence --plot boundary"), "no finite optimum");
    }

    void aPathSaysWhatItShowsAndNamesWhatIsChosen() {
        const QString path = R"(--example iris --x 1 --x 2 --x 3 --y "petal width" --set model.scaling=standard )"
                             "--set model.penalty=l1 --plot path";
        const QStringList texts = textsOfSvg(exported(path, "path.svg"));
        for (const char* words : {"lasso", "petal width", "standard deviation 1", "sepal length", "petal length"})
            VERIFY_MENTIONS(texts.join(' '), words);
        const QString named = " --name \"sepal length (cm)\"";
        const QStringList chosen = textsOfSvg(exported(path + named, "chosen.svg"));
        QVERIFY(chosen.contains("sepal length (cm)") && !chosen.contains("petal length (cm)"));
        const Scene kept = sceneInFile(exported(path + named + " --show marker", "chosen.png"));
        QCOMPARE(kept.own<PlotStyles>().of("path").named, QStringList{"sepal length (cm)"});
        QCOMPARE(kept.own<PlotStyles>().of("path").shown, QStringList{"marker"});
    }

    void theDialogChoosesWhichSeriesAreNamed() {
        WindowDriver user;
        user.shortcut("Ctrl+E");
        openWordsTab(user);
        auto& names = user.find<QListWidget>("export-names");
        names.setCurrentItem(names.findItems("truth", Qt::MatchExactly).at(0));
        QTest::keyClick(&names, Qt::Key_Space);
        user.confirm();
        user.chooseFile(m_folder.filePath("named.svg"));
        const QStringList texts = textsOfSvg(m_folder.filePath("named.svg"));
        QVERIFY(texts.contains("truth") && !texts.contains("training"));
        QCOMPARE(user.plot("fit").names().size(), 1U);
    }

    void theDialogRemembersItsPresetAndFolderAfterACancelledChooser() {
        const auto forget = qScopeGuard([] { QSettings().remove("export"); });
        WindowDriver user;
        user.shortcut("Ctrl+E");
        user.confirm();
        user.chooseFile(m_folder.filePath("first.png"));
        for (const bool chooses : {true, false}) {
            user.shortcut("Ctrl+E");
            if (chooses)
                user.choose("export-preset", 1);
            QCOMPARE(user.find<QComboBox>("export-preset").currentIndex(), 1);
            user.confirm();
            auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QVERIFY(chooser);
            QCOMPARE(chooser->directory(), QDir(m_folder.path()));
            QTest::keyClick(chooser, Qt::Key_Escape);
            user.settle();
        }
    }

    void aGifLoopsOverItsFramesOnAxesThatHoldStill() {
        const QString sweep = "--plot fit --title Degrees --size 480x320 --frames model.degree=1:9:3";
        const QString path = exported(sweep, "sweep.gif");
        QVERIFY(readFile(path).contains("NETSCAPE2.0"));
        exported(sweep, "sweep.png");
        const std::vector<QImage> frames = played(path);
        QCOMPARE(frames.size(), 3U);
        for (int frame = 0; frame < 3; ++frame) {
            const QImage exact(framePath(m_folder.filePath("sweep.png"), frame));
            QCOMPARE_LE(largestDifference(frames[frame], exact, exact.rect()), 32);
            QCOMPARE(largestDifference(frames[frame], frames[0], {0, 120, 50, 200}), 0);
        }
        QCOMPARE_GT(largestDifference(frames[2], frames[0], frames[0].rect()), 100);
    }

    void pinsWithOneNameAreToldApart() {
        const QStringList texts = textsOfSvg(exported(
            "--plot fit --size 1400x600 --set model.basis=spline --set model.knot_count=3 --pin model.knots=quantile "
            "--pin model.knots=manual,model.manual_knots=[-0.5,0,0.2]",
            "pins.svg"));
        const QStringList names = texts.filter("Knots", Qt::CaseSensitive);
        QCOMPARE_GE(names.size(), 2);
        QCOMPARE(QSet(names.begin(), names.end()).size(), names.size());
    }

    void aHandoutCanLeaveOutItsAnswers() {
        const auto pagesOf = [](const QString& path) { return readFile(path).count("/Type /Page\n"); };
        const QString with = exported("--lesson overfitting", "with.pdf");
        const QString without = exported("--lesson overfitting --no-answers", "without.pdf");
        QCOMPARE_GT(pagesOf(without), 1);
        QVERIFY(std::abs(readFile(with).size() - readFile(without).size()) > 1000);
    }

    void badValuesAreRefusedBeforeAnythingIsWritten_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("advice");
        QTest::newRow("--plot fit --x-range 1:1") << "a.png" << "must be the lower";
        QTest::newRow("--plot fit --y-range low:high") << "a.png" << "two numbers";
        QTest::newRow("--plot fit --y-scale log") << "a.svg" << "cannot pass through 0";
        QTest::newRow("--plot fit --x-scale square") << "a.png" << "linear, log";
        QTest::newRow("--plot fit --panels model.degre=1,2") << "a.png" << "model.degre";
        QTest::newRow("--plot fit --panels model.degree=1,2,3,4,5,6,7,8,9,10,11,12,13") << "a.png" << "2 to 12";
        QTest::newRow("--plot fit --panels model.degree=1,99") << "a.png" << "30";
        QTest::newRow("--plot fit --panels cv.folds=2,3") << "a.png" << "no difference";
        QTest::newRow("--plot fit --hide nothing") << "a.png" << "truth";
        QTest::newRow("--plot fit --name nothing") << "a.png" << "truth";
        QTest::newRow("--plot errors --show nothing") << "a.png" << "marker";
        QTest::newRow("--plot fit --frames data.noise=0:1:501") << "a.gif" << "500";
        QTest::newRow("--plot fit") << "a.gif" << "--frames";
        QTest::newRow("--title Lonely") << "a.png" << "--plot";
        QTest::newRow("--no-answers") << "a.pdf" << "whole lesson";
    }

    void badValuesAreRefusedBeforeAnythingIsWritten() {
        QFETCH(QString, name);
        QFETCH(QString, advice);
        VERIFY_REFUSED(exported(QTest::currentDataTag(), name), advice);
        QCOMPARE(QDir(m_folder.path()).entryList({"a.*", "a-*"}), QStringList());
    }

    void theDialogsWordsAndPanelsStayWithTheSceneAndThePicture() {
        WindowDriver user;
        user.shortcut("Ctrl+E");
        user.choose("export-format", 0);
        openWordsTab(user);
        fill(user, "export-title", "Week 3");
        fill(user, "export-y-low", "-4");
        fill(user, "export-y-high", "-5");
        VERIFY_MENTIONS(user.find<QLabel>("mistake").text(), "must be the lower");
        fill(user, "export-y-high", "5");
        user.choose("export-panels", user.find<QComboBox>("export-panels").findData("model.degree"));
        fill(user, "export-panel-values", "1, 9");
        user.confirm();
        user.chooseFile(m_folder.filePath("week.png"));

        const PlotStyle style = user.scene().own<PlotStyles>().of("fit");
        QVERIFY(style == (PlotStyle{"Week 3", {}, {{}, -4, 5, {}}, true, {}, PanelPlan{"model.degree", {"1", "9"}}}));
        QVERIFY(sceneInFile(m_folder.filePath("week.png")).own<PlotStyles>().of("fit") == style);
        QVERIFY(user.window().labView().shownReport().figures.front().y.range == (Interval{-4, 5}));
        user.shortcut("Ctrl+Z");
        QVERIFY(user.scene() == Scene());
    }

    void theDialogMakesAGif() {
        WindowDriver user;
        user.shortcut("Ctrl+E");
        user.choose("export-format", 4);
        fill(user, "export-to", "3");
        user.confirm();
        user.chooseFile(m_folder.filePath("degrees"));
        QCOMPARE(played(m_folder.filePath("degrees.gif")).size(), 4U);
    }

    /// The file stands for those that users have saved, so it is never written again.
    void aSavedStyleOpensWhole() {
        const Scene scene = sceneInFile(FITLAB_SOURCE_DIR "/tests/data/format-1/styled.fitlab");
        const PlotStyle expected{"Week 3", {"time", {}, 1, {}}, {"height", 0.5, 2, Scale::Log},
                                 false,    {"truth"},           PanelPlan{"model.degree", {"1", "9"}}};
        QVERIFY(scene.own<PlotStyles>().of("fit") == expected);
        QVERIFY(sceneFromJson(sceneToJson(scene), {}) == scene);
    }
};

FITLAB_SUITE(FiguresTest)

} // namespace fitlab::test

#include "figures_test.moc"
