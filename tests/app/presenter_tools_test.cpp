#include "app/lessons/progress_folder.h"
#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"
#include "widgets/presenting/pen_layer.h"

#include <QSettings>
#include <QTextBrowser>

namespace fitlab::test {

class PresenterToolsTest : public QObject {
    Q_OBJECT

    static QColor colourAt(WindowDriver& user, QWidget& widget, const QPoint& place) {
        return user.window().grab().toImage().pixelColor(widget.mapTo(&user.window(), place));
    }

    static bool isMarkedAt(WindowDriver& user, double x, double y) {
        return colourAt(user, user.plot("fit"), user.pixelOf("fit", x, y)) == QColor(lecturersRed);
    }

    static void markTheFit(WindowDriver& user) {
        user.drag(user.plot("fit"), user.pixelOf("fit", -0.5, 0.5), user.pixelOf("fit", 0.5, 0.5));
    }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetAllProgress();
    }

    void theVerdictWaitsForTheClass() {
        WindowDriver user(demoNamed("wiggly"));
        user.key(Qt::Key_F5);
        const auto headline = [&user] { return user.find<QWidget>("slide-heading").accessibleName(); };
        const QString given = headline();
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_A})
            user.key(key);
        const int degree = user.scene().model.degree;
        user.key(Qt::Key_Minus);
        QCOMPARE(user.scene().model.degree, degree - 1);
        QCOMPARE(user.headline(), "What do you think?");
        const Report shown = user.window().labView().shownReport();
        QCOMPARE(std::ranges::count(shown.scores, "?", &Score::text), std::ssize(shown.scores));
        for (const Figure& figure : shown.figures)
            QCOMPARE(
                std::ranges::count(figure.layers, Role::Test, [](const Layer& layer) { return seriesOf(layer).role; }),
                0);
        QCOMPARE(headline(), "What do you think?");
        user.moveTo(user.window(), {303, 19});
        user.click("key-hide-verdict");
        QVERIFY(headline() == given && user.headline() == "Overfitting");
    }

    void aRevealShowsTheVerdict() {
        WindowDriver user;
        user.window().lessons().player().play(lessonNamed("overfitting"), 2);
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_PageDown})
            user.key(key);
        QCOMPARE(user.headline(), "Overfitting");
    }

    void thePenMarksThePlotAndLeavesTheSceneAlone() {
        WindowDriver user;
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_L, Qt::Key_I, Qt::Key_D})
            user.key(key);
        markTheFit(user);
        QVERIFY(isMarkedAt(user, 0, 0.5) && !isMarkedAt(user, 0, 0.3) && user.scene() == Scene());
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_E);
        QVERIFY(user.window().isFullScreen() && user.window().labView().grid().hasEnlarged());
        QVERIFY(isMarkedAt(user, 0.4, 0.5) && !isMarkedAt(user, 0.6, 0.5));
        const QPoint free = user.pixelOf("fit", 0.1, 0.8);
        user.press(user.plot("fit"), free);
        user.release(user.plot("fit"), free);
        QVERIFY(user.scene().data.points != nullptr);
        user.key(Qt::Key_X);
        QVERIFY(!isMarkedAt(user, 0.4, 0.5));
    }

    void marksStayForTheRevealAndGoWithTheStep() {
        WindowDriver user;
        user.window().lessons().player().play(lessonNamed("overfitting"), 2);
        user.key(Qt::Key_D);
        markTheFit(user);
        user.key(Qt::Key_PageDown);
        QVERIFY(isMarkedAt(user, 0, 0.5));
        user.key(Qt::Key_PageUp);
        QVERIFY(!isMarkedAt(user, 0, 0.5));
    }

    void theArrowsWorkTheSliderAgainAfterASketch() {
        WindowDriver user;
        user.window().lessons().player().play(lessonNamed("overfitting"), 3);
        user.settle();
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_Return, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Left})
            user.key(key);
        QCOMPARE(user.scene().model.degree, 13);
    }

    void theLargePointerFollowsTheMouseWhilePresenting() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        QVERIFY(!user.isShown("large-pointer-ring"));
        const QPoint place(300, 200);
        user.moveTo(user.window(), place);
        const QRect ring = user.find<QWidget>("large-pointer-ring").geometry();
        QVERIFY(ring.width() >= 50 && (ring.center() - place).manhattanLength() <= 2);
        user.key(Qt::Key_F5);
        user.moveTo(user.window(), place / 2);
        QVERIFY(!user.isShown("large-pointer-ring"));
    }

    void aBlankScreenEndsWithAKeyOrClickThatDoesNothingElse() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        const auto isBlank = [&user] {
            return colourAt(user, user.window(), user.window().rect().center()) == Qt::black;
        };
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_N, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Period}) {
            user.key(key == Qt::Key_Period ? key : Qt::Key_B);
            QVERIFY(isBlank());
            user.key(key);
            QVERIFY(!isBlank() && user.window().labView().hasFocus());
        }
        user.key(Qt::Key_B);
        user.drag(user.plot("fit"), user.pixelOf("fit", 0.1, 0.8), user.pixelOf("fit", 0.1, 0.8));
        QVERIFY(!isBlank() && user.scene() == Scene() && user.window().isFullScreen());
    }

    void theKeysAreInTheHelp() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        user.shortcut("Ctrl+F1");
        const QString help = user.find<QTextBrowser>("shortcuts").toPlainText();
        for (const char* words :
             {"Hide the verdict", "with a pen", "Erase", "Large pointer", "Blank the screen", "Overview", "next slide"})
            VERIFY_MENTIONS(help, words);
    }
};

FITLAB_SUITE(PresenterToolsTest)

} // namespace fitlab::test

#include "presenter_tools_test.moc"
