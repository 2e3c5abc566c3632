#include "core/numerics/linalg/kernels.h"
#include "core/numerics/stats/random_stream.h"
#include "tests/support/suite.h"
#include "widgets/plot/shaped_text.h"
#include "widgets/raster/canvas.h"
#include "widgets/theme/theme.h"

#include <QPaintEngine>
#include <QScopedValueRollback>
#include <QTest>

namespace fitlab::test {

/// The reference is QPainter, on a grid eight times as fine.
class CanvasTest : public QObject {
    Q_OBJECT

    using Draw = std::function<void(QPainter&)>;
    static constexpr int side = 101;

    static QImage drawn(const Draw& draw, int ratio = 1, QImage::Format format = QImage::Format_RGB32,
                        const QRegion& clip = {}) {
        QImage image(ratio * side, ratio * side, format);
        image.fill(Qt::white);
        image.paintEngine()->setSystemClip(clip);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(ratio, ratio);
        draw(painter);
        return image;
    }

    /// A canvas leaves this format to the painter.
    static QImage reference(const Draw& draw, int ratio = 1) {
        return drawn(draw, 8, QImage::Format_RGB888)
            .scaled(ratio * side, ratio * side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    /// The largest difference in grey, and the sum of the differences as a share of all the ink.
    static std::pair<int, double> differenceOf(const QImage& image, const QImage& expected) {
        int largest = 0;
        double sum = 0;
        double ink = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int difference = std::abs(qGray(image.pixel(x, y)) - qGray(expected.pixel(x, y)));
                largest = std::max(largest, difference);
                sum += difference;
                ink += 255 - qGray(expected.pixel(x, y));
            }
        }
        return {largest, sum / ink};
    }

    static void requireAlike(const Draw& draw, int maxGrey, double maxShare, int ratio = 1) {
        const auto [largest, share] = differenceOf(drawn(draw, ratio), reference(draw, ratio));
        QVERIFY2(largest <= maxGrey && share <= maxShare, qPrintable(QString("%1, %2").arg(largest).arg(share)));
    }

    static Polyline wave(RandomStream& random) {
        const double height = 45 * random.uniform();
        const double pace = 0.2 * random.uniform();
        Polyline line;
        for (int step = 0; step <= 220; ++step)
            line << QPointF(0.5 * step - 4, 50 + height * std::sin(pace * 0.5 * step));
        return simplified(line, 0.08);
    }

    static void drawAllKinds(QPainter& painter) {
        RandomStream random(5, Purpose::Mystery);
        Canvas canvas(painter);
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::yellow);
        picture.setPixelColor(1, 1, Qt::blue);
        canvas.stretch(picture, {-20, -20, 150, 150}, {-5, 3, 120, 120}, true);
        canvas.fill({{-9, 5}, {120, 40}, {70, 130}}, QColor(0, 90, 0, 100), true);
        canvas.fill({{30, 5}, {120, 10}, {70, 60}}, Qt::red, false);
        canvas.fill(QRectF(80.5, 70.2, 40, 40), Qt::gray);
        canvas.stroke(wave(random), QPen(Qt::black, 3));
        painter.setFont(Theme().font(30));
        drawTextAt(painter, "12.5 wiggly", {-6, 55});
    }

private slots:
    void curvesCoverWhatQtCovers() {
        RandomStream random(1, Purpose::Mystery);
        for (int round = 0; round < 40; ++round) {
            const Polyline line = wave(random);
            const QPen pen(Qt::black, 1.1 + 4 * random.uniform(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            requireAlike([&](QPainter& painter) { Canvas(painter).stroke(line, pen); }, 90, 0.05, 1 + round % 2);
        }
    }

    void jaggedLinesHaveNoGaps() {
        RandomStream random(2, Purpose::Mystery);
        for (int round = 0; round < 40; ++round) {
            Polyline line;
            double x = 0;
            while (x < side) {
                line << QPointF(x, 50 + 40 * random.normal() * random.uniform());
                x += 20 * std::pow(random.uniform(), 3);
            }
            const QPen pen(Qt::black, 3.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            requireAlike([&](QPainter& painter) { Canvas(painter).stroke(line, pen); }, 130, 0.05);
        }
    }

    void aPaleCurveIsInkedOnlyOnce() {
        Polyline circle;
        for (int step = 0; step <= 57; ++step)
            circle << QPointF(50 + 40 * std::cos(0.1 * step), 50 + 40 * std::sin(0.1 * step));
        const QPen pen(QColor(0, 0, 0, 128), 5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        requireAlike([&](QPainter& painter) { Canvas(painter).stroke(circle, pen); }, 30, 0.03);
    }

    void dashesKeepTheirPatternAlongACurve() {
        RandomStream random(3, Purpose::Mystery);
        for (const QList<qreal>& dashes : QList<QList<qreal>>{{3.2, 1.8}, {4.2, 1.2, 1, 1.2}, {3, 1, 1, 1, 1, 1}}) {
            QPen pen(Qt::black, 2.4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
            pen.setDashPattern(dashes);
            const Polyline line = wave(random);
            requireAlike([&](QPainter& painter) { Canvas(painter).stroke(line, pen); }, 130, 0.08, 2);
        }
    }

    void bandsAndBarsCoverTheirArea() {
        RandomStream random(4, Purpose::Mystery);
        for (int round = 0; round < 20; ++round) {
            Polyline band = wave(random);
            std::ranges::reverse(band);
            band += QPolygonF(wave(random)).translated(0, 95);
            requireAlike([&](QPainter& painter) { Canvas(painter).fill(band, Qt::black, true); }, 110, 0.03);
            const double width = 0.5 + 9 * random.uniform();
            const double top = 50 * random.uniform();
            const QRectF bar(90 * random.uniform(), top, width, 40.3);
            requireAlike([&](QPainter& painter) { Canvas(painter).fill(bar, Qt::black); }, 6, 0.02);
        }
    }

    void facesMeetWithoutASeam() {
        const auto corner = [](int i, int j) {
            return QPointF(13.3 * i - 4.1 * j - 9, 12.7 * j + 3 * std::sin(i) - 9);
        };
        const QImage image = drawn([&](QPainter& painter) {
            for (int face = 0; face < 144; ++face) {
                const auto [i, j] = std::div(face, 12);
                Canvas(painter).fill({corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)},
                                     Qt::black, false);
            }
        });
        QCOMPARE(image, drawn([](QPainter& painter) { painter.fillRect(0, 0, side, side, Qt::black); }));
    }

    void aStretchedPictureIsInterpolatedBetweenItsCentres() {
        QImage picture(2, 1, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixelColor(1, 0, QColor(200, 200, 200));
        for (const bool smooth : {false, true}) {
            const QImage image = drawn([&](QPainter& painter) {
                Canvas(painter).stretch(picture, {0, 0, 100, 100}, {0, 0, 90, 100}, smooth);
            });
            for (int x = 0; x < side; ++x) {
                const int inside = smooth ? std::clamp(4 * (x - 25) + 2, 0, 200) : 200 * (x / 50);
                QCOMPARE_LE(std::abs(qRed(image.pixel(x, 7)) - (x < 90 ? inside : 255)), 1);
            }
        }
    }

    void wordsOnAFineScreenAreThoseThatQtDraws() {
        for (const QString text : {"−1.25×10⁻³", "Good fit λ"}) {
            requireAlike(
                [&](QPainter& painter) {
                    QFont font = Theme().font(17);
                    font.setHintingPreference(QFont::PreferNoHinting);
                    painter.setFont(font);
                    drawTextAt(painter, text, {3, 50});
                },
                130, 0.2, 2);
        }
    }

    void onlyTheClipIsPainted() {
        const QRegion clip = QRegion(3, 5, 150, 20) + QRegion(61, 0, 13, 2 * side) + QRegion(195, 90, 7, 112);
        QImage expected = drawn([](QPainter&) {}, 2);
        const QImage whole = drawn(drawAllKinds, 2);
        for (QPainter painter(&expected); const QRect& part : clip)
            painter.drawImage(part, whole, part);
        QCOMPARE(drawn(drawAllKinds, 2, QImage::Format_RGB32, clip), expected);
    }

    void anOlderProcessorGivesTheSamePixels() {
        const QImage wide = drawn(drawAllKinds, 2);
        const QScopedValueRollback narrow(kernels::useAvx2, false);
        QCOMPARE(drawn(drawAllKinds, 2), wide);
    }
};

FITLAB_SUITE(CanvasTest)

} // namespace fitlab::test

#include "canvas_test.moc"
