#include "core/figure/figure_csv.h"
#include "core/labs/lab.h"
#include "core/lessons/staging.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class StagingTest : public QObject {
    Q_OBJECT

    /// All that the plots say in words and numbers.
    static QString contentOf(const Report& report) {
        QString content = figuresToCsv(report.figures);
        for (const Figure& figure : report.figures) {
            content += figure.title;
            for (const Layer& layer : figure.layers) {
                content += seriesOf(layer).name;
                const auto* sketch = std::get_if<Sketch>(&layer);
                for (const Sketch::Shape& shape : sketch ? sketch->shapes : QList<Sketch::Shape>())
                    content += '[' + shape.style.name + ']';
            }
        }
        return content;
    }

private slots:
    /// A secret is declared where it is made. This finds one that was forgotten.
    void whateverHasTheColourOfTheTestSetIsDeclaredSecret() {
        for (const Lab& lab : labs()) {
            const Report report = evaluateFully(sceneWith("model.degree=2 lab=" + lab.id));
            for (const Score& score : report.scores)
                QVERIFY2(score.role != Role::Test || score.secrecy == Score::Secrecy::Secret, qPrintable(score.label));
            for (const Figure& figure : report.figures) {
                for (const Layer& layer : figure.layers)
                    QVERIFY2(seriesOf(layer).role != Role::Test || seriesOf(layer).isSecret, qPrintable(figure.id));
            }
        }
    }

    void aColourAloneHidesNothing() {
        Report report;
        report.figures = {
            {.id = "plot", .title = {}, .layers = {Rule{{"orange", Role::Test}}, Rule{secret(Series{"grey"})}}}};
        const QString content = contentOf(staged(report, {}, {.hidden = HiddenParts::Outcome}));
        QVERIFY(content.contains("orange") && !content.contains("grey"));
    }

    void aQuestionHidesTestResultsWhateverTheirColour() {
        const std::vector<std::pair<QString, QStringList>> secrets{
            {"lab=classification model.degree=2", {"[test]", "test: ", "counts"}},
            {"lab=bias-variance", {"exact"}},
            {"lab=irrelevant-features model.penalty=l2", {"test, no penalty"}},
            {"lab=surfaces model.degree=2", {"test MSE 0"}},
            {"lab=coincidence", {"of 1000 right"}}};
        for (const auto& [settings, texts] : secrets) {
            const Scene scene = sceneWith(settings);
            const Report report = evaluateFully(scene);
            Staging staging;
            staging.hidden = HiddenParts::Outcome;
            for (const QString& text : texts) {
                QVERIFY2(contentOf(report).contains(text), qPrintable(text));
                QVERIFY2(!contentOf(staged(report, scene, staging)).contains(text), qPrintable(text));
            }
        }
    }
};

FITLAB_SUITE(StagingTest)

} // namespace fitlab::test

#include "staging_test.moc"
