#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class LeastSquaresTest : public QObject {
    Q_OBJECT

    /// The training inputs and some points between them.
    static Matrix probesOf(const Sample& sample) {
        const Index count = std::min<Index>(sample.size(), 20);
        Matrix probes(2 * count, sample.x.cols());
        probes << sample.x.topRows(count),
            0.3 * sample.x.topRows(count) + 0.7 * sample.x.bottomRows(count).colwise().reverse();
        return probes;
    }

    static std::map<QString, Sample> awkwardSamples() {
        std::map<QString, Sample> all{{"even", evenSample(40)},
                                      {"random", randomSample(1, 35)},
                                      {"few", randomSample(2, 6)},
                                      {"one", evenSample(1, {3, 3})},
                                      {"constant", evenSample(7, {0.1, 0.1})},
                                      {"repeated", tiedSample(3, 40)},
                                      {"years", evenSample(25, {1996, 2020})},
                                      {"timestamps", evenSample(25, {1.7e9, 1.7e9 + 86400})},
                                      {"tall", randomSample(4, 3 * blockRows + 7)},
                                      {"tall repeated", tiedSample(4, 3 * blockRows)},
                                      {"outlier", evenSample(20, {0, 1e-3})},
                                      {"three inputs", randomSample(5, 30, 3)},
                                      {"wide", randomSample(6, 5, 8)},
                                      {"collinear", tiedSample(7, 30, 3)},
                                      {"constant input", randomSample(8, 30, 3)}};
        all["outlier"].x(19, 0) = 1000;
        all["collinear"].x.col(2) = all["collinear"].x.col(0) - 2 * all["collinear"].x.col(1);
        all["constant input"].x.col(1).fill(7);
        return all;
    }

private slots:
    void matchesTheNormalEquations_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("settings");
        const std::vector<std::pair<QString, QStringList>> cases{
            {"even", {"degree=0", "degree=1", "degree=30", "basis=legendre degree=30", "basis=rbf centres=grid"}},
            {"random", {"degree=12", "degree=30", "basis=rbf centres=manual manual_centres=-0.5,0.1,1.2 gamma=3"}},
            {"few", {"degree=5", "degree=6", "degree=30", "basis=legendre degree=40", "basis=rbf gamma=20"}},
            {"one", {"degree=0", "degree=4", "basis=legendre degree=4", "basis=rbf"}},
            {"constant", {"degree=3", "basis=legendre degree=3", "basis=rbf"}},
            {"repeated", {"degree=2", "degree=4", "degree=9", "basis=rbf gamma=2"}},
            {"years", {"degree=1", "degree=5", "degree=12", "basis=legendre degree=5"}},
            {"timestamps", {"degree=1", "degree=3", "degree=6"}},
            {"outlier", {"degree=2", "degree=6"}},
            {"tall", {"degree=6"}},
            {"tall repeated", {"degree=6"}},
            {"three inputs", {"degree=1", "degree=3", "basis=legendre degree=2", "basis=rbf gamma=2"}},
            {"wide", {"degree=1"}},
            {"collinear", {"degree=1", "degree=2"}},
            {"constant input", {"degree=1", "basis=legendre degree=2"}}};
        for (const auto& [data, models] : cases) {
            for (const QString& model : models) {
                for (const QString scaling : {"range", "standard", "none"}) {
                    for (const QString penalty : {"none", "l2 lambda=1e-9", "l2 lambda=3"}) {
                        const QString settings = QString("%1 scaling=%2 penalty=%3").arg(model, scaling, penalty);
                        QTest::newRow(qPrintable(data + ": " + settings)) << data << settings;
                    }
                }
            }
        }
    }

    void matchesTheNormalEquations() {
        QFETCH(QString, data);
        QFETCH(QString, settings);
        static const auto samples = awkwardSamples();
        const Sample& sample = samples.at(data);
        const Model model = modelWith(settings);
        const Matrix probes = probesOf(sample);
        const ReferenceFit expected = referenceFit(model, sample, probes);
        for (const auto& [accuracy, tolerance] : {std::pair(Accuracy::Full, 1e-10), std::pair(Accuracy::Bulk, 1e-6)}) {
            const Fits fits = fitTo(model, sample, {.accuracy = accuracy});
            VERIFY_AT_MOST(relativeGap(predictionsOf(fits, probes), expected.predictions), tolerance);
            VERIFY_AT_MOST(relativeGap(fits.weights(), expected.weights), tolerance);
        }
    }

    void recoversALegendreSeriesOfDegree200() {
        Sample sample = evenSample(400);
        sample.x = (sample.x * std::acos(0.0)).array().sin();
        for (Index row = 0; row < sample.size(); ++row) {
            const double z = sample.x(row, 0);
            std::vector<double> p{1, z};
            for (int k = 1; k < 200; ++k)
                p.push_back(((2 * k + 1) * z * p[k] - k * p[k - 1]) / (k + 1));
            sample.y(row) = 2 - p[77] + 3 * p[200];
        }
        const Vector expected = 2 * Vector::Unit(201, 0) - Vector::Unit(201, 77) + 3 * Vector::Unit(201, 200);
        VERIFY_AT_MOST(relativeGap(fitTo(modelWith("basis=legendre degree=200"), sample).weights(), expected), 1e-10);
    }

    void interpolatesWithFarMoreParametersThanPoints() {
        const Sample sample = randomSample(1, 15);
        const Fits fits = fitTo(modelWith("basis=legendre degree=200"), sample);
        VERIFY_AT_MOST(residualsOf(fits, sample).norm(), 1e-11);
        QCOMPARE(fits.summary().rank, 15);
    }

    void leavesTheInterceptFree() {
        Sample sample = randomSample(1, 5);
        for (const char* settings : {"degree=12", "degree=12 penalty=l2", "degree=12 penalty=l1"}) {
            Vector expected = fitTo(modelWith(settings), sample).weights();
            expected(0) += 100;
            sample.y.array() += 100;
            VERIFY_AT_MOST(relativeGap(fitTo(modelWith(settings), sample).weights(), expected), 1e-12);
        }
    }

    void givesCoefficientsInTheUnitsOfTheData() {
        Sample years = evenSample(21, {2000, 2020});
        years.x = years.x.array().round();
        years.y = 5 - 3 * years.x.array() + 0.25 * years.x.array().square();
        Sample plane = tiedSample(1, 20, 2);
        plane.y = 4 + 2 * plane.x.col(0).array() - 7 * plane.x.col(1).array();
        for (const QString scaling : {"range", "standard", "none"}) {
            VERIFY_AT_MOST(relativeGap(fitTo(modelWith("degree=2 scaling=" + scaling), years).coefficients().value(),
                                       toVector({5, -3, 0.25})),
                           1e-13);
            VERIFY_AT_MOST(relativeGap(fitTo(modelWith("degree=1 scaling=" + scaling), plane).coefficients().value(),
                                       toVector({4, 2, -7})),
                           1e-13);
        }
    }

    void scalingUndoesAnyUnit() {
        const Sample sample = randomSample(1, 12);
        for (const char* settings : {"degree=4 penalty=l2 scaling=range", "degree=4 penalty=l2 scaling=standard"}) {
            const Matrix expected = fitTo(modelWith(settings), sample).weights();
            for (const double unit : {1e-250, 1e-160, 1e99})
                VERIFY_AT_MOST(relativeGap(fitTo(modelWith(settings), {unit * sample.x, sample.y}).weights(), expected),
                               1e-12);
        }
    }

    void scalesByAGivenRange() {
        Monitor monitor;
        const Vector x = toVector({4, 5, 6});
        const std::vector<Interval> ranges{{0, 20}};
        VERIFY_AT_MOST(
            relativeGap(fitModel(modelWith("degree=1"), {x, ranges}, x, {}, monitor).weights(), toVector({10, 10})),
            1e-14);
    }

    void reportsTheRank() {
        auto samples = awkwardSamples();
        QCOMPARE(fitTo(modelWith("degree=30"), samples["even"]).summary().rank, 31);
        QCOMPARE(fitTo(modelWith("degree=9"), samples["repeated"]).summary().rank, 5);
        QCOMPARE(fitTo(modelWith("degree=9"), samples["constant"]).summary().rank, 1);
        const FitSummary collinear = fitTo(modelWith("degree=1"), samples["collinear"]).summary();
        QCOMPARE(collinear.rank, 3);
        QCOMPARE(collinear.fullRank, 4);
    }

    void degreesOfFreedomAreTheTraceOfTheHatMatrix() {
        const Sample sample = randomSample(3, 9);
        for (const char* settings :
             {"degree=4", "degree=4 penalty=l2 lambda=0.1", "degree=14 penalty=l2 lambda=1e-4"}) {
            double trace = 0;
            for (Index row = 0; row < sample.size(); ++row)
                trace += referenceFit(modelWith(settings), {sample.x, Vector::Unit(9, row)}, sample.x).predictions(row);
            VERIFY_NEAR(fitTo(modelWith(settings), sample, {.degreesOfFreedom = true}).summary().degreesOfFreedom,
                        trace, 1e-9);
        }
    }

    void refusesWhatPassesALimit() {
        VERIFY_REFUSED(fitTo(modelWith("degree=10"), randomSample(1, 5, 10)), "model.degree");
        VERIFY_REFUSED(fitTo(modelWith("basis=rbf"), randomSample(1, maxFeatures + 1)), "model.centres");
        VERIFY_REFUSED(fitTo(modelWith("basis=rbf centres=grid centre_count=50"), randomSample(1, 5, 2)),
                       "model.centre_count");
        VERIFY_REFUSED(fitTo(modelWith("basis=rbf centres=manual manual_centres=1:2"), evenSample(5)),
                       "model.manual_centres");
        const Sample large = evenSample(500'000);
        VERIFY_REFUSED(fitTo(modelWith("basis=rbf centres=grid centre_count=500"), large), "limit");
        VERIFY_REFUSED(fitTo(modelWith("basis=legendre degree=50 loss=absolute"), large), "model.loss");
    }

    void canBeCancelled() {
        const Sample sample = randomSample(1, 2000);
        for (const char* settings :
             {"degree=9", "penalty=l1", "penalty=l0", "penalty=degree", "loss=absolute", "loss=worst-case"}) {
            ImpatientMonitor monitor(20);
            QVERIFY_THROWS_EXCEPTION(Cancelled, fitModel(modelWith(settings), {sample.x, {}}, sample.y, {}, monitor));
        }
    }
};

FITLAB_SUITE(LeastSquaresTest)

} // namespace fitlab::test

#include "least_squares_test.moc"
