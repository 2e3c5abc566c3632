#include "core/figure/time_ticks.h"
#include "core/labs/fit/along_view.h"
#include "core/labs/fit/fit_lab.h"
#include "core/plots/wording.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <set>

namespace fitlab::test {

/// Fits to tables with labels, times and many inputs, and their plots.
class AlongTest : public QObject {
    Q_OBJECT

    /// y = 1 + 2x + 3·[kind = b] + x·[kind = c], and `plane` = 2x − u + 5·[kind = b], with x = 0 … 11.
    static Scene sceneOn(const QStringList& inputs, const QString& target, int degree) {
        QString text = "x,u,kind,y,plane\n";
        for (int x = 0; x < 12; ++x) {
            const int kind = x % 4 % 3;
            const int u = x * x % 7;
            text += QString("%1,%2,%3,%4,%5\n")
                        .arg(x)
                        .arg(u)
                        .arg(QChar('a' + kind))
                        .arg(1 + 2 * x +
                             (kind == 1   ? 3
                              : kind == 2 ? x
                                          : 0))
                        .arg(2 * x - u + (kind == 1 ? 5 : 0));
        }
        Scene scene;
        scene.data.table = std::make_shared<Table>(imported(text.toUtf8(), inputs, target).table);
        scene.data.testFraction = 0;
        scene.model.degree = degree;
        return scene;
    }

    template <class Kind>
    static std::vector<Kind> layersIn(const Scene& scene, const QString& id) {
        const Report report = evaluateFully(scene);
        std::vector<Kind> found;
        for (const Layer& layer : std::ranges::find(report.figures, id, &Figure::id)->layers) {
            if (const auto* drawn = std::get_if<Kind>(&layer))
                found.push_back(*drawn);
        }
        return found;
    }

    static QStringList tickLabels(const Timeline& timeline, const Interval& range) {
        QStringList labels;
        for (const Tick& tick : ticksOf({.label = {}, .range = range, .timeline = timeline}, 4))
            labels << tick.label;
        return labels;
    }

    Monitor m_monitor;

private slots:
    void everyLabDrawsACurveForEachLabel() {
        for (const QStringList& inputs : {QStringList{"x", "kind"}, {"kind", "x"}}) {
            for (const char* id : {"fit", "working-fit", "fold-fit", "ensemble", "bayes-band", "bayes-draws",
                                   "penalized-fit", "fit-at-size", "descent-model"}) {
                const Scene scene = showingPlot(sceneOn(inputs, "y", 2), id);
                std::set<int> labels;
                for (const Line& line : layersIn<Line>(scene, id)) {
                    if (line.series.role == Role::Category && line.x.front() == 0 && line.x.back() == 11)
                        labels.insert(line.series.variant);
                }
                QVERIFY2(labels.size() == 3, id);
            }
            const std::vector<Line> lines =
                layersIn<Line>(showingPlot(sceneOn(inputs, "y", 2), "working-fit"), "working-fit");
            for (const auto& [label, atEnd] : {std::pair(0, 23), {1, 26}, {2, 34}})
                VERIFY_NEAR(lines[label].y.back(), atEnd, 1e-9);
        }
    }

    void everyLabDrawsLabelsAlone() {
        for (const char* id :
             {"working-fit", "fold-fit", "ensemble", "bayes-band", "penalized-fit", "fit-at-size", "descent-model"}) {
            const Report report = evaluateFully(showingPlot(sceneOn({"kind"}, "y", 1), id));
            QCOMPARE(std::ranges::find(report.figures, id, &Figure::id)->x.names, (QStringList{"a", "b", "c"}));
        }
    }

    void productsThatRepeatOrVanishAreLeftOut() {
        const Scene scene = sceneOn({"x", "kind"}, "y", 2);
        const Dataset data = datasetFor(scene);
        const FitResult fit = analyseFit(scene.model, data, m_monitor);
        QCOMPARE(featureNames(*fit.fits.features().inDataUnits(), data),
                 (QStringList{"1", "x", "kind=b", "kind=c", "x²", "x·kind=b", "x·kind=c"}));
        VERIFY_AT_MOST((*fit.fits.coefficients() - toVector({1, 2, 3, 0, 0, 0, 1})).norm(), 1e-12);
        QCOMPARE(featureNames(fit.fits.features(), data)[2], "z(kind=b)");
        QCOMPARE(analyseFit(scene.model, datasetFor(sceneOn({"kind"}, "y", 2)), m_monitor).weights.size(), 3);
    }

    void eachLabelHasItsCurve() {
        const auto rise = [](const Line& line) { return line.y.back() - line.y.front(); };
        const auto parallel = layersIn<Line>(sceneOn({"kind", "x"}, "y", 1), "fit");
        QCOMPARE(parallel.size(), 3U);
        VERIFY_NEAR(rise(parallel[2]), rise(parallel[0]), 1e-10);
        const auto free = layersIn<Line>(sceneOn({"x", "kind"}, "y", 2), "fit");
        VERIFY_NEAR(rise(free[0]), 22, 1e-10);
        VERIFY_NEAR(rise(free[2]), 33, 1e-10);
        VERIFY_NEAR(free[1].y.front(), 4, 1e-10);
        QCOMPARE(layersIn<Points>(sceneOn({"x", "kind"}, "y", 2), "fit")[1].x, (Values{1, 5, 9}));
    }

    void labelsAloneShowTheirMeans() {
        const Values heights = layersIn<Line>(sceneOn({"kind"}, "y", 12), "fit").front().y;
        VERIFY_NEAR(heights[0], 12, 1e-10);
        VERIFY_NEAR(heights[3], 14, 1e-10);
        VERIFY_NEAR(heights[6], 19, 1e-10);
    }

    void pointsAreAdjustedForTheOtherInputs() {
        Scene scene = sceneOn({"kind", "u", "x"}, "plane", 1);
        scene.own<AlongOptions>() = {true, 2};
        // At the mean x, 5.5, and the commonest kind, a.
        const Points points = layersIn<Points>(scene, "along").front();
        QCOMPARE(points.x.size(), 12U);
        VERIFY_AT_MOST(((toVector(points.x) + toVector(points.y)).array() - 11).abs().maxCoeff(), 1e-10);
        VERIFY_NEAR(layersIn<Line>(scene, "along").front().y.back(), 7, 1e-10);
    }

    void axesShowTimesAndDates() {
        const Timeline days{{}, Timeline::Unit::Days, 19'723};
        QCOMPARE(tickLabels({}, {9.4, 13.1}), (QStringList{"10:00", "11:00", "12:00", "13:00"}));
        QCOMPARE(tickLabels(days, {-1, 20}), (QStringList{"1 Jan 2024", "8 Jan", "15 Jan"}));
        QCOMPARE(tickLabels(days, {0.4, 1.3}), (QStringList{"1 Jan 12:00", "18:00", "2 Jan", "6:00"}));
        QCOMPARE(tickLabels(days, {-1, 300}), (QStringList{"Jan 2024", "Apr 2024", "Jul 2024", "Oct 2024"}));
        QCOMPARE(tickLabels({{}, Timeline::Unit::Years}, {1988, 2021}), (QStringList{"1990", "2000", "2010", "2020"}));
        QCOMPARE(tickLabels(days, {0, 4e9}).back(), "4×10⁹");

        Scene scene;
        scene.data.table =
            std::make_shared<Table>(imported("month,start\nJan 2024,9:30\nFeb 2024,9:45\nMar 2024,11:00\n").table);
        const Figure fit = evaluateFully(scene).figures.front();
        QCOMPARE(fit.x.label, "month");
        QCOMPARE(timeText(fit.x, 31), "1 Feb 2024");
        QCOMPARE(timeText(fit.y, 9.75), "9:45");
    }
};

FITLAB_SUITE(AlongTest)

} // namespace fitlab::test

#include "along_test.moc"
