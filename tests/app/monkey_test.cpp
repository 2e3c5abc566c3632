#include "core/labs/lab.h"
#include "tests/app/monkey.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace fitlab::test {

/// FITLAB_MONKEY_ACTIONS and FITLAB_MONKEY_SEED give a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static QStringList brokenTextsOf(MainWindow& window) {
        const Report report = window.labView().shownReport();
        QStringList texts{report.verdict.value_or(Verdict{}).explanation, report.equation.definitions};
        for (const Score& score : report.scores)
            texts << score.text;
        for (const Equation::Term& term : report.equation.terms)
            texts << term.text;
        for (const Figure& figure : report.figures)
            texts << figure.title << figure.notes.value_or(QStringList());
        for (const QLabel* label : window.findChildren<QLabel*>())
            texts << label->text();
        for (const QLineEdit* box : window.findChildren<QLineEdit*>())
            texts << box->text();
        static const QRegularExpression broken(R"(\b(nan|inf)\b)");
        return texts.filter(broken);
    }

    /// A scene that is refused must show no plots.
    static bool showsItsScene(WindowDriver& user) {
        bool fresh = false;
        const QString refusal = refusalOf([&] { fresh = user.showsFreshResult(); });
        return refusal.isEmpty() ? fresh : user.window().labView().shownReport().figures.empty();
    }

private slots:
    void randomUseDoesNoHarm() {
        constexpr int actionsPerWindow = 250;
        const int actions = setting("FITLAB_MONKEY_ACTIONS", 1000);
        for (int done = 0, seed = setting("FITLAB_MONKEY_SEED", 1); done < actions; done += actionsPerWindow, ++seed) {
            qInfo("seed %d, after %d actions", seed, done);
            QSettings().clear();
            WindowDriver user;
            user.window().resize(1100, 700);
            Monkey monkey(user, seed);
            for (int action = 1; action <= actionsPerWindow; ++action) {
                monkey.act();
                QVERIFY2(!monkey.wasTrapped(), qPrintable(monkey.trail()));
                if (action % 25 == 0)
                    QCOMPARE(brokenTextsOf(user.window()), QStringList());
            }
            monkey.tidyUp();
            QVERIFY2(showsItsScene(user), qPrintable(monkey.trail()));
            QVERIFY2(!user.window().document().inGesture(), qPrintable(monkey.trail()));
            while (user.window().document().history().previous())
                user.window().document().undo();
            QVERIFY2(user.scene() == Scene{} && user.showsFreshResult(), qPrintable(monkey.trail()));
        }
    }
};

FITLAB_SUITE(MonkeyTest)

} // namespace fitlab::test

#include "monkey_test.moc"
