#include "core/numerics/stats/random_stream.h"
#include "tests/support/suite.h"
#include "widgets/plot/painting.h"
#include "widgets/plot/series_style.h"

#include <QTest>

namespace fitlab::test {

/// The quick ways of the screen, beside the plain shapes of an export.
class PaintingTest : public QObject {
    Q_OBJECT

    using Draw = std::function<void(QCPPainter&)>;
    static constexpr QRectF area{0, 0, 120, 120};

    static QImage drawn(const Draw& draw, double ratio, QCPPainter::PainterMode mode) {
        QImage image((area.size() * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QCPPainter painter(&image);
        painter.setModes(mode);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter);
        return image;
    }

    /// The differences in grey between the screen's picture and the export's, as a share of the export's ink.
    static double differenceOf(const Draw& draw, double ratio) {
        const QImage screen = drawn(draw, ratio, QCPPainter::pmDefault);
        const QImage exported = drawn(draw, ratio, QCPPainter::pmVectorized);
        double sum = 0;
        for (int y = 0; y < screen.height(); ++y) {
            for (int x = 0; x < screen.width(); ++x)
                sum += std::abs(qGray(screen.pixel(x, y)) - qGray(exported.pixel(x, y)));
        }
        return sum / inkOf(exported);
    }

    static double inkOf(const QImage& image) {
        double ink = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ink += 255 - qGray(image.pixel(x, y));
        }
        return ink;
    }

    static Polyline wave(double height) {
        Polyline line;
        for (int step = 0; step <= 240; ++step)
            line << QPointF(0.5 * step, 60 + height * std::sin(0.04 * step));
        return line;
    }

private slots:
    void spritesLieWhereTheShapesWould() {
        RandomStream random(1, Purpose{16});
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (int shape = 0; shape < 6; ++shape) {
                Polyline places;
                for (int i = 0; i < 12; ++i)
                    places << QPointF(8 + 9 * i + random.uniform(), 10 + 100 * random.uniform());
                const QCPScatterStyle style = markerOf({{}, Role::Category, Emphasis::Normal, shape}, Theme::light());
                QCOMPARE_LT(differenceOf([&](QCPPainter& on) { drawMarkers(on, places, style); }, ratio), 0.08);
            }
        }
    }

    void segmentsCoverTheLineAndKeepItsDashes() {
        for (const Role role : {Role::Model, Role::Truth}) {
            const QPen pen = penOf({{}, role}, Theme::light());
            for (const double height : {30, 90})
                QCOMPARE_LT(differenceOf([&](QCPPainter& on) { drawClippedLine(on, wave(height), area, pen); }, 2),
                            0.12);
        }
    }

    void aHairlineHasAboutTheInkOfItsPen() {
        const QPen pen = penOf({{}, Role::Model, Emphasis::Faint}, Theme::light());
        for (const double ratio : {1, 2}) {
            const auto inkWith = [ratio](const QPen& used) {
                const auto draw = [&used](QCPPainter& on) { drawClippedLine(on, wave(15), area, used); };
                return inkOf(drawn(draw, ratio, QCPPainter::pmVectorized));
            };
            QCOMPARE_LT(std::abs(inkWith(hairlineFor(pen, ratio)) / inkWith(pen) - 1), 0.25);
        }
    }
};

FITLAB_SUITE(PaintingTest)

} // namespace fitlab::test

#include "painting_test.moc"
