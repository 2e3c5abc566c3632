#include "core/plots/data_plot.h"

#include "core/models/basis.h"
#include "core/plots/column_axis.h"
#include "core/plots/fit_notes.h"
#include "core/plots/plot_parts.h"
#include "core/scene/point_editor.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Index maxDrawnPoints = 3000;
constexpr Index maxDrawnSyntheticTestPoints = 150;
constexpr Index maxHandles = 200;

/// Wraps an edit of centres or knots, which first become placed ones where they stand.
template <class Change>
Gesture handleGesture(const Handles* handles, const Values& standing, Change change) {
    return [=](Scene& scene, const Grab& grab) {
        Values places = handles->placed(scene.model).value_or(standing);
        if (scene.model.basis->handles == handles && change(places, grab))
            handles->place(scene.model, places);
    };
}

} // namespace

Line truthLine(const Dataset& data) {
    return truthLine(data, data.ranges.front());
}

Line truthLine(const Dataset& data, const Interval& span) {
    Matrix x = Matrix::Zero(401, data.inputCount());
    for (Index row = 0; row < x.rows(); ++row)
        x(row, 0) = span.at(static_cast<double>(row) / 400);
    try {
        return {truthSeries(), toList(x.col(0)), toList(data.process->truth(x))};
    } catch (const InputError&) {
        if (span == data.ranges.front())
            throw;
        return truthLine(data);
    }
}

void frameData(Figure& figure, const Dataset& data, const Interval& span) {
    Interval heights = Interval::around(data.noiseFloor ? truthLine(data).y : toList(data.test.y));
    const double noise = 2.2 * std::sqrt(data.noiseFloor.value_or(0));
    heights = {heights.low - noise, heights.high + noise};
    heights.include(Interval::around(data.train.y));
    figure.given = Figure::Given::All;
    figure.x = columnAxis(data, 0, padded(span, 0.025));
    figure.y = columnAxis(data, data.inputCount(), padded(heights, 0.1));
}

double probePosition(const Scene& scene, const Interval& span) {
    return span.clamp(scene.show.probeX.value_or(span.at(0.7)));
}

Rule probeRule(const Scene& scene, const Interval& span) {
    const double x = probePosition(scene, span);
    const int digits = 3 + static_cast<int>(std::log10(std::max(1.0, std::abs(x) / span.width())));
    const auto move = [span](Scene& to, const Grab& grab) { to.show.probeX = span.clamp(asPointed(grab.x, span)); };
    return {unlisted("x = " + numberText(x, digits), Role::Neutral), x, true, move};
}

void addProbe(Figure& figure, const Scene& scene, const Interval& span) {
    figure.add(probeRule(scene, span));
    if (const auto asked = scene.show.probeX; asked && !span.contains(*asked))
        figure.notes = QStringList{Tr::tr("x = %1 lies outside the plot, so the probe stands at %2.")
                                       .arg(numberText(*asked, 6), numberText(span.clamp(*asked), 6))} +
                       figure.notes.value_or(QStringList());
}

DataPlot::DataPlot(const PlotInfo& info, const Scene& scene, const Dataset& data, const Predictor& fits,
                   Monitor& monitor)
    : DataPlot(
          info, scene, data, [&fits, &monitor](const Matrix& x) { return Vector(fits.predict(x, monitor)); }, monitor) {
}

DataPlot::DataPlot(const PlotInfo& info, const Scene& scene, const Dataset& data, Prediction predict, Monitor& monitor)
    : m_scene(scene), m_data(data), m_predict(std::move(predict)), m_monitor(monitor),
      m_labels(AlongLayout::ofLabels(data)), m_span(curveSpan(scene.model, data)), m_figure(info.figure()) {
    frameData(m_figure, data, m_span);
    if (m_labels) {
        m_figure.x = m_labels->axis();
    } else if (!drawsCurves()) {
        m_figure.x = m_figure.y;
        m_figure.y.label = Tr::tr("predicted %1").arg(data.targetName);
        const Values ends{m_figure.x.range.low, m_figure.x.range.high};
        m_figure.add(Line{{Tr::tr("perfect"), Role::Truth, Emphasis::Thin}, ends, ends, false, false});
    }
}

void DataPlot::addSomePoints(const Sample& sample, const Series& series, Index most) {
    const Sample drawn = sample.thinned(most);
    if (m_labels && m_labels->coloursLabels() && series.role == Role::Validation) {
        // They keep their labels' colours, inside a frame.
        addLayers(m_figure, m_labels->points(drawn.x, drawn.y, unlisted({}, Role::Training, Emphasis::Thin)));
        m_figure.add(
            Points{.series = series, .x = toList(m_labels->across(drawn.x)), .y = toList(drawn.y), .hollow = true});
    } else if (m_labels) {
        addLayers(m_figure, m_labels->points(drawn.x, drawn.y, series));
    } else if (drawsCurves()) {
        m_figure.add(Points{series, toList(drawn.x.col(0)), toList(drawn.y)});
    } else {
        m_figure.add(Points{series, toList(drawn.y), toList(m_predict(drawn.x))});
    }
}

void DataPlot::addBackground() {
    if (m_scene.show.test && m_data.test.size() > 0) {
        const bool synthetic = m_data.noiseFloor.has_value();
        const Series series = testSeries(synthetic ? Emphasis::Faint : Emphasis::Thin);
        addSomePoints(m_data.test, series, synthetic ? maxDrawnSyntheticTestPoints : maxDrawnPoints);
    }
    addTruth();
}

void DataPlot::addTruth() {
    if (m_scene.show.truth && m_data.noiseFloor && drawsCurves())
        m_figure.add(truthLine(m_data, m_span == curveSpan(m_scene.model, m_data) ? m_data.ranges.front() : m_span));
}

void DataPlot::addPoints(const Sample& sample, const Series& series) {
    addSomePoints(sample, series, maxDrawnPoints);
    if (sample.size() > maxDrawnPoints && m_figure.notes)
        *m_figure.notes << thinningNote(maxDrawnPoints, sample.size());
}

void DataPlot::addEditableTrainingPoints() {
    addPoints(m_data.train, trainingSeries());
    if (m_labels || !drawsCurves() || m_data.train.size() > maxDrawnPoints)
        return;
    auto& points = std::get<Points>(m_figure.layers.back());
    const auto synthetic = std::make_shared<Table>();
    for (std::size_t row = 0; row < points.x.size(); ++row)
        synthetic->cells.insert(synthetic->cells.end(), {points.x[row], points.y[row]});
    const std::shared_ptr<const Table> drawn = m_scene.data.table ? m_scene.data.table : synthetic;
    const auto rowOf = [rows = m_data.tableRows](const Grab& grab) {
        return rows.empty() ? grab.index : rows[grab.index];
    };
    const auto placed = [across = m_figure.x.range, up = m_figure.y.range, within = m_data.ranges](const Grab& grab) {
        const double x = asPointed(grab.x, across);
        return QPointF(within.empty() ? x : within.front().clamp(x), asPointed(grab.y, up));
    };
    points.move = [=](Scene& scene, const Grab& grab) {
        // An x that has not moved is not rounded.
        const double x = grab.x == synthetic->cells[2 * grab.index] ? grab.x : placed(grab).x();
        PointEditor(scene, *drawn).move(rowOf(grab), x, placed(grab).y());
    };
    points.remove = [=](Scene& scene, const Grab& grab) { PointEditor(scene, *drawn).remove(rowOf(grab)); };
    m_figure.click = [=](Scene& scene, const Grab& grab) {
        PointEditor(scene, *drawn).add({placed(grab).x(), placed(grab).y()});
    };
}

void DataPlot::addHandles(const Features& features) {
    const Handles* handles = m_scene.model.basis->handles;
    if (!handles || m_labels || !drawsCurves() || features.size() - 1 > maxHandles)
        return;
    const std::optional<Values> placed = handles->placed(m_scene.model);
    Points marks{{handles->name, Role::Model}, placed.value_or(features.positions()), {}};
    for (int j = 0; j < std::ssize(marks.x) && !handles->divide; ++j)
        marks.links.push_back(j + 1);
    // Knots stop just inside the data, and pass over each other.
    const auto placeFor = [handles, span = m_data.span()](const Values& places,
                                                          const Grab& grab) -> std::optional<double> {
        const double x =
            asPointed(handles->divide ? span.at(std::clamp(span.shareOf(grab.x), 0.002, 0.998)) : grab.x, span);
        return handles->divide && std::ranges::count(places, x) > 0 ? std::nullopt : std::optional(x);
    };
    marks.move = handleGesture(handles, marks.x, [placeFor](Values& places, const Grab& grab) {
        const auto x = grab.index < std::ssize(places) ? placeFor(places, grab) : std::nullopt;
        if (x)
            places[grab.index] = *x;
        return x.has_value();
    });
    marks.remove = handleGesture(handles, marks.x, [](Values& places, const Grab& grab) {
        if (grab.index < std::ssize(places))
            places.erase(places.begin() + grab.index);
        return true;
    });
    if (placed) {
        m_figure.clickOnAxis = handleGesture(handles, marks.x, [placeFor](Values& places, const Grab& grab) {
            if (const auto x = placeFor(places, grab))
                places.push_back(*x);
            return true;
        });
    }
    if (!marks.x.empty() || placed)
        m_figure.add(std::move(marks));
}

void DataPlot::addBand(const Series& series, const Vector& x, const Vector& middle, const Vector& reach) {
    m_figure.add(Band{series, toList(x), toList(middle - reach), toList(middle + reach)});
}

void DataPlot::reachTo(const Interval& span, const Values& toShow) {
    m_span = span;
    m_figure.x.range = padded(span, 0.025);
    Interval& up = m_figure.y.range;
    const Interval allowed = padded(up, 4);
    up = padded(up, 0.25);
    Interval heights;
    for (const double height : toShow)
        heights.include(allowed.contains(height) ? height : undefined);
    if (const Interval wanted = padded(heights, 0.1); !heights.empty())
        up.include({allowed.clamp(std::min(wanted.low, heights.low - 0.1 * up.width())),
                    allowed.clamp(std::max(wanted.high, heights.high + 0.1 * up.width()))});
    const Interval inputs = Interval::around(m_data.train.x.col(0));
    const Interval tall = padded(up, 1);
    const Interval left{m_figure.x.range.low, inputs.low};
    const Interval right{inputs.high, m_figure.x.range.high};
    for (const bool isLeft : {true, false}) {
        const Interval& zone = isLeft ? left : right;
        const bool isWider = isLeft == (left.width() >= right.width());
        const Series beyond{Tr::tr("beyond the data"), Role::Pinned, Emphasis::Faint, 0, isWider};
        m_figure.add(Band{beyond, {zone.low, zone.high}, Values(2, tall.low), Values(2, tall.high)});
    }
}

void DataPlot::addCurve(const Fits& fits, const Series& series) {
    if (m_labels) {
        addLabelCurves(fits.predict(m_labels->grid(), m_monitor), series);
    } else if (drawsCurves()) {
        const Vector x = curveInputs(fits.features(), m_span, m_data.train);
        addCurve(x, fits.predict(x, m_monitor), series);
    }
}

void DataPlot::addCurve(const Vector& x, const Vector& y, const Series& series) {
    m_figure.add(Line{series, toList(x), toList(y)});
    Index farthest = 0;
    y.array().isNaN().select(0, (y.array() - m_figure.y.range.at(0.5)).abs()).maxCoeff(&farthest);
    if (series.emphasis == Emphasis::Bold && m_figure.notes && !std::isnan(y(farthest)) &&
        !m_figure.y.range.contains(y(farthest)))
        m_figure.addAside(Tr::tr("The curve leaves the plot and reaches %1.").arg(numberText(y(farthest))));
}

void DataPlot::addLabelCurves(const Vector& values, const Series& series) {
    if (m_labels)
        addLayers(m_figure, m_labels->curves({values}, series));
}

void DataPlot::addResiduals(const Vector& predictions, Gaps::Form form) {
    // Where a label's point is drawn depends on its place among the drawn ones.
    const Index most = m_labels ? maxDrawnPoints : form == Gaps::Form::Squares ? 300 : 1000;
    const std::vector<Index> rows = spreadRows(m_data.train.size(), most);
    const Sample drawn = m_data.train.subset(rows);
    const Series series{form == Gaps::Form::Squares ? Tr::tr("squared residuals") : Tr::tr("residuals"),
                        Role::Training};
    const Vector across = m_labels ? m_labels->across(drawn.x) : drawsCurves() ? Vector(drawn.x.col(0)) : drawn.y;
    m_figure.add(Gaps{series, toList(across), toList(drawn.y), toList(predictions(std::span(rows))), form});
}

Figure DataPlot::take() {
    // A crowd of points would hide the curves, so it goes beneath them.
    std::ranges::stable_partition(m_figure.layers, [](const Layer& layer) {
        const auto* points = std::get_if<Points>(&layer);
        return points && points->y.size() > 60;
    });
    return std::move(m_figure);
}

QString DataPlot::hint() const {
    const bool hasPointToDrag = std::ranges::any_of(m_figure.layers, [](const Layer& layer) {
        const auto* points = std::get_if<Points>(&layer);
        return points && points->series.role == Role::Training && points->move && !points->x.empty();
    });
    if (!hasPointToDrag)
        return Tr::tr("Wheel zooms · double-click resets");
    return m_figure.clickOnAxis ? m_scene.model.basis->handles->hint
                                : Tr::tr("Drag a point · click to add · right-click to remove");
}

} // namespace fitlab
