#include "tests/support/suite.h"
#include "widgets/plot/quick_raster.h"

#include <QTest>

#include <span>

namespace fitlab::test {

class QuickRasterTest : public QObject {
    Q_OBJECT

private slots:
    void drawsWhatQtDraws() {
        Polyline line;
        for (int step = 0; step <= 60; ++step)
            line << QPointF(-5 + 2.3 * step, 40 + 44 * std::sin(step / 7.0));
        QPen dashed(QColor(0, 0, 0, 140), 2.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        dashed.setDashPattern({5, 1.5, 1.2, 1.5});
        for (const QPen& pen :
             {QPen(Qt::black, 3.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), dashed, QPen(Qt::black, 0)}) {
            QImage own(240, 160, QImage::Format_RGB32);
            own.fill(Qt::white);
            own.setDevicePixelRatio(2);
            QImage reference = own.copy();
            {
                QPainter quick(&own);
                QVERIFY(strokeQuickly(quick, {line}, pen));
                QPainter usual(&reference);
                usual.setRenderHint(QPainter::Antialiasing);
                usual.setPen(pen);
                usual.drawPolyline(QPolygonF(line));
            }
            int ink = 0;
            int difference = 0;
            for (int y = 0; y < own.height(); ++y) {
                for (int x = 0; x < own.width(); ++x) {
                    QCOMPARE(qAlpha(reinterpret_cast<const QRgb*>(own.constScanLine(y))[x]), 255);
                    ink += 255 - qGray(reference.pixel(x, y));
                    difference += std::abs(qGray(own.pixel(x, y)) - qGray(reference.pixel(x, y)));
                }
            }
            QCOMPARE_LT(difference, ink / (pen.isCosmetic() ? 8 : 25));
        }
    }

    void neighbouringFacesLeaveNoSeamAndDoNotOverlap() {
        const QPointF a(3.2, 2.7);
        const QPointF b(36.4, 6.1);
        const QPointF c(33.3, 37.9);
        const QPointF d(5.6, 30.3);
        const auto inked = [](const QList<Polyline>& faces) {
            QImage image(40, 40, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            for (const Polyline& face : faces)
                fillQuickly(painter, face, Qt::white);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), 1600);
            return std::ranges::count(pixels, 0xFFFFFFFF);
        };
        qsizetype inside = 0;
        for (int pixel = 0; pixel < 1600; ++pixel)
            inside +=
                QPolygonF({a, b, c, d})
                        .containsPoint(QPointF(QPoint(pixel % 40, pixel / 40)) + QPointF(0.5, 0.5), Qt::OddEvenFill)
                    ? 1
                    : 0;
        QCOMPARE(inked({{a, b, c}, {c, d, a}}), inside);
        QCOMPARE(inked({{a, b, c}}) + inked({{c, d, a}}), inside);
    }
};

FITLAB_SUITE(QuickRasterTest)

} // namespace fitlab::test

#include "quick_raster_test.moc"
