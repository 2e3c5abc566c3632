#include "core/labs/lab.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class MeasuresTest : public QObject {
    Q_OBJECT

    static QString keyOf(Measure measure) { return QString::fromStdString(std::string(measure.key)); }

private slots:
    void eachKeyNamesOneMeasure() {
        QStringList keys;
        for (const Measure measure : sharedMeasures)
            keys << keyOf(measure);
        for (const Lab& lab : labs())
            std::ranges::transform(lab.ownMeasures, std::back_inserter(keys), keyOf);
        QCOMPARE(keys.removeDuplicates(), 0);
        for (const QString& key : keys)
            QCOMPARE(keyOf(measureNamed(key)), key);
        QVERIFY(measureNamed("model.degree") == measures::none);
    }

    void aLabListsTheMeasuresThatItGives() {
        for (const Lab& lab : labs()) {
            Scene scene;
            enterLab(scene, &lab);
            for (const Reading& reading : readingsOf(evaluateFully(scene))) {
                const Measure measure = reading.measure;
                QVERIFY2(measure == measures::none || std::ranges::count(sharedMeasures, measure) +
                                                              std::ranges::count(lab.ownMeasures, measure) ==
                                                          1,
                         qPrintable(keyOf(measure)));
            }
        }
    }
};

FITLAB_SUITE(MeasuresTest)

} // namespace fitlab::test

#include "measures_test.moc"
