#include "core/labs/lab.h"
#include "core/support/bidi_text.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QTextLayout>

namespace fitlab::test {

class RightToLeftTest : public QObject {
    Q_OBJECT

    /// Whether the digits and signs of the text are laid out in the order in which they are written.
    static bool readsFromLeftToRight(const QString& text) {
        QTextLayout layout(text);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        std::vector<double> places;
        for (int index = 0; index < text.size(); ++index) {
            if (text[index].isDigit() || QString("()−+=/“”").contains(text[index]))
                places.push_back(line.glyphRuns(index, 1).front().positions().front().x());
        }
        return std::ranges::is_sorted(places);
    }

private slots:
    void aNameDoesNotReorderItsEquation() {
        QVERIFY(!readsFromLeftToRight("z = (גובה − 25) / 3"));
        for (const QString name : {"גובה", "الطول"}) {
            const auto table = tableOfSquares(12);
            table->inputNames = {name};
            table->targetName = name + name;
            Scene scene = sceneWith("model.degree=2");
            useTable(scene, table);
            const Equation equation = evaluateFully(scene).equation;
            const Equation& restated = equation.restated.front();
            QVERIFY(equation.definitions.contains(name));
            for (const QString& text : {equation.definitions, restated.start + restated.terms.back().text})
                QVERIFY2(readsFromLeftToRight(text), qPrintable(text));
        }
    }

    void aQuotedNameDoesNotReorderItsMessage() {
        QVERIFY(readsFromLeftToRight(withQuotesIsolated("“גובה”, 3 of 12: “א”")));
        QCOMPARE(withQuotesIsolated("“height”, 3"), "“height”, 3");
    }
};

FITLAB_SUITE(RightToLeftTest)

} // namespace fitlab::test

#include "right_to_left_test.moc"
