#include "core/support/interval.h"
#include "core/support/number_text.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QScopeGuard>
#include <QTest>

#include <bit>
#include <random>

namespace fitlab::test {

class NumberTextTest : public QObject {
    Q_OBJECT

private slots:
    void writesForPeople() {
        const std::vector<std::pair<double, QString>> cases{
            {0, "0"},         {-0.0, "0"},        {0.04213, "0.0421"},    {-2.5, "−2.5"},
            {100, "100"},     {0.9996, "1"},      {2024, "2024"},         {12250, "12,250"},
            {999'999, "10⁶"}, {0.0001, "0.0001"}, {-3.2e-9, "−3.2×10⁻⁹"}, {1e100, "10¹⁰⁰"},
            {infinity, "∞"},  {-infinity, "−∞"},  {undefined, "–"}};
        for (const auto& [value, text] : cases)
            QCOMPARE(numberText(value), text);
        QCOMPARE(numberText(1e6, 7), "1,000,000");
        for (const double mantissa : {1.0, 1.25, 4.56789, 9.994, 9.996}) {
            for (int exponent = -4; exponent < 2; ++exponent) {
                const double value = mantissa * std::pow(10, exponent);
                QCOMPARE(scoreText(value), QString::number(value, 'f', 2 - exponent - (mantissa > 9.995 ? 1 : 0)));
            }
        }
        QCOMPARE(scoreText(0.5), "0.500");
        QCOMPARE(scoreText(1e-9), "1.00×10⁻⁹");
        QCOMPARE(subscript(-120), "₋₁₂₀");
        QCOMPARE(roundedToDigits(0.012345, 2), 0.012);
    }

    void exactTextReadsBack() {
        QCOMPARE(exactText(0.1), "0.1");
        QCOMPARE(exactText(1e6), "1000000");
        std::mt19937_64 random(1);
        for (int draw = 0; draw < 20'000; ++draw) {
            if (const auto value = std::bit_cast<double>(random()); std::isfinite(value))
                QVERIFY2(parseNumber(exactText(value)) == value, qPrintable(exactText(value)));
        }
    }

    void readsOnlyFiniteNumbers() {
        QCOMPARE(parseNumber(u" -1.5e3 ").value_or(0), -1500.0);
        for (const QString text : {"", "1,5", "1,000", "1 2", "nan", "inf", "1e999", "0x10", "2x"})
            QVERIFY2(!parseNumber(text), qPrintable(text));
    }

    void ignoresTheLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(numberText(12345.5, 6), "12,345.5");
        QCOMPARE(exactText(1234.5), "1234.5");
        QCOMPARE(parseNumber(u"1.234").value_or(0), 1.234);
    }
};

FITLAB_SUITE(NumberTextTest)

} // namespace fitlab::test

#include "number_text_test.moc"
