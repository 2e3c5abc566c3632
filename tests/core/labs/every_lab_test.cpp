#include "core/figure/figure_csv.h"
#include "core/numerics/stats/random_stream.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "tests/core/labs/reports.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <bit>

namespace fitlab::test {

/// What must hold of any lab's report, whatever the scene.
class EveryLabTest : public QObject {
    Q_OBJECT

    /// Asks for a preview now and then, as the window does, and gives up on work that is too long for a test.
    class Impatient : public Evaluation {
    public:
        using Evaluation::Evaluation;

        void checkpoint() override {
            if (++m_calls > 60'000)
                throw Cancelled();
            if (preview() && std::has_single_bit(m_calls) && m_calls % 3 == 1)
                preview()();
        }

    private:
        unsigned m_calls = 0;
    };

    static QString faultOf(const Report& report) {
        if (!report.verdict || report.figures.empty())
            return "no verdict or no figures";
        QStringList texts{report.verdict->headline, report.verdict->explanation, report.equation.definitions};
        for (const Score& score : report.scores)
            texts << score.text;
        for (const auto& term : report.equation.terms)
            texts << term.text;
        for (const Figure& figure : report.figures) {
            texts << figure.title << figure.notes.value_or(QStringList());
            for (const Axis& axis : {figure.x, figure.y}) {
                const double width = axis.positions().width();
                if (figure.pending || (!figure.isAllText() && (figure.showsAxes || !figure.layers.empty()) &&
                                       (axis.label.isEmpty() || !(width > 0) || std::isinf(width))))
                    return "bad axis in " + figure.id;
            }
            for (const Layer& layer : figure.layers)
                texts << seriesOf(layer).name;
        }
        static const QRegularExpression broken(R"(\b(nan|inf)\b|%\d)");
        return texts.filter(broken).join("; ");
    }

    /// A value that the parameter's control can reach, often at an end of its range.
    static std::optional<QString> reachableValue(const Scene& scene, const Parameter& parameter, RandomStream& random) {
        const auto number = [&](const NumberKind& kind) -> std::optional<QString> {
            if (!kind.slider)
                return std::nullopt;
            const Interval span = kind.slider->span(scene);
            const double share = std::clamp(1.5 * random.uniform() - 0.35, 0.0, 1.0);
            const double value = span.clamp(kind.slider->logarithmic ? span.low * std::pow(span.high / span.low, share)
                                                                     : span.at(share));
            return exactText(kind.whole ? std::round(value) : value);
        };
        const auto choice = [&](const ChoiceKind& kind) -> std::optional<QString> {
            return kind.choices[random.permutation(std::ssize(kind.choices)).front()].id;
        };
        const auto flag = [&](const FlagKind& kind) -> std::optional<QString> {
            return kind.field.get(scene) ? "false" : "true";
        };
        return std::visit(Overloaded{number, choice, flag, [](const auto&) { return std::optional<QString>(); }},
                          parameter.kind);
    }

    static Scene tableScene(int inputs, int rows, double testFraction) {
        RandomStream random(inputs, Purpose::TrainingInputs);
        Table table{"table", QStringList{"year", "b", "c"}.first(inputs), "<b>y", {}, {}};
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column <= inputs; ++column)
                table.cells.push_back(column == 0 ? 2000 + std::floor(row / 2.0) : std::round(random.normal()));
        }
        Scene scene;
        useTable(scene, std::make_shared<Table>(table));
        scene.data.testFraction = testFraction;
        return scene;
    }

private slots:
    void demosAreValidAndSound() {
        for (const Demo& demo : demos()) {
            validate(demo.scene);
            QVERIFY2(!demo.scene.title.isEmpty() && !demo.scene.caption.isEmpty(), qPrintable(demo.id));
            QCOMPARE(demo.id + faultOf(evaluateFully(demo.scene)), demo.id);
        }
    }

    void everyListedPlotCanBeShown() {
        QStringList ids;
        for (const Lab& lab : labs()) {
            for (const PlotInfo& plot : lab.plots) {
                QVERIFY2(!figuresNamed(evaluateFully(showingPlot({}, plot.id)), plot.id).empty(), qPrintable(plot.id));
                QVERIFY(!plot.help.isEmpty());
                ids << plot.id;
            }
        }
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void anyReachableSceneGivesASoundReportOrAMessage() {
        const int steps = qEnvironmentVariableIsSet("FITLAB_WALK") ? qEnvironmentVariableIntValue("FITLAB_WALK") : 8;
        RandomStream random(steps, Purpose::TieBreaking);
        Workspace workspace;
        int checked = 0;
        for (const Lab& lab : labs()) {
            for (Scene scene :
                 {Scene{}, Scene{}, tableScene(1, 12, 0.3), tableScene(3, 20, 0.3), tableScene(1, 1, 0)}) {
                scene = edited(scene, [&lab](Scene& changed) { enterLab(changed, &lab); });
                QString walk = lab.id;
                for (int step = 0; step < steps;) {
                    const Parameter& parameter = parameters()[random.permutation(std::ssize(parameters())).front()];
                    const auto value = reachableValue(scene, parameter, random);
                    if (!value || parameter.section == Section::None ||
                        (parameter.applies && !parameter.applies(scene)))
                        continue;
                    ++step;
                    walk += " " + parameter.key + "=" + *value;
                    try {
                        scene = edited(scene, [&](Scene& changed) { setFromText(changed, parameter, *value); });
                        Impatient run(workspace);
                        const QString fault = faultOf(lab.present(scene, run));
                        QVERIFY2(fault.isEmpty(), qPrintable(fault + " after " + walk.right(400)));
                        ++checked;
                    } catch (const InputError& error) {
                        QVERIFY(qstrlen(error.what()) > 20);
                    } catch (const Cancelled&) {
                        continue;
                    }
                }
            }
        }
        QCOMPARE_GT(checked, 2 * steps * std::ssize(labs()));
    }

    void keptResultsNeverChangeAReport() {
        Workspace workspace;
        for (const Demo& demo : demos()) {
            for (const Edit& edit :
                 {Edit([](Scene&) {}), Edit([](Scene& scene) { scene.model.degree = 4; }), Edit(drawNewData)}) {
                const Scene scene = edited(demo.scene, edit);
                Evaluation run(workspace);
                const Report kept = evaluateLab(scene, run);
                const Report fresh = evaluateFully(scene);
                QVERIFY2(kept.verdict == fresh.verdict && kept.scores == fresh.scores &&
                             figuresToCsv(kept.figures) == figuresToCsv(fresh.figures),
                         qPrintable(demo.id));
            }
        }
    }
};

FITLAB_SUITE(EveryLabTest)

} // namespace fitlab::test

#include "every_lab_test.moc"
