#include "core/formats/demos.h"
#include "core/labs/lab.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

#include <QSlider>

namespace fitlab::test {

/// Names stand on the curves.
class NamesTest : public QObject {
    Q_OBJECT

    static QList<QPointF> placesOfNames(const FigurePlot& plot) {
        QList<QPointF> places;
        for (const Label& name : plot.names())
            places << name.box.topLeft();
        std::ranges::sort(places, {}, &QPointF::x);
        return places;
    }

    static bool covers(const QRectF& box, const Layer& layer, const PlotFrame& frame) {
        if (seriesOf(layer).emphasis == Emphasis::Faint)
            return false;
        if (const auto* line = std::get_if<Line>(&layer))
            return !clippedLine(frame.pixels(line->x, line->y), box.adjusted(2, 2, -2, -2)).empty();
        const auto* points = std::get_if<Points>(&layer);
        for (std::size_t i = 0; points && i < points->x.size(); ++i) {
            if (box.contains(frame.pixelOf(*points, i)))
                return true;
        }
        return false;
    }

private slots:
    void inEveryDemonstrationEachNameIsClearOrInTheLegend() {
        FigurePlot plot;
        plot.setViewport({0, 0, 700, 400});
        int inPlace = 0;
        int inLegend = 0;
        for (const Demo& demo : demos()) {
            for (const Figure& figure : evaluateFully(demo.scene).figures) {
                plot.plot(figure, Theme::light());
                for (const Label& name : plot.names()) {
                    const QString where = demo.id + ' ' + figure.id + ": " + name.text;
                    QVERIFY2(plot.frame().area().adjusted(-1, -1, 1, 1).contains(name.box), qPrintable(where));
                    for (const Layer& layer : figure.layers)
                        QVERIFY2(!covers(name.box, layer, plot.frame()), qPrintable(where));
                    for (const Label& other : plot.names())
                        QVERIFY2(&other == &name || !other.box.intersects(name.box), qPrintable(where));
                }
                inPlace += static_cast<int>(plot.names().size());
                // The legend's first element is the title.
                inLegend += plot.legend->elementCount() - 1;
            }
        }
        QCOMPARE_GT(inPlace, 5 * inLegend);
    }

    void aNameWithoutRoomGoesToTheLegend() {
        FigurePlot plot;
        plot.setViewport({0, 0, 400, 300});
        Figure figure{.id = "plot", .title = "Plot", .x = {"x", {0, 1}}, .y = {"y", {0, 1}}};
        figure.add(Line{{"model", Role::Model}, {0, 1}, {0, 1}});
        plot.plot(figure, Theme::light());
        QCOMPARE(plot.names().size(), 1U);
        QVERIFY(!plot.legend->hasItemWithPlottable(plot.plottables()[0][0]));
        figure.add(Bars{unlisted("wall", Role::Neutral), {0.5}, {1}, {}, 1});
        plot.plot(figure, Theme::light());
        QVERIFY(plot.names().empty());
        QVERIFY(plot.legend->hasItemWithPlottable(plot.plottables()[0][0]));
    }

    void namesAndTheFrameHoldStillDuringADrag() {
        WindowDriver user;
        user.settle();
        const PlotView& plot = user.plot("fit");
        QCOMPARE(plot.names().size(), 4U);
        const QList<QPointF> before = placesOfNames(plot);
        const QRectF frame = plot.frame().area();
        auto& slider = user.find<QSlider>("model.degree");
        slider.setSliderDown(true);
        for (const int degree : {9, 1, 4}) {
            slider.setValue(degree);
            user.settle();
            QCOMPARE(plot.frame().area(), frame);
            QCOMPARE(placesOfNames(plot), before);
            QCOMPARE(std::ranges::count(plot.names(), QString("degree %1").arg(degree), &Label::text), 1);
        }
        slider.setSliderDown(false);
    }

    void theMainPlotsFrameGetsTheRoomOfItsTitleAndNotes() {
        WindowDriver user;
        user.settle();
        const PlotView& plot = user.plot("fit");
        QCOMPARE_LT(plot.height() - plot.frame().area().height(), 45 * plot.marks().scale);
        QVERIFY(user.plot("errors").shownFigure().showsTitle);
    }
};

FITLAB_SUITE(NamesTest)

} // namespace fitlab::test

#include "names_test.moc"
