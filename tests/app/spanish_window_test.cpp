#include "app/platform/desktop/restart.h"
#include "app/window/language_menu.h"
#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/lessons/glossary.h"
#include "core/lessons/lesson_words.h"
#include "core/support/language.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"
#include "widgets/exports/style_form.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTemporaryDir>

namespace fitlab::test {

/// The window in Spanish: what it shows is translated, and what it keeps is not.
class SpanishWindowTest : public QObject {
    Q_OBJECT

    static int firstStepWith(const Lesson& lesson, bool (*has)(const Step&)) {
        return static_cast<int>(std::ranges::find_if(lesson.steps, has) - lesson.steps.begin());
    }

private slots:
    void initTestCase() {
        if (languageInUse() != "es")
            QSKIP("It needs FITLAB_TEST_LANGUAGE=es_ES.");
    }

    void cleanup() { QSettings().clear(); }

    void aNumberFieldTakesACommaAndAPoint() {
        WindowDriver user;
        user.type("data.noise", "0,35");
        QCOMPARE(user.scene().data.noise, 0.35);
        user.type("data.noise", "0.4");
        QCOMPARE(user.scene().data.noise, 0.4);
    }

    void aDemonstrationIsShownInSpanishAndKeptInEnglish() {
        WindowDriver user;
        user.trigger("demo-wiggly");
        QCOMPARE(user.scene().title, "Too flexible");
        QVERIFY2(user.window().windowTitle().startsWith("Demasiado flexible"), qPrintable(user.window().windowTitle()));
    }

    void answersAreKeptInEnglish() {
        const Lesson lesson = lessonNamed("overfitting");
        const Lesson spanish = translated(lesson);
        WindowDriver user;
        LessonPlayer& player = user.window().lessons().player();

        const int asks = firstStepWith(lesson, [](const Step& step) { return step.question() != nullptr; });
        const Question& question = *lesson.steps[asks].question();
        player.play(lesson, asks);
        user.settle();
        QCOMPARE(player.page().choices, spanish.steps[asks].question()->choices);
        QCOMPARE_NE(player.page().choices, question.choices);
        player.choose(question.answer);
        player.next();
        user.settle();
        QCOMPARE(player.page().mood, LessonPage::Mood::Right);
        QCOMPARE(player.progress()->responseTo(asks).given, question.choices[question.answer]);

        const int sets = firstStepWith(lesson, [](const Step& step) { return step.goal() != nullptr; });
        player.jumpTo(sets);
        user.type("model.degree", "2");
        user.settle();
        const QString shown = player.page().feedback;
        QVERIFY2(shown.contains("grado 2", Qt::CaseInsensitive), qPrintable(shown));
        QVERIFY(player.progress()->responseTo(sets).given.startsWith("Degree 2"));
        player.jumpTo(asks);
        player.jumpTo(sets);
        user.settle();
        QCOMPARE(player.page().feedback, shown);
    }

    void aTypedAnswerIsKeptWithAPoint() {
        Lesson lesson{"Typing", {}, {{"How much?", {}}}, "typing"};
        lesson.steps[0].task = Question{{}, 0, {}, {}, {}, {}, NumberRequest::fixed("0.25", "0")};
        WindowDriver user;
        LessonPlayer& player = user.window().lessons().player();
        player.play(lesson);
        user.settle();
        QTest::keyClicks(&user.find<QLineEdit>("answer-number"), "0,25");
        player.next();
        user.settle();
        QCOMPARE(player.page().mood, LessonPage::Mood::Right);
        QCOMPARE(player.progress()->responseTo(0).given, "0.25");
    }

    void aHiddenSeriesIsKeptByItsEnglishName() {
        WindowDriver user(demoNamed("wiggly"));
        user.settle();
        user.trigger("export-plot");
        QTRY_VERIFY(user.window().findChild<QListWidget*>("export-parts"));
        auto* parts = user.window().findChild<QListWidget*>("export-parts");
        parts->findItems("entrenamiento", Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
        QCOMPARE(dynamic_cast<StyleForm&>(*parts->parentWidget()).plotStyle().hidden, QStringList{"training"});
    }

    void theGlossaryIsSpanish() {
        QVERIFY(std::ranges::is_sorted(glossary(), {},
                                       [](const GlossaryEntry& entry) { return forSearching(entry.term).front(); }));
        QCOMPARE(glossary()[searchGlossary("validacion cruzada").at(0)].term, "Validación cruzada");
        QVERIFY(withGlossaryLinks("Esto es sobreajuste.").contains(">sobreajuste</a>"));
    }

    void theMenuRemembersALanguageAndOffersToRestart() {
        WindowDriver user;
        int restarts = 0;
        user.window().setRestart([&restarts] { ++restarts; });
        user.trigger("language-es");
        QVERIFY(!user.isShown("answer-1"));
        user.trigger("language-en");
        QCOMPARE(languageOfWindow(), "en");
        user.click("answer-1");
        QTRY_COMPARE(restarts, 1);
    }

    void aRestartKeepsTheWork_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<bool>("changes");
        QTest::newRow("demonstration") << "demo-wiggly" << false;
        QTest::newRow("changed") << "demo-wiggly" << true;
        QTest::newRow("lesson") << "lesson-overfitting" << true;
    }

    void aRestartKeepsTheWork() {
        QFETCH(const QString, start);
        QFETCH(const bool, changes);
        const QTemporaryDir root;
        QByteArray scene;
        std::optional<int> step;
        {
            WindowDriver user;
            Recovery recovery(user.window().parts(), user.window().lessons().authoring(), root.path());
            user.trigger(start);
            if (LessonPlayer& player = user.window().lessons().player(); player.lesson()) {
                step = 1;
                player.jumpTo(1);
            }
            if (changes)
                user.type("model.degree", "0");
            scene = sceneToJson(user.scene());
            HandOver::leave(user.window(), recovery);
        }
        const HandOver left = HandOver::take();
        QVERIFY(HandOver::take().folder().isEmpty());
        WindowDriver user;
        const Recovery recovery(user.window().parts(), user.window().lessons().authoring(), root.path(), left.folder());
        left.resumeIn(user.window());
        user.settle();
        QCOMPARE(sceneToJson(user.scene()), scene);
        const LessonPlayer& player = user.window().lessons().player();
        QCOMPARE(player.lesson() ? std::optional(player.page().step) : std::nullopt, step);
    }
};

FITLAB_SUITE(SpanishWindowTest)

} // namespace fitlab::test

#include "spanish_window_test.moc"
