#include "core/figure/figure_words.h"
#include "core/formats/demos.h"
#include "core/labs/lab.h"
#include "tests/app/text_spy.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"
#include "widgets/exports/image_export.h"

#include <QSvgRenderer>

namespace fitlab::test {

class NoEditor : public SceneEditor {
public:
    const Scene& scene() const override { return m_scene; }
    void submit(const QString&, const Edit&) override {}
    void beginGesture() override {}
    void endGesture() override {}

private:
    Scene m_scene;
};

/// A figure as the screen shows it, or as a reader shows one of its exports.
class Picture {
public:
    Picture(const Figure& figure, const QString& medium) : m_view(m_editor, nullptr) {
        const QSize size(600, 400);
        // The view tells where the frame is, and an export has no margin for buttons.
        Theme theme = Theme::light();
        theme.forExport = medium != "screen";
        m_view.setTheme(theme);
        m_view.resize(size);
        m_view.setFigure(figure, false);
        m_view.show();
        m_image = QImage(size, QImage::Format_RGB32);
        m_view.render(&m_image);
        Report report;
        report.figures = {figure};
        const Page page(report, {size + QSize(8, 8)});
        QImage exported = renderImage(page);
        if (medium == "svg") {
            exported.fill(Qt::black);
            QPainter painter(&exported);
            QSvgRenderer(renderSvg(page)).render(&painter);
        }
        if (medium != "screen")
            m_image = exported.copy({{4, 4}, size});
    }

    const PlotFrame& frame() const { return m_view.frame(); }
    QColor at(const QPointF& pixel) const { return m_image.pixelColor(pixel.toPoint()); }
    QColor at(double x, double y) const { return at(frame().pixel(x, y)); }

    /// How many pixels outside the frame, and outside the margin that marks may take, have a hue.
    int colouredOutside() const {
        const QRectF allowed = frame().area().adjusted(-4, -7, 4, 4);
        int count = 0;
        for (int y = 0; y < m_image.height(); ++y) {
            for (int x = 0; x < m_image.width(); ++x) {
                const QColor colour = m_image.pixelColor(x, y);
                count += !allowed.contains(x, y) && colour.hsvSaturationF() * colour.valueF() > 0.15 ? 1 : 0;
            }
        }
        return count;
    }

private:
    NoEditor m_editor;
    PlotView m_view;
    QImage m_image;
};

static bool isNear(const QColor& a, const QColor& b) {
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 40;
}

/// What is drawn where.
class PictureTest : public QObject {
    Q_OBJECT

    const Theme m_theme = Theme::light();
    const Series m_model{"model", Role::Model, Emphasis::Bold};

    static Figure figureOf(std::vector<Layer> layers, const Axis& y = {"y", {0, 10}}) {
        return {.id = "plot",
                .title = "Plot",
                .x = {"x", {0, 10}},
                .y = y,
                .showsLegend = false,
                .layers = std::move(layers)};
    }

    static void addMedia() {
        QTest::addColumn<QString>("medium");
        for (const char* medium : {"screen", "png", "svg"})
            QTest::newRow(medium) << medium;
    }

private slots:
    void aCurvePassesThroughItsValuesOnAnyScale_data() { addMedia(); }
    void aCurvePassesThroughItsValuesOnAnyScale() {
        QFETCH(const QString, medium);
        for (const Axis& y :
             {Axis{"y", {-5, 5}}, Axis{"y", {1e-9, 1e9}, Scale::Log}, Axis{"y", {-1e6, 1e6}, Scale::SignedLog},
              Axis{"y", {0, 1e300}}, Axis{"y", {0, 1e-290}}}) {
            Line line{m_model, {}, {}};
            for (int step = 0; step <= 200; ++step) {
                line.x.push_back(step / 20.0);
                line.y.push_back(y.valueAt(y.positions().at(0.5 + 0.4 * std::sin(step / 20.0))));
            }
            const Picture picture(figureOf({line}, y), medium);
            const QRectF& area = picture.frame().area();
            for (int step = 5; step < 200; step += 5) {
                const QPointF place(area.left() + step / 200.0 * area.width(),
                                    area.bottom() - (0.5 + 0.4 * std::sin(step / 20.0)) * area.height());
                QVERIFY(isNear(picture.at(place), m_theme.colour(m_model)));
                QVERIFY(picture.at(place + QPointF(0, 9)).lightness() > 220);
            }
        }
    }

    void aLineBreaksWhereItIsUndefinedOrOutside_data() { addMedia(); }
    void aLineBreaksWhereItIsUndefinedOrOutside() {
        QFETCH(const QString, medium);
        const Line line{
            m_model, {0, 1, 2, 3, 4, 5, 6, 7, 9}, {5.5, 5.5, undefined, 5.5, 5.5, 1e300, infinity, 5.5, 5.5}};
        const Picture picture(figureOf({line}), medium);
        for (const QPointF& drawn : {QPointF(0.5, 5.5), {3.5, 5.5}, {4, 9}, {7, 9}, {8.5, 5.5}})
            QVERIFY(isNear(picture.at(drawn.x(), drawn.y()), m_theme.colour(m_model)));
        for (const QPointF& blank : {QPointF(1.5, 5.5), {2.5, 5.5}, {5.5, 5.5}, {4.5, 9.97}, {9.5, 5.5}})
            QVERIFY(isNear(picture.at(blank.x(), blank.y()), m_theme.card));
        // The arrow that says where the line has gone.
        QVERIFY(picture.at(picture.frame().pixel(5.5, 10) - QPointF(0, 5)).lightness() < 200);
    }

    void eachKindOfLayerIsWhereItsNumbersSay_data() { addMedia(); }
    void eachKindOfLayerIsWhereItsNumbersSay() {
        QFETCH(const QString, medium);
        const Series training{"training", Role::Training};
        const Series test{"test", Role::Test};
        const Picture picture(
            figureOf({Points{training, {0.5}, {8.5}}, Bars{test, {1.5, 2.5}, {3, 9}, {1, 7}},
                      Band{m_model, {3, 4}, {1, 1}, {3, 3}}, Rule{m_model, 5, true},
                      Gaps{test, {5.5}, {3}, {7}, Gaps::Form::ErrorBars},
                      Shading{{"", Role::Category}, {{7, 9}, {1, 3}, 2, {1, 1, 0, 0.5}}, {0, 1}, false, {0, 1, 0, 1}},
                      Sketch{m_model, {{Sketch::Kind::Face, training, {7, 9, 9}, {7, 7, 9}}}}}),
            medium);
        const QColor second = m_theme.colour({"", Role::Category, Emphasis::Normal, 1});
        const std::vector<std::pair<QPointF, QColor>> expected{
            {{0.5, 8.5}, m_theme.colour(training)},
            {{1.5, 2.9}, m_theme.colour(test)},
            {{1.5, 3.1}, m_theme.card},
            {{1.5, 0.9}, m_theme.card},
            {{2.8, 7.1}, m_theme.colour(test)},
            {{2.95, 7.1}, m_theme.card},
            {{3.5, 2.5}, blended(m_theme.card, m_theme.colour(m_model), 0.5)},
            {{3.5, 3.1}, m_theme.card},
            {{5, 9.5}, m_theme.colour(m_model)},
            {{5.5, 7.2}, m_theme.card},
            {{7.5, 1.5}, m_theme.colour({"", Role::Category})},
            {{8.5, 1.5}, second},
            {{7.5, 2.5}, m_theme.card},
            {{8.5, 2.5}, blended(m_theme.card, second, 0.5)},
            {{8.7, 7.5}, m_theme.colour(training)},
            {{7.3, 8.5}, m_theme.card}};
        for (const auto& [place, colour] : expected)
            QVERIFY2(isNear(picture.at(place.x(), place.y()), colour),
                     qPrintable(QString("%1, %2").arg(place.x()).arg(place.y())));
        for (const QPointF& ofErrorBar : {picture.frame().pixel(5.5, 5), picture.frame().pixel(5.5, 7) + QPointF(2, 0)})
            QVERIFY(picture.at(ofErrorBar).lightness() < 220);
    }

    void nothingSpillsOverTheFrame_data() { addMedia(); }
    void nothingSpillsOverTheFrame() {
        QFETCH(const QString, medium);
        const Values across{-5, 5, 15};
        const Values up{-1e9, 1e9, -5};
        for (const Layer& layer : std::vector<Layer>{
                 Line{m_model, across, up, true}, Points{m_model, {-0.2, 5, 5}, {5, 5, 10.3}},
                 Band{m_model, across, {-9, -9, -9}, {20, 20, 20}}, Bars{m_model, {0, 10}, {20, 20}, {-9, -9}, 4},
                 Gaps{m_model, {5}, {-9}, {20}, Gaps::Form::ErrorBars},
                 Gaps{m_model, {4}, {5}, {50}, Gaps::Form::Squares}, Shading{m_model, {{-20, 20}, {-20, 20}, 1, {1}}},
                 Sketch{m_model, {{Sketch::Kind::Face, m_model, across, {-5, 30, -5}}}}})
            QCOMPARE(Picture(figureOf({layer}), medium).colouredOutside(), 0);
    }

    void linesOfCategoriesHaveTheirOwnColoursAndNames() {
        Figure figure = figureOf({Lines{{"weights", Role::Category}, {0, 10}, {{3, 3}, {7, 7}}, {"w₁", "w₂"}}});
        figure.showsLegend = true;
        const Picture picture(figure, "screen");
        QVERIFY(isNear(picture.at(5, 3), m_theme.colour({"", Role::Category, Emphasis::Normal, 0})));
        QVERIFY(isNear(picture.at(5, 7), m_theme.colour({"", Role::Category, Emphasis::Normal, 1})));
        FigurePlot plot;
        plot.setViewport({0, 0, 600, 400});
        plot.plot(figure, m_theme);
        QCOMPARE(plot.names().size(), 2U);
        for (const Label& name : plot.names())
            QCOMPARE(name.colour, m_theme.colour({"", Role::Category, Emphasis::Normal, name.text == "w₂" ? 1 : 0}));
    }

    void theWindowShowsEachTrainingPointAtItsValues() {
        WindowDriver user(demoNamed("wiggly"));
        user.settle();
        PlotView& plot = user.plot("fit");
        QImage image(plot.size(), QImage::Format_RGB32);
        plot.render(&image);
        int checked = 0;
        const Figure figure = plot.shownFigure();
        for (const Layer& layer : figure.layers) {
            const auto* points = std::get_if<Points>(&layer);
            for (std::size_t i = 0; points && points->series.role == Role::Training && i < points->x.size();
                 ++i, ++checked)
                QCOMPARE(image.pixelColor(user.pixelOf("fit", points->x[i], points->y[i])),
                         m_theme.colour(Role::Training));
        }
        QCOMPARE(checked, user.scene().data.n);
    }

    void aSqueezedPartOfAnAxisIsTintedAndExplained_data() { addMedia(); }
    void aSqueezedPartOfAnAxisIsTintedAndExplained() {
        QFETCH(const QString, medium);
        const Figure figure = figureOf({}, squeezedToHold({"y", {0.1, 10}, Scale::Log}, {1, 1e12}));
        const Picture picture(figure, medium);
        QCOMPARE(picture.at(1.3, 7), m_theme.card);
        QCOMPARE_LT(picture.at(1.3, 14).lightness(), 245);
        VERIFY_MENTIONS(helpOn(figure), "squeezed");
        QVERIFY(helpOn(figureOf({})).isEmpty());
    }

    void noLabelOverlapsAnotherOnASlide() {
        QStringList faults;
        for (const Demo& demo : demos()) {
            TextSpy spy;
            QPainter painter(&spy);
            Page(evaluateFully(demo.scene), {{1280, 720}}).paint(painter);
            QCOMPARE_GT(spy.texts().size(), 10U);
            if (const QString clash = firstClash(spy, {0, 0, 1280, 720}); !clash.isEmpty())
                faults << demo.id + ": " + clash;
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

FITLAB_SUITE(PictureTest)

} // namespace fitlab::test

#include "picture_test.moc"
