// Greedy label placement. Each series offers anchors on its shape; a name is tried on eight sides of each, next to it
// and then further off with a leader, and takes the clear place that has the least of other series around it.

#include "widgets/plot/names.h"

#include "core/figure/pin_series.h"
#include "widgets/plot/ink_map.h"
#include "widgets/plot/series_style.h"
#include "widgets/plot/shaped_text.h"

#include <bit>

namespace fitlab {
namespace {

constexpr InkMap::Owners unnamedOwner = 1U << 31U;
constexpr int anchorsOfALine = 40;

/// Where a name can be attached, and how far the series' ink reaches from there.
struct Anchors {
    Polyline places;
    double radius = 0;
    /// One of many lines of a kind cannot be told from the others where they run together.
    bool isOneOfMany = false;
};

/// At equal distances along the pieces.
Polyline spreadAlong(const QList<Polyline>& pieces, int count) {
    double length = 0;
    for (const Polyline& piece : pieces) {
        for (qsizetype i = 1; i < piece.size(); ++i)
            length += QLineF(piece[i - 1], piece[i]).length();
    }
    Polyline places;
    const double step = std::max(length / count, 1.0);
    double next = std::min(step, length) / 2;
    for (const Polyline& piece : pieces) {
        for (qsizetype i = 1; i < piece.size(); ++i) {
            const QLineF segment(piece[i - 1], piece[i]);
            const double span = segment.length();
            while (next < span) {
                places << segment.pointAt(next / span);
                next += step;
            }
            next -= span;
        }
    }
    return places;
}

/// Of a crowd of points, the highest and the lowest in each of some columns.
Polyline outlineOf(const Polyline& crowd, const QRectF& area) {
    if (crowd.size() <= anchorsOfALine)
        return crowd;
    std::map<int, std::pair<QPointF, QPointF>> columns;
    for (const QPointF& place : crowd) {
        const auto column = static_cast<int>((place.x() - area.left()) / area.width() * anchorsOfALine / 2);
        auto& [top, bottom] = columns.try_emplace(column, place, place).first->second;
        top = place.y() < top.y() ? place : top;
        bottom = place.y() > bottom.y() ? place : bottom;
    }
    Polyline outline;
    for (const auto& [column, ends] : columns)
        outline << ends.first << ends.second;
    return outline;
}

QRectF squareAround(const QPointF& centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

Ink inkOf(const Series& series) {
    return series.emphasis == Emphasis::Faint ? Ink::Pale : Ink::Solid;
}

/// A visitor of Layer, which draws it in the map and collects the anchors of its names.
class InkTracer {
public:
    InkTracer(const std::vector<Name>& names, const PlotFrame& frame, const Theme& theme, InkMap& map)
        : m_names(names), m_frame(frame), m_theme(theme), m_map(map), m_anchors(names.size()) {}

    static InkMap::Owners ownerOf(std::size_t name) { return 1U << std::min<std::size_t>(name, 30); }

    std::vector<Anchors> trace(const std::vector<Layer>& layers) {
        for (m_layer = 0; m_layer < layers.size(); ++m_layer) {
            select(0);
            std::visit(*this, layers[m_layer]);
        }
        for (Anchors& anchors : m_anchors)
            anchors.places = outlineOf(anchors.places, m_frame.area());
        return std::move(m_anchors);
    }

    void operator()(const Line& line) {
        const Polyline pixels = m_frame.pixels(line.x, line.y);
        addLine(pixels, line.series, inkOf(line.series));
        if (line.markers || pixels.size() == 1)
            addMarkers(pixels, lineMarkerOf(line.series, m_theme).size() / 2, Ink::Solid, pixels.size() == 1);
    }

    void operator()(const Lines& lines) {
        for (std::size_t member = 0; member < lines.y.size(); ++member) {
            select(lines.series.role == Role::Category ? member : 0);
            addLine(m_frame.pixels(lines.x, lines.y[member]), lines.series, inkOf(lines.series));
            if (m_own)
                m_own->isOneOfMany = lines.series.role == Role::Category;
        }
    }

    void operator()(const Points& points) {
        Polyline places;
        for (std::size_t i = 0; i < points.x.size(); ++i)
            places << m_frame.pixelOf(points, i);
        const double radius = markerOf(points.series, m_theme, points.hollow, points.x.size()).size() / 2;
        addMarkers(places, radius, inkOf(points.series), true);
    }

    void operator()(const Band& band) {
        const Polyline low = m_frame.pixels(band.x, band.low);
        const Polyline high = m_frame.pixels(band.x, band.high);
        m_map.addBand(low, high, m_owner);
        if (m_own)
            m_own->places +=
                spreadAlong(clippedLine(low, m_frame.area()) + clippedLine(high, m_frame.area()), anchorsOfALine);
    }

    void operator()(const Bars& bars) {
        for (std::size_t i = 0; i < bars.x.size(); ++i) {
            const QRectF bar = m_frame.rectOf(bars, i);
            m_map.addBox(bar, Ink::Solid, m_owner);
            if (m_own && bar.width() > 0 && bar.height() > 0)
                m_own->places << QPointF(bar.center().x(), bar.top()) << QPointF(bar.right(), bar.center().y());
        }
    }

    void operator()(const Gaps& gaps) {
        Polyline strokes;
        for (std::size_t i = 0; i < gaps.x.size(); ++i)
            strokes << m_frame.pixel(gaps.x[i], gaps.from[i]) << m_frame.pixel(gaps.x[i], gaps.to[i])
                    << QPointF(undefined, undefined);
        addLine(strokes, gaps.series, Ink::Solid);
    }

    void operator()(const Rule& rule) {
        const QRectF& area = m_frame.area();
        const QPointF at = m_frame.pixel(rule.value, rule.value);
        addLine(rule.upright ? Polyline{{at.x(), area.top()}, {at.x(), area.bottom()}}
                             : Polyline{{area.left(), at.y()}, {area.right(), at.y()}},
                rule.series, Ink::Solid);
    }

    void operator()(const Shading&) {}

    void operator()(const Sketch& sketch) {
        for (const Sketch::Shape& shape : sketch.shapes) {
            const Polyline pixels = m_frame.pixels(shape.x, shape.y);
            if (shape.kind == Sketch::Kind::Text) {
                const double half = textWidth(shape.style.name, m_theme.font(15)) / 2;
                m_map.addBox(squareAround(pixels.front(), 8 * m_theme.scale).adjusted(-half, 0, half, 0), Ink::Solid,
                             m_owner);
            } else if (shape.kind == Sketch::Kind::Dot) {
                addMarkers(pixels, markerOf(shape.style, m_theme).size() / 2, Ink::Solid, false);
            } else {
                addLine(pixels, shape.style, Ink::Solid);
            }
        }
    }

private:
    void select(std::size_t member) {
        const auto name = std::ranges::find_if(
            m_names, [&](const Name& each) { return each.layer == m_layer && each.member == member; });
        const auto index = static_cast<std::size_t>(name - m_names.begin());
        m_own = name == m_names.end() ? nullptr : &m_anchors[index];
        m_owner = m_own ? ownerOf(index) : unnamedOwner;
    }

    void addLine(const Polyline& pixels, const Series& series, Ink ink) {
        const QList<Polyline> pieces = clippedLine(pixels, m_frame.area().adjusted(-0.5, -0.5, 0.5, 0.5));
        for (const Polyline& piece : pieces)
            m_map.addLine(piece, ink, m_owner);
        if (m_own) {
            m_own->places += spreadAlong(pieces, anchorsOfALine);
            m_own->radius = penOf(series, m_theme).widthF() / 2;
        }
    }

    void addMarkers(Polyline places, double radius, Ink ink, bool areAnchors) {
        places.removeIf([this](const QPointF& place) { return !m_frame.shows(place); });
        for (const QPointF& place : places)
            m_map.addBox(squareAround(place, 0.8 * radius), ink, m_owner);
        if (m_own) {
            m_own->places += areAnchors ? places : Polyline();
            m_own->radius = radius;
        }
    }

    const std::vector<Name>& m_names;
    const PlotFrame& m_frame;
    const Theme& m_theme;
    InkMap& m_map;
    std::vector<Anchors> m_anchors;
    std::size_t m_layer = 0;
    /// Of the series that is being traced. Null if it has no name.
    Anchors* m_own = nullptr;
    InkMap::Owners m_owner = unnamedOwner;
};

/// Finds the cheapest place for one label. A cost of 1 is about one cell of another series' ink beside it.
class PlaceSearch {
public:
    PlaceSearch(Label label, InkMap::Owners owner, const InkMap& map, const QRectF& room, double cell)
        : m_label(std::move(label)), m_owner(owner), m_map(map), m_room(room), m_cell(cell),
          m_line(m_label.box.height()) {}

    std::optional<Label> best() const { return m_cost < infinity ? std::optional(m_label) : std::nullopt; }

    /// Without colour, only a leader ties a name to its series.
    void tryBeside(const Anchors& anchors, bool needsLeader) {
        constexpr std::array<QPoint, 8> sides{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        Values crowding;
        for (const QPointF& anchor : anchors.places) {
            const InkMap::Tally rivals = m_map.tally(squareAround(anchor, anchors.radius + 0.4 * m_line), ~m_owner);
            const double across = (anchor.x() - m_room.left()) / m_room.width();
            const bool isLost =
                anchors.isOneOfMany &&
                std::popcount(m_map.tally(squareAround(anchor, anchors.radius), ~m_owner).ownersOfSolid) > 1;
            crowding.push_back(isLost ? infinity
                                      : 1.5 * rivals.solid + 0.3 * rivals.pale + 4 * std::abs(across - 0.65));
        }
        for (const auto& [lines, cost] : {std::pair(0.0, 0.0), {0.25, 3.0}, {1.1, 18.0}, {2.3, 24.0}, {3.8, 32.0}}) {
            const bool hasLeader = lines > 1;
            const double gap = anchors.radius + 1.05 * m_cell + lines * m_line;
            for (qsizetype i = 0; i < anchors.places.size() && (hasLeader || !needsLeader); ++i) {
                for (const QPoint& side : sides) {
                    if (cost + crowding[i] < m_cost)
                        trySide(anchors.places[i], side, gap, hasLeader ? anchors.radius : undefined,
                                cost + crowding[i]);
                }
            }
        }
    }

    void tryWithinTint() {
        const auto rows = static_cast<int>(m_room.height() / (0.5 * m_line));
        for (int column = 0; column <= 24; ++column) {
            for (int row = 0; row <= rows; ++row) {
                const QRectF box = boxAt(column / 24.0, 1.0 * row / std::max(rows, 1));
                if (m_map.tally(squareAround(box.center(), 0), m_owner).tint == 0)
                    continue;
                const InkMap::Tally own = m_map.tally(box, m_owner);
                if (own.tint < own.cells)
                    continue;
                const InkMap::Tally around = m_map.tally(surroundingsOf(box), m_owner);
                const double offCentre = std::abs(column / 24.0 - 0.5) + 1.0 * row / std::max(rows, 1);
                tryBox(box, {},
                       0.05 * (around.cells - around.tint) + offCentre + 0.5 * m_map.tally(box, ~m_owner).tint);
            }
        }
    }

    void tryAlongEdges() {
        for (const double down : {1.0, 0.0}) {
            for (int column = 0; column <= 8; ++column) {
                if (const QRectF box = boxAt(column / 8.0, down); m_map.tally(box, InkMap::everyone).pale == 0)
                    tryBox(box, {}, std::abs(column - 4) - 2 * down);
            }
        }
    }

private:
    /// At these shares of the way that it can move within the room.
    QRectF boxAt(double across, double down) const {
        const QSizeF free = m_room.size() - m_label.box.size();
        return {m_room.topLeft() + QPointF(across * free.width(), down * free.height()), m_label.box.size()};
    }

    QRectF surroundingsOf(const QRectF& box) const { return box.marginsAdded(QMarginsF(1, 1, 1, 1) * 0.7 * m_line); }

    /// A leader begins just beyond `leaderFrom`. There is none if that is undefined.
    void trySide(const QPointF& anchor, const QPoint& side, double gap, double leaderFrom, double cost) {
        const QPointF way = QPointF(side) / std::hypot(side.x(), side.y());
        const QPointF nearest = anchor + gap * way;
        QRectF box = m_label.box;
        box.moveCenter(nearest + QPointF(side.x() * box.width(), side.y() * box.height()) / 2);
        // Above or below its anchor, it can slide along to stay in the frame.
        if (side.x() == 0 && box.width() < m_room.width())
            box.moveLeft(std::clamp(box.left(), m_room.left(), m_room.right() - box.width()));
        if (std::isnan(leaderFrom))
            return tryBox(box, {}, cost);
        const QLineF leader(anchor + (leaderFrom + 0.3 * m_cell) * way, nearest);
        const InkMap::Tally crossed = m_map.tally(leader, ~m_owner);
        tryBox(box, leader, cost + 5 * crossed.solid + 0.3 * crossed.pale);
    }

    void tryBox(const QRectF& box, const std::optional<QLineF>& leader, double cost) {
        if (cost >= m_cost || !m_room.adjusted(-0.01, -0.01, 0.01, 0.01).contains(box) || m_map.hasSolidInk(box))
            return;
        const InkMap::Tally under = m_map.tally(box, InkMap::everyone);
        const bool crossesAnEdge = under.tint > 0 && under.tint < under.cells;
        cost += 5 * under.pale + (crossesAnEdge ? 22 : under.tint > 0 ? 6 : 0);
        if (cost >= m_cost || 3 * under.pale > under.cells)
            return;
        const InkMap::Tally rivals = m_map.tally(surroundingsOf(box), ~m_owner);
        cost += 0.6 * rivals.solid + 0.15 * rivals.pale;
        if (cost < m_cost) {
            m_cost = cost;
            m_label.box = box;
            m_label.leader = leader;
            m_label.isBacked = under.pale > 0;
        }
    }

    Label m_label;
    InkMap::Owners m_owner;
    const InkMap& m_map;
    QRectF m_room;
    double m_cell;
    double m_line;
    double m_cost = infinity;
};

template <class Kind>
bool isNameOf(const Name& name, const Figure& figure) {
    return name.layer && std::holds_alternative<Kind>(figure.layers[*name.layer]);
}

/// Not yet in its place.
Label labelOf(const Name& name, const Figure& figure, const Theme& theme) {
    const Series& series = name.series;
    const QFont font = name.layer ? theme.font(14, QFont::DemiBold) : theme.font(12.5);
    QColor colour =
        series.role == Role::Category || pinOf(series) ? theme.colour(series) : theme.textColour(series.role);
    if (!name.layer)
        colour = theme.mutedText;
    else if (theme.look == Look::Grey)
        colour = theme.text;
    else if (isNameOf<Band>(name, figure))
        colour = blended(colour, theme.text, series.emphasis == Emphasis::Faint ? 0.1 : 0.55);
    const QString text = series.name.simplified();
    return {text, {0, 0, textWidth(text, font) + 4 * theme.scale, 1.15 * font.pixelSize()}, font, colour};
}

} // namespace

std::vector<Name> namesIn(const Figure& figure) {
    std::vector<Name> names;
    std::map<Name::Identity, int> alike;
    for (std::size_t index = 0; index < figure.layers.size() && figure.showsLegend; ++index) {
        const Layer& layer = figure.layers[index];
        const auto* lines = std::get_if<Lines>(&layer);
        const std::size_t members = lines && lines->series.role == Role::Category ? lines->y.size() : 1;
        for (std::size_t member = 0; member < members && seriesOf(layer).inLegend; ++member) {
            const Series series = lines ? seriesOf(*lines, member) : seriesOf(layer);
            Name::Identity identity{layer.index(), series.role, series.variant, 0};
            std::get<3>(identity) = alike[identity]++;
            names.push_back({identity, series, index, member});
        }
    }
    return names;
}

bool needsLegend(const Name& name, const Figure& figure) {
    return !figure.namesInPlace || isNameOf<Shading>(name, figure) || isNameOf<Sketch>(name, figure);
}

PlacedNames placeNames(const std::vector<Name>& names, const Figure& figure, const PlotFrame& frame, const Theme& theme,
                       const QList<QRectF>& taken, const NamePlaces& held) {
    const QRectF& area = frame.area();
    // Arrows mark where curves leave by the top and the bottom.
    const QRectF room = area.marginsRemoved(QMarginsF(4, 4, 0, 8) * theme.scale);
    PlacedNames placed;
    const auto place = [&](const Name& name, const Label& label) {
        placed.labels.push_back(label);
        placed.places[name.identity] = frame.sharesAt(label.box.topLeft());
    };
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto known = held.find(names[index].identity);
        Label label = labelOf(names[index], figure, theme);
        if (known != held.end())
            label.box.moveTo(std::min(area.left() + known->second.x() * area.width(), room.right() - label.box.width()),
                             area.bottom() - known->second.y() * area.height());
        const auto overlaps = [&label](const Label& other) { return other.box.intersects(label.box); };
        if (known != held.end() && label.box.left() >= area.left() && std::ranges::none_of(placed.labels, overlaps))
            place(names[index], label);
        else
            waiting.insert(waiting.begin(), index);
    }
    if (waiting.empty())
        return placed;

    const double cell = std::max(3.5, 4 * theme.scale);
    InkMap map(area, cell);
    const std::vector<Anchors> anchors = InkTracer(names, frame, theme, map).trace(figure.layers);
    for (const QRectF& box : taken)
        map.addBox(box, Ink::Solid, unnamedOwner);
    for (const Label& label : placed.labels)
        map.addBox(label.box, Ink::Solid, unnamedOwner);
    // Those with the least choice go first, and otherwise those that are drawn on top. A note goes last.
    std::ranges::stable_sort(waiting, {}, [&](std::size_t index) {
        const qsizetype choices = anchors[index].places.size();
        return !names[index].layer ? 3 : choices == 0 || isNameOf<Band>(names[index], figure) ? 2 : choices > 3 ? 1 : 0;
    });
    for (const std::size_t index : waiting) {
        const Name& name = names[index];
        PlaceSearch search(labelOf(name, figure, theme), InkTracer::ownerOf(index), map, room, cell);
        const bool isBand = isNameOf<Band>(name, figure);
        if (!name.layer)
            search.tryAlongEdges();
        else if (isBand)
            search.tryWithinTint();
        // A band that is too thin to hold its name gets a leader to its edge.
        if (!search.best())
            search.tryBeside(anchors[index], isBand || theme.look == Look::Grey);
        if (const std::optional<Label> label = search.best()) {
            place(name, *label);
            map.addBox(label->box, Ink::Solid, unnamedOwner);
            if (label->leader)
                map.addLine({label->leader->p1(), label->leader->p2()}, Ink::Solid, unnamedOwner);
        } else if (!isNameOf<Rule>(name, figure) || !anchors[index].places.empty()) {
            // A rule beyond the frame is not there to be named.
            placed.withoutRoom.push_back(name);
        }
    }
    return placed;
}

} // namespace fitlab
