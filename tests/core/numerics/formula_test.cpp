#include "core/numerics/formula.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>

namespace fitlab::test {

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates() {
        const std::vector<std::pair<QString, double>> cases{{"2*x^2 - 1", 17},
                                                            {"-x^2", -9},
                                                            {"2^x^2", 512},
                                                            {"1.5e1/x", 5},
                                                            {"sin(pi/2) + e", 1 + std::numbers::e},
                                                            {"floor(x/2) + abs(-x)", 4},
                                                            {"x >= 3 ? 1 : 2", 1},
                                                            {"(x == 3) + (x != 3)", 1},
                                                            {"max(x, 7)", 7}};
        for (const auto& [text, value] : cases)
            QCOMPARE(Formula(text)(3), value);
    }

    void roundsAsItIsWritten() {
        Formula quarter("floor((x-1)/3)");
        Formula tenth("x/10 <= 0.3");
        for (int x = 1; x <= 1000; ++x)
            QVERIFY2(qRound(quarter(x)) == (x - 1) / 3 && (tenth(x) == 1) == (x <= 3), qPrintable(QString::number(x)));
    }

    void readsAChainOfComparisonsAsAPersonDoes() {
        const std::vector<std::pair<QString, std::array<double, 3>>> cases{
            {"-0.5<x<0.5", {0, 1, 0}},         {"1 >= x > -1", {0, 1, 1}},
            {"-2 < x < x+1 <= 1", {1, 1, 0}},  {"0 < max(x, 0 < x+1 < 2) < 2", {0, 1, 1}},
            {"x < 0 || 0 < x < 2", {1, 0, 1}}, {"-1 < x < 1 ? x < 5 : 7", {7, 1, 7}},
            {"(-0.5 < x) < 0.5", {1, 0, 0}}};
        for (const auto& [text, values] : cases) {
            Formula formula(text);
            QVERIFY2((std::array{formula(-1), formula(0), formula(1)}) == values, qPrintable(text));
        }
        VERIFY_REFUSED(Formula(QString("(0<").repeated(60) + 'x' + QString("<1)").repeated(60)), "too many");
    }

    void pointsAtTheMistake_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("position");
        QTest::addColumn<QString>("cause");
        const std::vector<std::tuple<QString, int, QString>> cases{{"", 0, "not complete"},
                                                                   {"x+", 2, "not complete"},
                                                                   {"sin(x", 5, "closing bracket"},
                                                                   {"(x))+(1)", 3, "cannot stand"},
                                                                   {"x+*2", 2, "cannot stand"},
                                                                   {"x**2", 2, "cannot stand"},
                                                                   {"2x", 1, "is missing"},
                                                                   {"x x+x", 2, "is missing"},
                                                                   {"2 3", 2, "is missing"},
                                                                   {"x sin(x)", 2, "is missing"},
                                                                   {"x*y", 2, "not known"},
                                                                   {"1+foo(x)", 2, "not known"},
                                                                   {"x+rnd()", 2, "raise the noise"},
                                                                   {"0<x<y", 4, "not known"},
                                                                   {"x=2", 1, "cannot be used"},
                                                                   {"x²", 1, "cannot be used"},
                                                                   {"1,5*x", 1, "decimals"},
                                                                   {"1,5*max(x,2)", 1, "decimals"},
                                                                   {"max(x,2)*(1,5)", 11, "decimals"},
                                                                   {"2*sin(1,5*x)", 2, "too many"},
                                                                   {"2*sin()", 2, "too few"},
                                                                   {"1+sin x", 2, "needs brackets"},
                                                                   {"1+sqrt x", 2, "sqrt(x)"},
                                                                   {"1+cos (x)", 2, "cos(x)"},
                                                                   {"x?1", 1, "? and :"},
                                                                   {"x:1", 1, "? and :"}};
        for (const auto& [text, position, cause] : cases)
            QTest::newRow(qPrintable('[' + text + ']')) << text << position << cause;
    }

    void pointsAtTheMistake() {
        QFETCH(QString, text);
        QFETCH(int, position);
        QFETCH(QString, cause);
        try {
            const Formula formula(text);
            QFAIL("the formula was accepted");
        } catch (const FormulaError& error) {
            QCOMPARE(error.position(), position);
            VERIFY_MENTIONS(error.what(), cause);
            VERIFY_MENTIONS(error.what(), position < text.size()
                                              ? QString("data.formula, at character %1:").arg(position + 1)
                                              : "data.formula, at the end:");
        }
    }

    void refusesAnUnusableValue() {
        for (const char* text : {"1/(x-2)", "sqrt(-x)", "10^(60*x)"})
            VERIFY_REFUSED(Formula(text)(2), "x = 2");
    }
};

FITLAB_SUITE(FormulaTest)

} // namespace fitlab::test

#include "formula_test.moc"
