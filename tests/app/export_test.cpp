#include "core/formats/demos.h"
#include "core/labs/frame_reports.h"
#include "core/labs/lab.h"
#include "core/scene/edits.h"
#include "tests/support/suite.h"
#include "widgets/exports/image_export.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace fitlab::test {

class ExportTest : public QObject {
    Q_OBJECT

    static QByteArray svgOf(const Scene& scene, const QString& plot) {
        return renderSvg({onlyPlot(evaluateFully(scene), plot), {{900, 600}}});
    }

    /// Nothing, unless it is well-formed XML.
    static QStringList textsIn(const QByteArray& file) {
        QXmlStreamReader svg(file);
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        return svg.hasError() ? QStringList() : texts;
    }

    static Scene withColumns(const QString& input, const QString& target) {
        Scene scene;
        useTable(scene, std::make_shared<Table>(Table{"t", {input}, target, {0, 1, 1, 3, 2, 2, 3, 5}, {}}));
        return scene;
    }

private slots:
    void everyDemonstrationDrawsInBothThemes() {
        for (const Demo& demo : demos()) {
            const Report report = evaluateFully(demo.scene);
            for (const Theme& theme : {Theme::light(), Theme::of(Look::Dark)}) {
                const QImage image = renderImage({report, {{1200, 800}, 96, theme}});
                QSet<QRgb> colours;
                for (int y = 120; y < 740; y += 3) {
                    for (int x = 0; x < 1200; x += 3)
                        colours << image.pixel(x, y);
                }
                QVERIFY2(colours.size() > 300 && colours.contains(theme.card.rgb()), qPrintable(demo.id));
            }
        }
    }

    void aPinnedFitsScoresJoinTheVerdict() {
        const Report shown = Page(evaluateFully(demoNamed("wiggly")), {{1200, 800}}).report();
        QCOMPARE(std::ranges::count(shown.figures, "scores", &Figure::id), 0);
        QCOMPARE(shown.figures.front().cell.width(), 1.0);
        QCOMPARE(shown.scores.back().label, "degree 7: test MSE");
    }

    void aWildCurveStaysInsideThePicture() {
        Scene scene;
        scene.data.n = 31;
        scene.data.spacing = Spacing::Random;
        scene.model.degree = 30;
        static const QRegularExpression polyline("points=\"([^\"]*)\"");
        int checked = 0;
        for (const auto& match : polyline.globalMatch(svgOf(scene, "fit"))) {
            for (const QString& point : match.captured(1).split(' ', Qt::SkipEmptyParts)) {
                QVERIFY2(QRectF(0, 0, 900, 600)
                             .contains(point.section(',', 0, 0).toDouble(), point.section(',', 1).toDouble()),
                         qPrintable(point));
                ++checked;
            }
        }
        QCOMPARE_GT(checked, 100);
    }

    void namesStayTextInSvg() {
        const QStringList texts = textsIn(svgOf(withColumns("<b>&x", "=1+1"), "fit"));
        QVERIFY(texts.contains("<b>&x") && texts.contains("=1+1"));
    }

    void anyNameGivesAnSvgThatOpens() {
        for (const int code : {0x00, 0x08, 0x0B, 0x1B, 0x7F, 0xD800, 0xFFFE, 0xFFFF}) {
            const QString texts =
                textsIn(svgOf(withColumns(QString("left") + QChar(code) + "right", "y"), {})).join(' ');
            QVERIFY2(texts.contains("left") && texts.contains("right"), qPrintable(QString::number(code, 16)));
        }
    }

    void aTinyPictureIsAWholeOneScaledDown() {
        const Report report = evaluateFully(demoNamed("k-fold"));
        const QStringList whole = textsIn(renderSvg({report, {{900, 675}}}));
        QVERIFY(whole.contains(report.figures.front().x.label));
        for (const QSize& size : {QSize(200, 150), QSize(400, 300)}) {
            QCOMPARE(textsIn(renderSvg({report, {size}})), whole);
            const QImage image = renderImage({report, {size}});
            QCOMPARE(image.size(), size);
            for (int y = 0; y < size.height(); ++y)
                QCOMPARE(image.pixelColor(size.width() - 1, y), Theme::light().card);
        }
    }

    void printIsGreyAndTransparencyLeavesTheBackgroundOut() {
        const Report report = onlyPlot(evaluateFully(demoNamed("softmax")), "boundary");
        QVERIFY(renderImage({report, optionsOf(Preset::Grey, report, Look::Dark)}).allGray());
        ExportOptions options = optionsOf(Preset::Slide, report, Look::Light);
        QVERIFY(!renderImage({report, options}).allGray());
        options.transparent = true;
        QCOMPARE(renderImage({report, options}).pixelColor(30, options.size.height() - 3).alpha(), 0);
    }

    void densityScalesThePictureAndNotItsLayout() {
        const Report report = onlyPlot(evaluateFully(demoNamed("more-data")), "fit");
        const QImage coarse =
            renderImage({report, {{600, 400}}}).scaled(60, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (const int dpi : {48, 288}) {
            const QImage other = renderImage({report, {{600, 400}, dpi}})
                                     .scaled(60, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            int worst = 0;
            for (int y = 0; y < 40; ++y) {
                for (int x = 0; x < 60; ++x)
                    worst = std::max(worst, std::abs(qGray(coarse.pixel(x, y)) - qGray(other.pixel(x, y))));
            }
            QCOMPARE_LT(worst, 40);
        }
    }
};

FITLAB_SUITE(ExportTest)

} // namespace fitlab::test

#include "export_test.moc"
