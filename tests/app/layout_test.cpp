#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/labs/lab.h"
#include "tests/app/text_spy.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"
#include "widgets/controls/parameter_panel.h"

#include <QCheckBox>
#include <QDialog>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace fitlab::test {

/// On a small screen all can still be read: no words collide or are cut short, and no plot is tiny.
class LayoutTest : public QObject {
    Q_OBJECT

    static QStringList faultsOfWords(const TextSpy& spy, const QRect& area) {
        QStringList faults{firstClash(spy, area)};
        for (const TextSpy::Text& text : spy.texts()) {
            // The probe's note lists every feature, however many.
            if (text.words.endsWith(u'…') && !text.words.contains(" = ["))
                faults << text.words + " is cut short";
        }
        faults.removeAll(QString());
        return faults;
    }

    static QStringList faultsOfPlot(PlotView& plot) {
        TextSpy spy;
        QCPPainter painter(&spy);
        plot.toPainter(&painter);
        QStringList faults = faultsOfWords(spy, plot.rect());
        const auto isWritten = [&spy](const QString& words) {
            return std::ranges::count(spy.texts(), words, &TextSpy::Text::words) > 0;
        };
        for (const auto& [drawn, axis] :
             {std::pair(plot.xAxis, plot.frame().xAxis()), {plot.yAxis, plot.frame().yAxis()}}) {
            const int possible = axis.wholeNumbers && axis.range.width() <= 1 ? 1 : 2;
            if (drawn->visible() && std::ranges::count_if(drawn->tickVectorLabels(), isWritten) < possible)
                faults << axis.label + " has no scale";
        }
        const QSizeF frame = plot.frame().area().size();
        // In the lowest window a long caption and verdict leave little, even to a plot that has the page to itself.
        const bool alone = plot.parentWidget()->size() == plot.parentWidget()->parentWidget()->size();
        if (frame.width() < 80 || frame.height() < (alone && plot.window()->height() < 500 ? 30 : 55))
            faults << QString("the frame is only %1×%2").arg(frame.width()).arg(frame.height());
        return faults.replaceInStrings(QRegularExpression("^"), plot.objectName() + ": ");
    }

    static QStringList faultsOfSlideHeading(QWidget& heading) {
        TextSpy spy;
        heading.render(&spy, {}, {}, {});
        QStringList faults = faultsOfWords(spy, heading.rect());
        if (heading.height() > heading.window()->height() / 9)
            faults << "the headline takes more than its row";
        return faults;
    }

    static QStringList faultsOfVerdict(MainWindow& window) {
        TextSpy spy;
        VerdictBar& verdict = window.labView().verdictBar();
        verdict.render(&spy, {}, {}, {});
        QStringList faults = faultsOfWords(spy, verdict.rect());
        if (spy.texts().empty())
            faults << "there is no verdict";
        return faults;
    }

    static QStringList faultsOfControls(const QWidget& window) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QStringList faults;
        // A panel may scroll up and down, but nothing may lie beyond its sides.
        const auto sticksOut = [](const QWidget& widget) {
            for (const QWidget* around = widget.parentWidget(); around;
                 around = around->isWindow() ? nullptr : around->parentWidget()) {
                if (const int left = widget.mapTo(around, QPoint()).x();
                    left < 0 || left + widget.width() > around->width())
                    return true;
            }
            return false;
        };
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            const int needed = qobject_cast<const QCheckBox*>(button)
                                   ? button->sizeHint().width()
                                   : button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 2;
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool showsText = !tool || tool->icon().isNull() || tool->toolButtonStyle() != Qt::ToolButtonIconOnly;
            if (button->isVisible() && showsText &&
                (needed > button->width() || sticksOut(*button) ||
                 !button->parentWidget()->rect().contains(button->geometry())))
                faults << "the button " + button->text() + " is cut";
        }
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            if (label->isVisible() &&
                ((!label->wordWrap() && label->sizeHint().width() > label->width()) || sticksOut(*label)))
                faults << "the label " + label->text() + " is cut";
        }
        return faults;
    }

    static QStringList faultsOfWindow(MainWindow& window) {
        QWidget& heading = *window.findChild<QWidget*>("slide-heading");
        QStringList faults = heading.isVisible() ? faultsOfSlideHeading(heading) : faultsOfVerdict(window);
        faults << faultsOfControls(window);
        PlotGrid& grid = window.labView().grid();
        QSet<PlotView*> seen;
        for (qsizetype page = 0; page < grid.pageCount(); ++page) {
            grid.showPage(page);
            for (PlotView* plot : grid.findChildren<PlotView*>()) {
                if (plot->isVisible()) {
                    faults << faultsOfPlot(*plot);
                    seen << plot;
                }
            }
        }
        if (seen.size() != std::ssize(grid.shownFigures()))
            faults << "a plot is on no page";
        faults.removeDuplicates();
        return faults;
    }

    static void resize(WindowDriver& user, const QSize& size) {
        user.window().showNormal();
        user.window().resize(size);
        user.settle();
        QCOMPARE(user.window().size(), size);
    }

    /// Windows that fill screens of 1366×768 and 1280×720, and the first of them scaled to 150%.
    static void addScreens() {
        QTest::addColumn<QList<QSize>>("sizes");
        QTest::addColumn<bool>("presenting");
        QTest::newRow("working") << QList<QSize>{{1366, 745}, {1280, 660}, {911, 490}} << false;
        QTest::newRow("presenting") << QList<QSize>{{1366, 768}, {1280, 720}} << true;
    }

    /// Opens each of the named things, and looks at it in every size.
    static void lookAtAll(const QStringList& names, const std::function<void(WindowDriver&, qsizetype)>& open) {
        QFETCH(const QList<QSize>, sizes);
        QFETCH(const bool, presenting);
        WindowDriver user;
        if (presenting)
            user.key(Qt::Key_F5);
        QStringList faults;
        for (qsizetype index = 0; index < names.size(); ++index) {
            open(user, index);
            for (const QSize& size : sizes) {
                resize(user, size);
                for (const QString& fault : faultsOfWindow(user.window()))
                    faults << QString("%1 at %2: %3").arg(names[index], QString::number(size.width()), fault);
            }
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void everyDemonstrationCanBeRead_data() { addScreens(); }
    void everyDemonstrationCanBeRead() {
        QStringList ids;
        for (const Demo& demo : demos())
            ids << demo.id;
        lookAtAll(ids, [&ids](WindowDriver& user, qsizetype index) { user.trigger("demo-" + ids[index]); });
    }

    void everyStepOfEveryLessonCanBeRead_data() { addScreens(); }
    void everyStepOfEveryLessonCanBeRead() {
        QStringList names;
        std::vector<std::pair<const Lesson*, int>> steps;
        for (const BuiltInLesson& each : builtInLessons()) {
            for (int step = 0; step < std::ssize(each.lesson.steps); ++step) {
                names << QString("%1 %2").arg(each.id).arg(step + 1);
                steps.emplace_back(&each.lesson, step);
            }
        }
        lookAtAll(names, [&steps](WindowDriver& user, qsizetype index) {
            user.window().lessons().player().play(*steps[index].first, steps[index].second);
        });
    }

    void everyLabHasItsPlotAndItsSliderInView_data() {
        QTest::addColumn<Look>("look");
        QTest::newRow("light") << Look::Light;
        QTest::newRow("dark") << Look::Dark;
        QTest::newRow("contrast") << Look::Contrast;
    }

    void everyLabHasItsPlotAndItsSliderInView() {
        QFETCH(const Look, look);
        QSettings().setValue("look", static_cast<int>(look));
        WindowDriver user;
        for (const QSize size : {QSize(1366, 732), QSize(911, 490)}) {
            resize(user, size);
            for (const Lab& lab : labs()) {
                user.trigger(lab.id);
                const auto* slider = user.window().parts().panel.mainControl()->findChild<QSlider*>();
                QTRY_VERIFY2(slider->visibleRegion() == slider->rect(), qPrintable(lab.id));
                PlotGrid& grid = user.window().labView().grid();
                const std::vector<Figure> figures = grid.shownFigures();
                const QSize main = user.plot(figures.front().id).size();
                // Matrices are read together with their plot.
                if (std::ranges::none_of(figures, &Figure::isAllText))
                    QVERIFY2(2 * main.width() * main.height() > grid.width() * grid.height(), qPrintable(lab.id));
                QCOMPARE(faultsOfWindow(user.window()).join("; "), "");
            }
        }
    }

    void everyDialogCanBeRead_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"export-plot", "gallery", "show-guide", "show-shortcuts", "show-glossary", "about"})
            QTest::newRow(command) << command;
    }

    void everyDialogCanBeRead() {
        QFETCH(const QString, command);
        WindowDriver user;
        resize(user, {1366, 732});
        user.trigger(command);
        QTRY_VERIFY(user.window().findChild<QDialog*>());
        const auto* dialog = user.window().findChild<QDialog*>();
        QTRY_VERIFY(dialog->isVisible());
        QCOMPARE(faultsOfControls(*dialog).join("; "), "");
        QCOMPARE_LE(dialog->minimumSizeHint().width(), 1366);
    }

    void plotsWithoutRoomAreAKeyAway() {
        WindowDriver user(demoNamed("ridge"));
        resize(user, {1366, 732});
        QVERIFY(user.isShown("path") && !user.isShown("freedom") && user.isShown("more-plots"));
        user.key(Qt::Key_M);
        QVERIFY(user.isShown("penalized-fit") && user.isShown("freedom") && !user.isShown("path"));
        user.type("model.lambda", "1");
        QVERIFY(user.isShown("freedom"));
        user.trigger("main-plots");
        QVERIFY(user.isShown("path") && user.isShown("freedom"));
    }

    void aPinnedFitsScoresTakeNoPlotsPlace() {
        WindowDriver user;
        user.settle();
        QVERIFY(!user.isShown("score-list"));
        user.click("pin");
        QVERIFY(user.isShown("errors") && user.isShown("weights") && !user.isShown("scores"));
        QCOMPARE(user.find<ScoreList>("score-list").table().rows.size(), 2U);
    }

    void aPlotsButtonsCoverNothing() {
        WindowDriver user(demoNamed("hundred-features"));
        user.settle();
        QVERIFY(!user.isShown("enlarge"));
        user.key(Qt::Key_F6);
        const auto& plot = dynamic_cast<const PlotView&>(*QApplication::focusWidget());
        const QPoint corner = user.find<QWidget>("enlarge").mapTo(plot.parentWidget(), QPoint());
        QCOMPARE_GE(corner.x(), plot.frame().area().right());
    }

    void aThinBandIsNamedInPlace() {
        WindowDriver user(demoNamed("extrapolation"));
        user.settle();
        QCOMPARE(std::ranges::count(user.plot("fit").names(), "95% prediction", &Label::text), 1);
    }

    void aPointIsOfferedForDraggingOnlyWhereThereIsOne() {
        WindowDriver user;
        user.settle();
        const auto offersAPoint = [&user] { return user.find<QLabel>("hint").text().contains("Drag a point"); };
        QVERIFY(offersAPoint());
        user.key(Qt::Key_E);
        user.key(Qt::Key_E);
        QVERIFY(!user.isShown("fit") && !offersAPoint());
        user.trigger("demo-posterior-updates");
        QVERIFY(!offersAPoint());
    }

    void foldsStayAsTheUserLeftThem() {
        {
            WindowDriver user;
            user.settle();
            QVERIFY(!user.isShown("show.truth") && !user.isShown("lab-bayes") && user.isShown("lab-ratings"));
            for (const char* fold : {"show", "labs-from-working", "labs-from-regularization"})
                user.click(fold);
        }
        WindowDriver user;
        QVERIFY(user.isShown("show.truth") && user.isShown("lab-bayes") && !user.isShown("lab-ratings"));
        user.trigger("ratings");
        QVERIFY(user.isShown("lab-ratings"));
    }

    void theWholeVerdictIsOneKeyAway() {
        WindowDriver user(demoNamed("wiggly"));
        user.settle();
        VerdictBar& bar = user.window().labView().verdictBar();
        const auto written = [&bar] {
            TextSpy spy;
            bar.render(&spy, {}, {}, {});
            QStringList words;
            for (const TextSpy::Text& text : spy.texts())
                words << text.words;
            return words.join(' ');
        };
        QVERIFY(written().contains(bar.scores()[1].text) && !written().contains(bar.scores()[2].label));
        user.key(Qt::Key_W);
        QVERIFY(written().contains(bar.scores()[2].label));
        for (const QString& word : bar.verdict().explanation.split(' '))
            QVERIFY2(written().contains(word), qPrintable(word));
    }

    void aVerdictThatIsLateIsDimmed() {
        WindowDriver user;
        user.settle();
        LabView& view = user.window().labView();
        const Report whole = view.shownReport();
        Report preview = whole;
        preview.verdict.reset();
        view.showReport(preview, false);
        QVERIFY(!view.verdictBar().isDimmed());
        QTRY_VERIFY(view.verdictBar().isDimmed());
        view.showReport(whole, false);
        QVERIFY(!view.verdictBar().isDimmed());
    }
};

FITLAB_SUITE(LayoutTest)

} // namespace fitlab::test

#include "layout_test.moc"
