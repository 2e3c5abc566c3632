#include "app/lessons/progress_folder.h"
#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"
#include "widgets/presenting/slide_heading.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSettings>
#include <QSlider>

namespace fitlab::test {

class SlideShowTest : public QObject {
    Q_OBJECT

    static const SlideHeading::Content& headingOf(WindowDriver& user) {
        return user.find<SlideHeading>("slide-heading").content();
    }

    static QString numberOf(WindowDriver& user) { return user.find<QLabel>("slide-number").text(); }

    static void press(WindowDriver& user, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            user.key(key);
    }

    static void present(WindowDriver& user, int step) {
        user.key(Qt::Key_F5);
        user.window().lessons().player().play(lessonNamed("overfitting"), step - 1);
        user.settle();
    }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetAllProgress();
    }

    void aSlideIsAHeadlineTwoScoresOnePlotAndOneSlider() {
        WindowDriver user(demoNamed("wiggly"));
        user.key(Qt::Key_F5);
        QVERIFY(headingOf(user).scores.size() == 2 && !headingOf(user).verdict && headingOf(user).text.isEmpty());
        QVERIFY(user.isShown("fit") && !user.isShown("scores") && !user.isShown("errors") && !user.isShown("caption"));
        QCOMPARE(std::ranges::count_if(user.window().findChildren<QSlider*>(), &QWidget::isVisible), 1);
        press(user, {Qt::Key_V, Qt::Key_W, Qt::Key_M});
        QCOMPARE(headingOf(user).verdict.value_or(Verdict()).headline, "Overfitting");
        QCOMPARE(headingOf(user).text, user.scene().caption);
        QVERIFY(!user.isShown("fit"));
        user.key(Qt::Key_PageDown);
        QVERIFY(!headingOf(user).verdict && headingOf(user).text.isEmpty() && user.isShown("fit"));
        user.key(Qt::Key_F5);
        QVERIFY(user.showsFreshResult() && !user.isShown("slide-heading"));
    }

    void aClickerRunsALessonToItsEndAndBack_data() {
        QTest::addColumn<Qt::Key>("on");
        QTest::addColumn<Qt::Key>("back");
        QTest::newRow("pages") << Qt::Key_PageDown << Qt::Key_PageUp;
        QTest::newRow("arrows") << Qt::Key_Right << Qt::Key_Left;
    }
    void aClickerRunsALessonToItsEndAndBack() {
        QFETCH(const Qt::Key, on);
        QFETCH(const Qt::Key, back);
        WindowDriver user;
        present(user, 1);
        // Two steps are read. The six others each have an answer or a solution to show.
        for (int count = 0; count < 2 + 2 * 6; ++count) {
            QVERIFY(!user.isShown("end-slide"));
            user.key(on);
        }
        user.key(on);
        QVERIFY(user.isShown("end-slide") && !user.window().toast().isVisible());
        user.key(back);
        QVERIFY(!user.isShown("end-slide") && numberOf(user) == "8 / 8");
        for (int count = 0; count < 10; ++count)
            user.key(back);
        QVERIFY(numberOf(user) == "1 / 8" && user.scene() == lessonNamed("overfitting").steps.front().scene);
        QVERIFY(!hasAnyProgress());
    }

    void pageUpHidesTheAnswerAgain() {
        WindowDriver user;
        present(user, 3);
        const Scene asked = user.scene();
        press(user, {Qt::Key_2, Qt::Key_PageDown});
        QVERIFY(user.isShown("feedback") && headingOf(user).scores[1].text != "?");
        user.key(Qt::Key_PageUp);
        QVERIFY(user.scene() == asked && numberOf(user) == "3 / 8" && !user.isShown("feedback"));
        QVERIFY(headingOf(user).scores[1].text == "?" && user.find<QAbstractButton>("choice-2").isChecked());
        press(user, {Qt::Key_PageUp, Qt::Key_PageDown});
        QCOMPARE(user.find<QLabel>("feedbackTitle").text(), "Goal reached");
        user.key(Qt::Key_PageUp);
        QVERIFY(user.scene().model.degree == 1 && numberOf(user) == "2 / 8" && !user.isShown("feedback"));
    }

    void theClickerStillWorksAfterTheMouseHasMovedTheSlider() {
        WindowDriver user;
        present(user, 5);
        const int degree = user.scene().model.degree;
        user.key(Qt::Key_Minus);
        QCOMPARE(user.scene().model.degree, degree - 1);
        auto& slider = user.find<QSlider>("model.degree");
        user.drag(slider, slider.rect().center(), {4, slider.height() / 2});
        QCOMPARE(user.scene().model.degree, 0);
        user.key(Qt::Key_Left);
        QCOMPARE(numberOf(user), "4 / 8");
    }

    void theDemonstrationsFollowTheLecturersOwnScene() {
        WindowDriver user;
        press(user, {Qt::Key_F5, Qt::Key_Minus});
        const Scene own = user.scene();
        press(user, {Qt::Key_PageDown, Qt::Key_Plus, Qt::Key_PageDown});
        QVERIFY(user.scene() == demos()[1].scene);
        press(user, {Qt::Key_PageUp, Qt::Key_PageUp});
        QVERIFY(user.scene() == own);
        press(user, {Qt::Key_O, Qt::Key_End, Qt::Key_Return, Qt::Key_PageDown});
        QVERIFY(user.scene() == demos().back().scene && user.isShown("end-slide"));
    }

    void theOverviewJumpsOrIsLeft() {
        WindowDriver user;
        present(user, 1);
        press(user, {Qt::Key_O, Qt::Key_Down, Qt::Key_Escape});
        QVERIFY(numberOf(user) == "1 / 8" && user.window().isFullScreen() && !user.isShown("slide-overview"));
        press(user, {Qt::Key_O, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Return});
        QVERIFY(numberOf(user) == "3 / 8" && user.isShown("choice-1"));
    }

    void aClickAddsAPointOnlyOnRequest() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        for (const bool adds : {false, true}) {
            const QPoint free = user.pixelOf("fit", 0.1, 0.8);
            user.press(user.plot("fit"), free);
            user.release(user.plot("fit"), free);
            QCOMPARE(user.scene().data.points != nullptr, adds);
            user.key(Qt::Key_I);
        }
    }

    void buttonsComeWithTheMouseAndMoveNothing() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        const QSize plot = user.plot("fit").size();
        QVERIFY(!user.isShown("slide-next") && !user.isShown("slide-hint"));
        user.moveTo(user.window(), {301, 17});
        user.settle();
        QVERIFY(user.isShown("slide-hint") && user.plot("fit").size() == plot);
        user.click("slide-next");
        QVERIFY(user.scene() == demos().front().scene);
    }

    void plusAndMinusWorkASwitchWhereThereIsNoSlider() {
        WindowDriver user(demoNamed("missing-feature"));
        press(user, {Qt::Key_F5, Qt::Key_Plus});
        QVERIFY(user.scene() != demoNamed("missing-feature"));
        user.key(Qt::Key_Minus);
        QVERIFY(user.scene() == demoNamed("missing-feature"));
    }

    void otherWindowsWaitUntilThePresentationEnds() {
        WindowDriver user;
        user.trigger("show-glossary");
        user.trigger("present");
        QVERIFY(!user.isShown("glossary"));
        user.trigger("show-shortcuts");
        QVERIFY(user.isShown("shortcuts"));
        user.trigger("present");
        QVERIFY(user.isShown("glossary"));
    }
};

FITLAB_SUITE(SlideShowTest)

} // namespace fitlab::test

#include "slide_show_test.moc"
