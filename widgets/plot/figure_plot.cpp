#include "widgets/plot/figure_plot.h"

#include "widgets/plot/heading.h"
#include "widgets/plot/plottables.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

/// Digits need no shaping, which is most of the cost of a text. Names may be in any script.
QFont tickFontOf(QFont font, const Axis& axis) {
    if (axis.names.empty())
        font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

double widestLabel(const std::vector<Tick>& ticks, const QFont& font) {
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, textWidth(tick.label, font));
    return widest;
}

double shareOf(const Tick& tick, const Axis& axis) {
    return std::clamp(axis.positions().shareOf(axis.position(tick.value)), 0.0, 1.0);
}

/// As many ticks as leave a gap between their labels, and at the least the first and the last.
std::vector<Tick> nonOverlappingTicks(const Axis& axis, Qt::Orientation way, double length, const QFont& font) {
    const double line = QFontMetricsF(font).height();
    const bool named = !axis.names.empty();
    const double across = named ? length / line : std::min(9.0, length / (2.9 * line));
    const double room = way == Qt::Horizontal ? across : std::min(7.0, length / (1.8 * line));
    for (int most = static_cast<int>(room);; most -= 1 + most / 8) {
        std::vector<Tick> ticks = ticksOf(axis, most);
        const double need = way == Qt::Horizontal
                                ? widestLabel(ticks, font) + (named && ticks.size() <= 4 ? 0.15 : 0.7) * line
                                : 0.9 * line;
        const auto crowd = [&](auto& a, auto& b) { return length * (shareOf(b, axis) - shareOf(a, axis)) < need; };
        if (std::ranges::adjacent_find(ticks, crowd) == ticks.end())
            return ticks;
        if (most <= 2)
            return {ticksOf(axis, 12).front(), ticksOf(axis, 12).back()};
    }
}

void setUpAxis(QCPAxis& drawn, const Axis& axis, const std::vector<Tick>& ticks, const QStringList& label,
               const QFont& font, const Theme& theme) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks)
        ticker->addTick(shareOf(tick, axis), tick.label);
    drawn.setTicker(ticker);
    drawn.setRange(0, 1);
    drawn.setLabelFont(font);
    drawn.setLabel(label.join('\n'));
    drawn.setTickLabelFont(tickFontOf(font, axis));
    drawn.setLabelColor(theme.mutedText);
    drawn.setTickLabelColor(theme.mutedText);
    drawn.setLabelPadding(qRound(2 * theme.scale));
    drawn.setTickLabelPadding(qRound(3 * theme.scale));
    drawn.setTickLength(0, qRound(4 * theme.scale));
    drawn.setSubTicks(false);
    const QPen line(blended(theme.card, theme.mutedText, 0.6), 1);
    drawn.setBasePen(line);
    drawn.setTickPen(line);
    drawn.grid()->setVisible(false);
}

QFont axisFontOf(const QSize& viewport, const Theme& theme) {
    return theme.font(isCompact(viewport, theme) ? 11 : 13);
}

/// Within the frame there is room for no more than a letter and its subscript.
bool namesYWithinFrame(const Axis& y) {
    return y.hasSymbol() && y.label.size() <= 2;
}

struct TicksAcross {
    std::vector<Tick> ticks;
    QFont font;
    int rows = 1;
};

/// Names take smaller type, and then turns among up to `mostRows` rows, before any of them is left out.
TicksAcross ticksAcross(Axis axis, double length, const QFont& font, int mostRows) {
    axis.names.replaceInStrings("\n", " ");
    const bool mayAllFit = !axis.names.empty() && 0.6 * font.pixelSize() * axis.range.width() < length;
    std::vector<Tick> all = mayAllFit ? ticksOf(axis, 4 * static_cast<int>(axis.names.size())) : std::vector<Tick>();
    QFont smaller = font;
    smaller.setPixelSize(std::max(11, qRound(0.8 * font.pixelSize())));
    for (int rows = 1; rows <= mostRows && !all.empty(); ++rows) {
        for (const QFont& tried : {font, smaller}) {
            bool fits = true;
            for (std::size_t i = rows; i < all.size() && fits; ++i) {
                const double need = (textWidth(all[i - rows].label, tried) + textWidth(all[i].label, tried)) / 2;
                fits = need + 0.4 * tried.pixelSize() < length * (shareOf(all[i], axis) - shareOf(all[i - rows], axis));
            }
            if (!fits)
                continue;
            for (std::size_t i = 0; i < all.size(); ++i)
                all[i].label.prepend(QString(static_cast<qsizetype>(i % rows), '\n'));
            return {all, tried, rows};
        }
    }
    return {nonOverlappingTicks(axis, Qt::Horizontal, length, tickFontOf(font, axis)), tickFontOf(font, axis)};
}

/// On screen a lone aside looks for room within the frame, so that the frame does not jump as it comes and goes.
std::optional<Name> noteToPlace(const Figure& figure, const Theme& theme) {
    const QStringList notes = figure.notes.value_or(QStringList());
    if (theme.forExport || notes.size() != 1 || !figure.asides.contains(notes.front()))
        return std::nullopt;
    return Name{{std::variant_size_v<Layer>, Role::Neutral, 0, 0}, {notes.front()}};
}

} // namespace

FigurePlot::FigurePlot(QWidget* parent) : QCustomPlot(parent), m_notes(new Caption(this)) {
    setAutoAddPlottableToLegend(false);
    setPlottingHint(QCP::phImmediateRefresh, false);
    // For selectTest: points on the edge can be taken from outside, and what is far outside is not taken for near.
    setInteraction(QCP::iSelectPlottablesBeyondAxisRect);
    setSelectionTolerance(100);
    moveLayer(layer("axes"), layer("main"), limBelow);
    axisRect()->insetLayout()->remove(legend);
    axisRect()->removeAxis(xAxis2);
    axisRect()->removeAxis(yAxis2);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
    axisRect()->setMinimumSize(1, 1);
    legend = m_heading = new Heading(*this);
    plotLayout()->addElement(2, 0, m_notes);
    plotLayout()->setRowSpacing(0);
}

void FigurePlot::plot(const Figure& figure, const Theme& theme, const Highlight& highlight) {
    clearItems();
    layOut(figure, theme);
    clearPlottables();
    if (xAxis->visible())
        addSqueezeMarks(*this);
    m_plottables = addLayers(*this, figure.layers, highlight);
    addLabels(*this, fixedLabels(figure, theme));
    addLabels(*this, m_names.labels);
    if (figure.table)
        addScoreTable(*this, *figure.table, theme);
    m_grids = Typesetting(figure.grids, m_frame.area(), theme);
    if (!figure.grids.empty())
        new PaintedItem(
            *this, [this, highlight](QCPPainter& painter) { m_grids.paint(painter, highlight.link, highlight.point); });
    m_heading->addEntries(m_plottables);
}

void FigurePlot::layOut(const Figure& figure, const Theme& theme) {
    std::vector<Name> names = namesIn(figure);
    const std::optional<Name> note = noteToPlace(figure, theme);
    if (note)
        names.push_back(*note);
    if (!m_holdsWords) {
        m_outside.clear();
        m_names = {};
    }
    const NamePlaces held = m_names.places;
    const auto isOutside = [&](const Name& name) {
        return m_outside.contains(name.identity) || needsLegend(name, figure) ||
               (!name.layer && m_holdsWords && m_notesHeight > 0);
    };
    for (std::optional<QRectF> before;; before = m_frame.area()) {
        std::vector<Name> listed;
        std::vector<Name> inPlace;
        std::ranges::partition_copy(names, std::back_inserter(listed), std::back_inserter(inPlace), isOutside);
        m_heading->arrange(figure.showsTitle ? figure.title : QString(), listed, theme);
        writeNotes(note && !isOutside(*note) ? QStringList() : figure.notes.value_or(QStringList()), theme);
        updateLayout();
        placeAxes(figure, theme);
        const QRectF& area = m_frame.area();
        if (area == before)
            return;
        m_marks = theme;
        m_marks.scale *= std::clamp(std::sqrt(area.width() * area.height()) / (230 * theme.scale), 0.7, 1.0);

        // A marker's tag slides along the top.
        QList<QRectF> taken;
        const auto isMarker = [](const Layer& layer) {
            return std::holds_alternative<Rule>(layer) && std::get<Rule>(layer).move;
        };
        if (!theme.forExport && std::ranges::any_of(figure.layers, isMarker))
            taken << QRectF(area.topLeft(), QSizeF(area.width(), 10 * m_marks.scale));
        for (const Label& label : fixedLabels(figure, theme))
            taken << label.box;
        m_names = placeNames(inPlace, figure, m_frame, m_marks, taken, held);
        if (m_holdsWords || m_names.withoutRoom.empty())
            return;
        for (const Name& name : m_names.withoutRoom)
            m_outside.insert(name.identity);
    }
}

// A note that has no room is left out whole. The tooltip has them all.
void FigurePlot::writeNotes(QStringList notes, const Theme& theme) {
    const QFont font = theme.font(12.5);
    const double line = QFontMetricsF(font).lineSpacing();
    const auto needed = [&] { return wrappedHeight(notes.join(' '), font, viewport().width() - 20 * theme.scale - 1); };
    const double lines = std::floor((theme.forExport ? 0.45 : 0.25) * viewport().height() / line);
    const double most = m_holdsWords ? m_notesHeight : line * std::max(lines, 2.0);
    while (notes.size() > (most > 0 ? 1 : 0) && needed() > most + 1)
        notes.removeLast();
    if (!m_holdsWords)
        m_notesHeight = std::min(needed(), most);
    m_notes->write(notes.join(' '), font, theme.mutedText);
    m_notes->setMargins(QMargins(10, 0, 10, 0) * theme.scale);
    fixHeight(*m_notes, m_notesHeight > 0 ? m_notesHeight + 2 : 0);
}

std::vector<Label> FigurePlot::fixedLabels(const Figure& figure, const Theme& theme) const {
    std::vector<Label> labels = pointLabelsOf(figure.layers, m_frame, m_marks);
    const QFont font = axisFontOf(viewport().size(), theme);
    const double line = QFontMetricsF(font).height();
    const auto add = [&](const QString& text, const QPointF& start) {
        labels.push_back({text, {start, QSizeF(textWidth(text, font), line)}, font, theme.mutedText});
    };
    if (xAxis->visible() && m_namesXAtEnd)
        add(figure.x.label, m_frame.area().bottomRight() + QPointF(6 * theme.scale, -0.7 * line));
    if (yAxis->visible() && namesYWithinFrame(figure.y))
        add(figure.y.label, m_frame.area().topLeft() + QPointF(6 * theme.scale, -0.15 * line));
    return labels;
}

// The margins are ours, because the ticks and equal scales depend on them, and they on the ticks.
void FigurePlot::placeAxes(const Figure& figure, const Theme& theme) {
    Axis x = figure.x;
    Axis y = figure.y;
    y.names.replaceInStrings("\n", " ");
    const double scale = theme.scale;
    const bool compact = isCompact(viewport().size(), theme);
    const QFont font = axisFontOf(viewport().size(), theme);
    const double line = QFontMetricsF(font).height();
    const QSize room = axisRect()->outerRect().size();
    QMarginsF margins(5 * scale, (compact ? 6 : 12) * scale, 13 * scale, 0);
    const auto inside = [&] { return room.shrunkBy(margins.toMargins()).expandedTo({10, 10}); };
    const auto ticksUp = [&] { return nonOverlappingTicks(y, Qt::Vertical, inside().height(), font); };
    const bool hasAxes = figure.showsAxes && !figure.isAllText();
    // A label that is longer than its axis takes more lines. Panels keep the room of one that they leave to another.
    const auto roomFor = [&](const Axis& axis, const QStringList& lines) {
        const qsizetype count = std::max<qsizetype>(lines.size(), axis.label.isEmpty() && figure.part > 0 ? 1 : 0);
        return static_cast<double>(count) * line + (count > 0 ? 2 * scale : 0);
    };
    // On screen, x is named at the end of its axis wherever that takes less from the frame than a row would.
    m_namesXAtEnd = x.hasSymbol() || (!theme.forExport && !x.label.isEmpty() &&
                                      textWidth(x.label, font) * room.height() < line * room.width());
    const QStringList xLabel = wrappedLines(m_namesXAtEnd ? QString() : x.label, font, room.width() - 75 * scale, 3);
    if (hasAxes)
        margins.setBottom(line + 9 * scale + roomFor(x, xLabel));
    if (hasAxes && m_namesXAtEnd)
        margins.setRight(textWidth(x.label, font) + 10 * scale);
    const QStringList yLabel = wrappedLines(namesYWithinFrame(y) ? QString() : y.label, font,
                                            inside().height() + 2 * (margins.top() - scale), 3);
    const double leastTickWidth = compact ? 0 : 31 * scale;
    if (figure.isAllText())
        margins = {10 * scale, 4, 10 * scale, 4};
    else if (hasAxes)
        margins.setLeft(std::max(widestLabel(ticksUp(), tickFontOf(font, y)), leastTickWidth) + roomFor(y, yLabel) +
                        12 * scale);
    if (!theme.forExport && !compact)
        margins.setRight(std::max<double>(margins.right(), plotButtonSize));
    if (figure.equalScales) {
        margins.setLeft(margins.left() + 8 * scale);
        const double perPixel = std::max(x.range.width() / inside().width(), y.range.width() / inside().height());
        x.range = padded(x.range, (perPixel * inside().width() / x.range.width() - 1) / 2);
        y.range = padded(y.range, (perPixel * inside().height() / y.range.width() - 1) / 2);
    }
    const int mostRows = std::clamp(static_cast<int>(room.height() / (8 * line)), 1, 3);
    const auto [across, acrossFont, rows] = ticksAcross(x, inside().width(), font, hasAxes ? mostRows : 1);
    margins.setBottom(margins.bottom() + (rows - 1) * QFontMetricsF(acrossFont).lineSpacing());
    if (!across.empty() && hasAxes && !figure.equalScales) {
        // QCustomPlot leaves out a label that would cross the edge.
        const double beyond = (1 - shareOf(across.back(), x)) * inside().width();
        margins.setRight(
            std::max(margins.right(), textWidth(across.back().label.trimmed(), acrossFont) / 2 + 0.5 * line - beyond));
    }
    const QMargins whole = margins.toMargins();
    axisRect()->setMargins({whole.left(), whole.top(), room.width() - whole.left() - inside().width(),
                            room.height() - whole.top() - inside().height()});
    setUpAxis(*xAxis, x, across, xLabel, font, theme);
    xAxis->setTickLabelFont(acrossFont);
    setUpAxis(*yAxis, y, ticksUp(), yLabel, font, theme);
    for (QCPAxis* axis : {xAxis, yAxis})
        axis->setVisible(hasAxes && !figure.pending);
    // QCustomPlot measures up from the last row of pixels.
    m_frame = PlotFrame(std::move(x), std::move(y), QRectF(axisRect()->rect()).translated(0, -1));
}

} // namespace fitlab
