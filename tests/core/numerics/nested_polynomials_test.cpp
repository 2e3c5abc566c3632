#include "core/numerics/solvers/nested_polynomials.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class NestedPolynomialsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSingleFitsAsFarAsItGoes() {
        std::vector<Sample> samples{evenSample(40), evenSample(25, {1.7e9, 1.7e9 + 60}), evenSample(4, {2, 2}),
                                    tiedSample(1, 30), evenSample(20, {0, 0.01})};
        samples.back().x(0, 0) = -5;
        for (int seed = 0; seed < 12; ++seed)
            samples.push_back(randomSample(seed, 4 + 3 * seed));
        Monitor monitor;
        for (const Sample& sample : samples) {
            const NestedPolynomials nested(sample.x.col(0), sample.y,
                                           static_cast<int>(std::min<Index>(30, sample.size() - 1)), monitor);
            Matrix at(sample.size() + 9, 1);
            at << sample.x, evenSample(9, Interval::around(sample.x.col(0))).x;
            const Matrix all = nested.predict(at.col(0), counting<int>(nested.degree() + 1));
            for (int degree = 0; degree <= nested.degree(); ++degree) {
                const Matrix predictions = all.col(degree);
                const Matrix expected = predictionsOf(fitTo(modelWith(QString("degree=%1").arg(degree)), sample), at);
                VERIFY_AT_MOST(relativeGap(predictions, expected), 1e-7);
                VERIFY_AT_MOST(relativeGap(predictions.topRows(sample.size()), expected.topRows(sample.size())), 1e-7);
            }
            const std::vector descending{nested.degree(), 0};
            QVERIFY(nested.predict(at.col(0), descending) == all(Eigen::indexing::all, descending));
        }
    }

    void stopsOnlyWhereItMust() {
        Monitor monitor;
        const Sample plenty = evenSample(500);
        QCOMPARE(NestedPolynomials(plenty.x.col(0), plenty.y, 30, monitor).degree(), 30);
        const Sample fiveValues = tiedSample(1, 50);
        QCOMPARE(NestedPolynomials(fiveValues.x.col(0), fiveValues.y, 30, monitor).degree(), 4);
    }
};

FITLAB_SUITE(NestedPolynomialsTest)

} // namespace fitlab::test

#include "nested_polynomials_test.moc"
