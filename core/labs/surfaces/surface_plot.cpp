#include "core/labs/surfaces/surface_plot.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QtMath>

namespace fitlab {
namespace {

constexpr int surfaceCells = 32;
constexpr Index maxSurfacePoints = 300;
/// The box runs from −1 to 1 along the floor, and this far up and down.
constexpr double boxHalfHeight = 0.7;

/// A point in the box's own units.
struct Spot {
    double a = 0;
    double b = 0;
    double height = 0;
};

/// Draws by the painter's algorithm. A surface has one height over each place, so, seen from above, whatever stands
/// over a nearer cell of the floor can hide what stands over a farther one, and never the reverse. Over one cell the
/// order is: what lies under the surface, the surface, what lies on top.
class SurfacePainter {
public:
    SurfacePainter(const SurfaceOptions& view, const Dataset& data)
        : m_box(SurfaceBox::around(data)), m_inputNames(data.inputNames),
          m_cosTurn(std::cos(qDegreesToRadians(view.azimuth))), m_sinTurn(std::sin(qDegreesToRadians(view.azimuth))),
          m_cosTilt(std::cos(qDegreesToRadians(view.elevation))),
          m_sinTilt(std::sin(qDegreesToRadians(view.elevation))) {}

    void addFloor(const Dataset& data) {
        const Series grid{{}, Role::Pinned, Emphasis::Faint};
        for (const double at : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
            add(infinity, Sketch::Kind::Stroke, grid, {{at, -1, -boxHalfHeight}, {at, 1, -boxHalfHeight}});
            add(infinity, Sketch::Kind::Stroke, grid, {{-1, at, -boxHalfHeight}, {1, at, -boxHalfHeight}});
        }
        // The inputs are marked along the two near edges, and the target up the leftmost corner.
        const double nearA = m_sinTurn > 0 ? -1 : 1;
        const double nearB = m_cosTurn > 0 ? -1 : 1;
        for (const Tick& tick : ticksOf({{}, m_box.x1}, 3))
            addText(tick.label, {0.9 * across(m_box.x1, tick.value), 1.2 * nearB, -boxHalfHeight - 0.04});
        for (const Tick& tick : ticksOf({{}, m_box.x2}, 3))
            addText(tick.label, {1.2 * nearA, 0.9 * across(m_box.x2, tick.value), -boxHalfHeight - 0.04});
        addText(data.inputNames[0], {0, 1.5 * nearB, -boxHalfHeight - 0.1}, Emphasis::Bold);
        addText(data.inputNames[1], {1.5 * nearA, 0, -boxHalfHeight - 0.1}, Emphasis::Bold);
        if (m_cosTilt < 0.4)
            return;
        const double a = nearB;
        const double b = -nearA;
        add(infinity, Sketch::Kind::Stroke, {{}, Role::Pinned, Emphasis::Thin},
            {{a, b, -boxHalfHeight}, {a, b, boxHalfHeight}});
        const auto leftOfPost = [&](double gap, double height) {
            return Spot{a - gap * m_cosTurn, b + gap * m_sinTurn, height};
        };
        for (const Tick& tick : ticksOf({{}, m_box.y}, 5)) {
            if (const double height = heightOf(tick.value); height > -0.85 * boxHalfHeight)
                addText(tick.label, leftOfPost(0.07 + 0.045 * static_cast<double>(tick.label.size()), height));
        }
        addText(data.targetName, leftOfPost(0, boxHalfHeight + 0.14), Emphasis::Bold);
    }

    /// Returns whether more than a tip of the surface lies outside the box, where it is cut off.
    bool addSurface(const Field2d& heights, Role role) {
        const auto node = [&](int column, int row) {
            return Spot{2.0 * column / surfaceCells - 1, 2.0 * row / surfaceCells - 1,
                        heightOf(heights.at(column, row))};
        };
        const auto atLimit = [](const Spot& spot) { return std::abs(spot.height) >= boxHalfHeight; };
        // A thousand faces have a reading each, so its parts are written once.
        QStringList alongFirst;
        QStringList alongSecond;
        for (int cell = 0; cell < surfaceCells; ++cell) {
            alongFirst << m_inputNames[0] + " = " + numberText(heights.xOf(cell)) + ",  ";
            alongSecond << m_inputNames[1] + " = " + numberText(heights.yOf(cell)) + ":  ŷ = ";
        }
        int cut = 0;
        for (int row = 0; row < surfaceCells; ++row) {
            for (int column = 0; column < surfaceCells; ++column) {
                const std::vector corners{node(column, row), node(column + 1, row), node(column + 1, row + 1),
                                          node(column, row + 1)};
                cut += std::ranges::any_of(corners, atLimit) ? 1 : 0;
                if (std::ranges::all_of(
                        corners, [&](const Spot& spot) { return atLimit(spot) && spot.height == corners[0].height; }))
                    continue;
                const double chequer = (row / 4 + column / 4) % 2 == 0 ? 0.035 : -0.035;
                const QString reading = alongFirst[column] + alongSecond[row] + numberText(heights.at(column, row));
                add(cellDepth(column, row), Sketch::Kind::Face, {reading, role}, corners, lightOn(corners) + chequer);
            }
        }
        return cut > surfaceCells / 4;
    }

    void addPoint(double x1, double x2, double y, double fitted, bool withResidual, Emphasis size) {
        const Spot point{across(m_box.x1, x1), across(m_box.x2, x2), heightOf(y)};
        const Spot foot{point.a, point.b, heightOf(fitted)};
        const auto cellOf = [](double at) {
            return std::min(surfaceCells - 1.0, std::floor((at + 1) / 2 * surfaceCells));
        };
        // A dot is wider than a cell, so it goes before or after the neighbouring cells too.
        const double depth = cellDepth(cellOf(point.a), cellOf(point.b)) + (y >= fitted ? -3.0 : 3.0) / surfaceCells;
        // Each is drawn once more, faintly and last, so that what the surface hides still shows through.
        if (withResidual) {
            add(depth, Sketch::Kind::Stroke, {{}, Role::Training, Emphasis::Thin}, {foot, point});
            add(-infinity, Sketch::Kind::Stroke, {{}, Role::Training, Emphasis::Faint}, {foot, point});
        }
        const QString reading = readingAt(x1, x2, QString("y = %1,  ŷ = %2").arg(numberText(y), numberText(fitted)));
        add(depth, Sketch::Kind::Dot, {reading, Role::Training, size}, {point});
        add(-infinity, Sketch::Kind::Dot, {{}, Role::Training, Emphasis::Faint}, {point});
    }

    /// Room for the box and its labels at this tilt, however it is turned.
    Interval upRange() const {
        const double reach = 1.42 * m_sinTilt + boxHalfHeight * m_cosTilt;
        return {-reach - 0.1 - 0.2 * m_sinTilt, std::max(reach, boxHalfHeight + 0.25 + m_sinTilt * m_cosTilt)};
    }

    QList<Sketch::Shape> backToFront() {
        std::ranges::stable_sort(m_shapes, std::greater(), &std::pair<double, Sketch::Shape>::first);
        QList<Sketch::Shape> shapes;
        shapes.reserve(std::ssize(m_shapes));
        for (auto& [depth, shape] : m_shapes)
            shapes.push_back(std::move(shape));
        return shapes;
    }

private:
    static double across(const Interval& side, double value) { return 2 * side.shareOf(value) - 1; }

    double heightOf(double y) const {
        return boxHalfHeight * (std::isnan(y) ? 1 : std::clamp(across(m_box.y, y), -1.0, 1.0));
    }

    double rightOf(double a, double b) const { return a * m_cosTurn - b * m_sinTurn; }
    double awayOf(double a, double b) const { return a * m_sinTurn + b * m_cosTurn; }

    double cellDepth(double column, double row) const {
        return awayOf((2 * column + 1) / surfaceCells - 1, (2 * row + 1) / surfaceCells - 1);
    }

    /// Lambert's law, for a lamp above the viewer's left shoulder. The underside is darker.
    double lightOn(const std::vector<Spot>& corners) const {
        const double rise = corners[2].height - corners[0].height;
        const double twist = corners[1].height - corners[3].height;
        const double slopeA = (rise + twist) * surfaceCells / 4;
        const double slopeB = (rise - twist) * surfaceCells / 4;
        const double highlight =
            (0.55 * rightOf(slopeA, slopeB) + 0.35 * awayOf(slopeA, slopeB) + 0.76) / std::hypot(slopeA, slopeB, 1.0);
        const bool seenFromAbove = awayOf(slopeA, slopeB) * m_cosTilt + m_sinTilt >= 0;
        return seenFromAbove ? 0.2 + 0.48 * highlight : 0.2 - 0.2 * highlight;
    }

    void add(double depth, Sketch::Kind kind, const Series& style, const std::vector<Spot>& spots, double light = 0) {
        Sketch::Shape shape{kind, style, {}, {}, light};
        shape.x.reserve(spots.size());
        shape.y.reserve(spots.size());
        for (const Spot& spot : spots) {
            shape.x.push_back(rightOf(spot.a, spot.b));
            shape.y.push_back(awayOf(spot.a, spot.b) * m_sinTilt + spot.height * m_cosTilt);
        }
        m_shapes.emplace_back(depth, std::move(shape));
    }

    void addText(const QString& text, const Spot& spot, Emphasis emphasis = Emphasis::Normal) {
        add(-infinity, Sketch::Kind::Text, {text, Role::Noise, emphasis}, {spot});
    }

    /// What hovering shows.
    QString readingAt(double x1, double x2, const QString& value) const {
        return QString("%1 = %2,  %3 = %4:  %5")
            .arg(m_inputNames[0], numberText(x1), m_inputNames[1], numberText(x2), value);
    }

    SurfaceBox m_box;
    QStringList m_inputNames;
    double m_cosTurn;
    double m_sinTurn;
    double m_cosTilt;
    double m_sinTilt;
    std::vector<std::pair<double, Sketch::Shape>> m_shapes;
};

std::array<Values, 3> surfaceNodes(const Field2d& heights) {
    std::array<Values, 3> nodes{Values(), Values(), heights.values};
    for (int row = 0; row < heights.rows(); ++row) {
        for (int column = 0; column < heights.columns; ++column) {
            nodes[0].push_back(heights.xOf(column));
            nodes[1].push_back(heights.yOf(row));
        }
    }
    return nodes;
}

} // namespace

SurfaceBox SurfaceBox::around(const Dataset& data) {
    Interval targets = Interval::around(data.train.y);
    targets.include(Interval::around(data.test.y));
    return {padded(data.rangeOf(0), 0), padded(data.rangeOf(1), 0), padded(targets, 0.04)};
}

Field2d surfaceHeights(const FitResult& fit, const Dataset& data, Monitor& monitor) {
    const SurfaceBox box = SurfaceBox::around(data);
    constexpr int nodes = surfaceCells + 1;
    Field2d field{padded(box.x1, 0.5 / surfaceCells), padded(box.x2, 0.5 / surfaceCells), nodes, Values(nodes * nodes)};
    const std::array<Values, 3> places = surfaceNodes(field);
    Matrix x(nodes * nodes, 2);
    x << toVector(places[0]), toVector(places[1]);
    field.values = toList(fit.fits.predict(x, monitor).col(0));
    return field;
}

Figure surfaceFigure(const PlotInfo& info, const SurfaceOptions& view, const Dataset& data, const FitResult& fit,
                     const Field2d& heights, Role role) {
    SurfacePainter painter(view, data);
    const Sample shown = data.train.head(std::min(maxSurfacePoints, data.train.size()));
    Figure figure = info.figure();
    figure.notes.emplace();
    painter.addFloor(data);
    if (painter.addSurface(heights, role))
        *figure.notes << Tr::tr("The surface is cut off where it leaves the box.");
    for (Index row = 0; row < shown.size(); ++row)
        painter.addPoint(shown.x(row, 0), shown.x(row, 1), shown.y(row), fit.fitted(row), view.residuals,
                         shown.size() > 30 ? Emphasis::Thin : Emphasis::Normal);
    if (shown.size() < data.train.size())
        *figure.notes << Tr::tr("The first %n points are drawn.", nullptr, shown.size());

    figure.x = {data.inputNames[0], {-1.7, 1.6}, Scale::Linear, Hold::Never};
    figure.y = {data.targetName, painter.upRange(), Scale::Linear, Hold::Never};
    figure.equalScales = true;
    figure.showsAxes = false;
    figure.add(Sketch{unlisted(Phrase::tr("surface"), role),
                      painter.backToFront(),
                      {{Tr::tr("surface"), surfaceNodes(heights)},
                       {Tr::tr("training"), {toList(shown.x.col(0)), toList(shown.x.col(1)), toList(shown.y)}}}});
    figure.turn = [view](Scene& scene, const Grab& travel) {
        scene.own<SurfaceOptions>().azimuth = std::round(std::remainder(view.azimuth + 240 * travel.x, 360));
        scene.own<SurfaceOptions>().elevation = std::round(elevationRange.clamp(view.elevation - 120 * travel.y));
    };
    return figure;
}

} // namespace fitlab
