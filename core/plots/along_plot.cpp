#include "core/plots/along_plot.h"

#include "core/plots/column_axis.h"
#include "core/plots/fit_notes.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Index maxPointsAlong = 3000;

/// Rows as they would be with the other inputs at their typical values.
struct AdjustedRows {
    AdjustedRows(const Sample& sample, const AlongLayout& layout, const DataPlot::Prediction& predict)
        : drawn(sample.thinned(maxPointsAlong)), heights(drawn.y) {
        if (drawn.size() == 0)
            return;
        Matrix held = drawn.x;
        for (Index row = 0; layout.holdsOthers() && row < drawn.size(); ++row)
            held.row(row) = layout.typicalRowAt(layout.column().valueIn(drawn.x.row(row)));
        fitted = predict(held);
        if (layout.holdsOthers())
            heights += fitted - predict(drawn.x);
    }

    Sample drawn;
    Vector heights;
    Vector fitted;
};

} // namespace

Figure alongFigure(const PlotInfo& info, const Dataset& data, const AlongPlot& plot) {
    const AlongLayout layout(data, plot.column);
    const AdjustedRows train(data.train, layout, plot.fits.back().predict);
    const AdjustedRows test(data.test, layout, plot.fits.back().predict);
    Interval heights = Interval::around(train.heights);
    // An overfitted model gives extreme adjusted test points, which must not set the axis.
    heights.include(layout.holdsOthers() ? Interval() : Interval::around(test.heights));
    Figure figure = info.figure(layout.axis(), columnAxis(data, data.inputCount(), padded(heights, 0.1)));
    figure.notes.emplace();
    figure.given = Figure::Given::All;
    if (layout.holdsOthers()) {
        figure.title = Tr::tr("The fit along %1").arg(layout.column().name);
        figure.y.label = Tr::tr("adjusted %1").arg(figure.y.label);
        figure.y.hold = Hold::Grow;
        *figure.notes << Tr::tr("At %1.").arg(layout.typicalValuesText());
    } else if (layout.coloursLabels()) {
        figure.title = Tr::tr("The fit for each label: %1").arg(plot.fits.back().series.name);
    }
    if (data.train.size() > maxPointsAlong)
        *figure.notes << thinningNote(maxPointsAlong, data.train.size());

    if (plot.showsTest)
        addLayers(figure, layout.points(test.drawn.x, test.heights, testSeries(Emphasis::Thin)));
    if (plot.residuals)
        figure.add(Gaps{{Tr::tr("residuals"), Role::Training},
                        toList(layout.across(train.drawn.x)),
                        toList(train.heights),
                        toList(train.fitted),
                        *plot.residuals});
    addLayers(figure, layout.points(train.drawn.x, train.heights, trainingSeries()));
    for (const DrawnFit& fit : plot.fits) {
        // The labels' colours go to the last fit alone.
        Series series = fit.series;
        if (layout.coloursLabels() && &fit == &plot.fits.back())
            series.role = Role::Model;
        else if (layout.coloursLabels() && series.role == Role::Model)
            series = {series.name, Role::Neutral};
        addLayers(figure, layout.curves({fit.predict(layout.grid())}, series));
    }
    return figure;
}

} // namespace fitlab
