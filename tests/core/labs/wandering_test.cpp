#include "core/formats/examples.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// Random scenes that a few sliders reach. FITLAB_WANDER sets how many, and with that which.
class WanderingTest : public QObject {
    Q_OBJECT

    const int m_count = qEnvironmentVariableIsSet("FITLAB_WANDER") ? qEnvironmentVariableIntValue("FITLAB_WANDER") : 30;
    RandomStream m_random{m_count, Purpose::TieBreaking};

    /// Turns "data.n=5|8 seed=1|2" into settings with one value each.
    QString drawn(const QString& choices) {
        QStringList settings;
        for (const QString& setting : choices.split(' ')) {
            const QStringList values = setting.section('=', 1).split('|');
            settings << setting.section('=', 0, 0) + '=' + values[m_random.permutation(values.size()).front()];
        }
        return settings.join(' ') +
               QString(" seed=%1 ensemble.size=10 learning.repeats=3 ").arg(qRound(999 * m_random.uniform()));
    }

    QString drawnCurve() {
        return drawn("data.n=5|8|12|18|30|60 data.function=linear|quadratic|sine|step|runge|chirp "
                     "data.noise=0|0.05|0.25|1 data.spacing=even|random "
                     "model.basis=polynomial|legendre|rbf|sigmoid|spline|spline|fourier|custom "
                     "model.degree=0|1|2|3|5|9|17 "
                     "model.gamma=0.1|3|10|100|3000 model.centres=data|grid "
                     "model.knot_count=0|2|5|20 model.natural=true|false model.period=auto|0.7|5 "
                     "model.features=x|x;x^2|sin(3*x);abs(x);x>0;exp(x) "
                     "model.penalty=none|none|l2|l1 model.lambda=1e-6|1e-3|0.1|10") +
               drawn(m_random.uniform() < 0.4 ? "model.spline_degree=0 model.knots=even|greedy|best"
                                              : "model.spline_degree=1|2|3 model.knots=even|quantile");
    }

    static double testErrorIn(const Report& report) {
        return std::ranges::find(report.scores, Measure::TestError, &Score::measure)->value;
    }

    static bool hasHelped(const Scene& scene, const Report& before, const Report& after) {
        // Jitter is a fault of the search, so its cure is judged by the training loss.
        if (before.verdict->headline == "Jittering")
            return after.scores[0].value < before.scores[0].value;
        // A table's few test rows are mostly luck, and play no part in its advice.
        if (scene.data.table)
            return after.verdict->diagnosis != before.verdict->diagnosis ||
                   after.verdict->cause != before.verdict->cause;
        return testErrorIn(after) < 0.97 * testErrorIn(before);
    }

    /// What is wrong with the held-out curves of a report, or nothing.
    static QString faultOfErrorPlots(const Report& report) {
        for (const Figure& figure : report.figures) {
            for (const Axis& axis : {figure.x, figure.y}) {
                if (!figure.isAllText() && axis.names.empty() && ticksOf(axis, 2).size() < 2 && axis.range.width() > 2)
                    return figure.id + " has an axis without two ticks";
            }
            for (const Layer& layer : figure.layers) {
                const auto* line = std::get_if<Line>(&layer);
                if (!line || figure.id == "pointwise" ||
                    (line->series.role != Role::Test && line->series.role != Role::Validation))
                    continue;
                const double lowest = Interval::around(line->y).low;
                Interval valley;
                for (const double error : line->y) {
                    if (std::isfinite(error) && !figure.y.positions().contains(figure.y.position(error)))
                        return figure.id + " leaves out " + numberText(error);
                    valley.include(error <= 10 * lowest ? error : undefined);
                }
                const double height =
                    (figure.y.position(valley.high) - figure.y.position(lowest)) / figure.y.positions().width();
                // On a linear axis of mistakes, a few test rows in a thousand make no valley.
                if (lowest > (figure.y.scale != Scale::Linear ? 1e-4 : 0.005) && valley.high > 2 * lowest &&
                    height < 0.05 && figure.id != "descent-loss")
                    return figure.id + " flattens its valley";
            }
        }
        return {};
    }

    /// The labs agree, their plots show what they speak of, and the advice works.
    static QString faultOf(const Scene& start, const QStringList& labIds) {
        std::optional<Diagnosis> first;
        for (const QString& id : labIds) {
            const Scene scene = sceneWith("lab=" + id, start);
            const Report report = shownFor(scene);
            if (const QString fault = faultOfErrorPlots(report); !fault.isEmpty())
                return fault;
            if (id == "cross-validation")
                continue;
            if (report.verdict->diagnosis != first.value_or(report.verdict->diagnosis))
                return id + " disagrees";
            if (std::exchange(first, report.verdict->diagnosis))
                continue;
            for (const LabAction& advice : *report.advice) {
                if (!hasHelped(scene, report, evaluateFully(edited(scene, advice.edit))))
                    return advice.label + " does not help";
            }
        }
        return {};
    }

private slots:
    void overCurves() {
        for (int index = 0; index < m_count; ++index) {
            const QString settings = drawnCurve();
            const Scene scene = sceneWith(settings);
            QCOMPARE(settings + faultOf(scene, {"fit", "bias-variance", "learning-curves", "regularization",
                                                "cross-validation"}),
                     settings);

            // The clear cases, from fits that the diagnosis has no part in.
            const Report report = shownFor(scene);
            const double floor = std::pow(scene.data.noise, 2);
            const double test = fitIn(scene).testError;
            const double share = fitIn(sceneWith("data.noise=0", scene)).train.meanSquared / (test - floor);
            if (test > 3 * floor + 0.05) {
                QVERIFY2(hasFault(report.verdict->diagnosis) && !report.advice->empty(), qPrintable(settings));
                QVERIFY2(share > 0.1 || report.verdict->headline == "Overfitting", qPrintable(settings));
                QVERIFY2(share < 0.8 || report.verdict->headline == "Underfitting", qPrintable(settings));
            }
        }
    }

    void overClasses() {
        for (int index = 0; index < m_count / 3; ++index) {
            const QString settings =
                drawn("task=classification classes.shape=blobs|moons|rings|xor classes.count=2|2|3 classes.n=12|40 "
                      "classes.overlap=0.1|0.3|0.7 classes.label_noise=0|0.1 classifier.kind=sign|logistic|separate "
                      "model.degree=0|1|2|3|5 model.penalty=none|l2 model.lambda=1e-3|1|100");
            QCOMPARE(settings + faultOf(sceneWith(settings), {"learning-curves", "classification"}), settings);
        }
    }

    void overRealTables() {
        for (const QString example : {"cars", "motorcycle", "trees", "cats"}) {
            const QString settings = drawn("model.degree=0|1|3|7 model.penalty=none|l2");
            const Scene scene = sceneWith(settings, exampleScene(example));
            QCOMPARE(example + faultOf(scene, {"learning-curves", example == "cats" ? "classification" : "fit"}),
                     example);
        }
    }

    void overDescent() {
        for (int index = 0; index < m_count; ++index) {
            const QString settings = drawnCurve() + drawn("descent.rate=0.001|0.1|0.5|2 descent.steps=5|100|1000 "
                                                          "descent.method=full|full|batched|stochastic");
            const Scene scene = sceneWith("lab=descent " + settings);
            QCOMPARE(settings + faultOf(scene, {"descent"}), settings);
            const Report report = shownFor(scene);
            for (const LabAction& advice : *report.advice)
                QVERIFY2(headlineOf(edited(scene, advice.edit)) != "Diverging", qPrintable(settings));
        }
    }
};

FITLAB_SUITE(WanderingTest)

} // namespace fitlab::test

#include "wandering_test.moc"
