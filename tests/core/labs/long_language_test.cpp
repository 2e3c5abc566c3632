#include "core/figure/figure_parts.h"
#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/labs/lab.h"
#include "tests/support/long_language.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

/// In the made-up language every translated word ends in padding, so one without it was never translated.
class LongLanguageTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(const Report& report) {
        QStringList texts{report.hint, report.verdict->headline, report.verdict->explanation, report.equation.start,
                          report.equation.definitions};
        for (const Score& score : report.scores)
            texts << score.label << score.text;
        for (const LabAction& action : report.actions)
            texts << action.label;
        for (const Figure& figure : report.figures) {
            texts << figure.title << figure.help << figure.x.label << figure.y.label << figure.x.names << figure.y.names
                  << figure.notes.value_or(QStringList()) << figure.key << figure.exportTitles;
            for (const Layer& layer : figure.layers)
                texts << seriesOf(layer).name;
            for (const Grid& grid : figure.grids) {
                texts << grid.name << grid.texts;
                for (const auto* headings : {&grid.rows, &grid.columns})
                    std::ranges::transform(*headings, std::back_inserter(texts), &Grid::Heading::name);
            }
        }
        return texts;
    }

    static QStringList faultsOf(const Report& report) {
        // Functions such as sin and exp are shorter.
        static const QRegularExpression untranslated(R"([A-Za-z]{4,}+(?![äA-Za-z]))");
        QStringList faults;
        for (const QString& text : textsOf(report)) {
            if (text.contains(untranslated))
                faults << "English in: " + text;
        }
        for (const Figure& figure : report.figures) {
            for (const Phrase& part : partsOf(figure) + nameableSeriesOf(figure)) {
                if (part.english().contains(LongLanguage::padding))
                    faults << figure.id + " has no English name for: " + part;
            }
        }
        return faults;
    }

private slots:
    void initTestCase() {
        if (!Tr::tr("Fit").contains(LongLanguage::padding))
            QSKIP("It needs FITLAB_TEST_LANGUAGE=long.");
    }

    void itIsTwoFifthsLonger() {
        QCOMPARE(Tr::tr("Test error"), "Testää errorää");
        QCOMPARE(Tr::tr("Draw %Ln points", nullptr, 5), "Drawäää 5 pointsäää");
    }

    void everyWordIsTranslatedAndEveryPartKeepsItsEnglishName() {
        Monitor monitor;
        QStringList faults;
        QSet<QString> seen;
        const auto read = [&](const Scene& scene) {
            const Report report = evaluateFully(scene, monitor);
            faults << faultsOf(report);
            for (const Figure& figure : report.figures)
                seen << figure.id;
        };
        for (const Demo& demo : demos())
            read(demo.scene);
        read(exampleScene("cars"));
        for (const Lab& lab : labs()) {
            for (const PlotInfo& plot : lab.plots) {
                if (!seen.contains(plot.id))
                    read(showingPlot({}, plot.id));
            }
        }
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

FITLAB_SUITE(LongLanguageTest)

} // namespace fitlab::test

#include "long_language_test.moc"
