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
    const double across = named ? length / line : std::min(11.0, length / (2.7 * line));
    const double room = way == Qt::Horizontal ? across : std::min(8.0, length / (1.8 * line));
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
        ticker->addTick(shareOf(tick, axis), QString(tick.label).replace('\n', ' '));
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
    drawn.grid()->setPen(QPen(theme.grid, 1));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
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

void FigurePlot::plot(const Figure& figure, const Theme& theme, double buttonRoom, const Highlight& highlight) {
    m_heading->arrange(figure, theme, buttonRoom);
    clearItems();
    clearPlottables();
    m_notes->write(figure.notes.value_or(QStringList()).join(' '), theme.font(12.5), theme.mutedText);
    m_notes->setMargins(QMargins(10, 0, 10, 0) * theme.scale);
    const double line = QFontMetricsF(m_notes->font()).lineSpacing();
    const int usual = viewport().width() < 560 * theme.scale && viewport().height() > 330 * theme.scale ? 2 : 1;
    const double needed = wrappedHeight(m_notes->text(), m_notes->font(), viewport().width() - 20 * theme.scale - 1);
    const double most = line * std::clamp(std::floor(0.25 * viewport().height() / line), 1.0, 4.0);
    if (!m_holdsNotes)
        m_notesHeight = std::min(std::max(usual * line, needed), most);
    fixHeight(*m_notes, figure.notes ? std::max(line, m_notesHeight) + 2 : 0);
    updateLayout();
    placeAxes(figure, theme);

    const QSizeF area = m_frame.area().size();
    m_marks = theme;
    m_marks.scale *= std::clamp(std::sqrt(area.width() * area.height()) / (230 * theme.scale), 0.7, 1.0);
    if (xAxis->visible())
        addSqueezeMarks(*this);
    m_plottables = addLayers(*this, figure.layers, highlight);
    if (figure.table)
        addScoreTable(*this, *figure.table, theme);
    m_grids = Typesetting(figure.grids, m_frame.area(), theme);
    if (!figure.grids.empty())
        new PaintedItem(
            *this, [this, highlight](QCPPainter& painter) { m_grids.paint(painter, highlight.link, highlight.point); });
    m_heading->addEntries(m_plottables);
}

// The margins are ours, because the ticks and equal scales depend on them, and they on the ticks.
void FigurePlot::placeAxes(const Figure& figure, const Theme& theme) {
    Axis x = figure.x;
    Axis y = figure.y;
    const double scale = theme.scale;
    const bool compact = isCompact(viewport().size(), theme);
    const QFont font = theme.font(compact ? 11 : 13);
    const double line = QFontMetricsF(font).height();
    const QSize room = axisRect()->outerRect().size();
    QMarginsF margins(5 * scale, (compact ? 6 : 12) * scale, 13 * scale, figure.showsAxes ? 2 * line + 11 * scale : 0);
    const auto inside = [&] { return room.shrunkBy(margins.toMargins()).expandedTo({10, 10}); };
    const auto ticksUp = [&] { return nonOverlappingTicks(y, Qt::Vertical, inside().height(), font); };
    const bool hasAxes = figure.showsAxes && !figure.isAllText();
    // A label that is longer than its axis takes more lines.
    const QStringList xLabel = wrappedLines(x.label, font, room.width() - 75 * scale, 2);
    margins.setBottom(margins.bottom() + (hasAxes && xLabel.size() > 1 ? line : 0));
    const QStringList yLabel = wrappedLines(y.label, font, inside().height() + 2 * (margins.top() - scale), 3);
    const double leastTickWidth = compact ? 0 : 31 * scale;
    if (figure.isAllText())
        margins = {10 * scale, 4, 10 * scale, 4};
    else if (hasAxes)
        margins.setLeft(std::max(widestLabel(ticksUp(), tickFontOf(font, y)), leastTickWidth) +
                        std::max(1.0, static_cast<double>(yLabel.size())) * line + 14 * scale);
    if (figure.equalScales) {
        margins.setLeft(margins.left() + 8 * scale);
        const double perPixel = std::max(x.range.width() / inside().width(), y.range.width() / inside().height());
        x.range = padded(x.range, (perPixel * inside().width() / x.range.width() - 1) / 2);
        y.range = padded(y.range, (perPixel * inside().height() / y.range.width() - 1) / 2);
    }
    const std::vector<Tick> across = nonOverlappingTicks(x, Qt::Horizontal, inside().width(), tickFontOf(font, x));
    if (!across.empty() && hasAxes && !figure.equalScales) {
        // QCustomPlot leaves out a label that would cross the edge.
        const double beyond = (1 - shareOf(across.back(), x)) * inside().width();
        margins.setRight(std::max(margins.right(), widestLabel({across.back()}, tickFontOf(font, x)) / 2 + 3 - beyond));
    }
    const QMargins whole = margins.toMargins();
    axisRect()->setMargins({whole.left(), whole.top(), room.width() - whole.left() - inside().width(),
                            room.height() - whole.top() - inside().height()});
    setUpAxis(*xAxis, x, across, xLabel, font, theme);
    setUpAxis(*yAxis, y, ticksUp(), yLabel, font, theme);
    for (QCPAxis* axis : {xAxis, yAxis})
        axis->setVisible(hasAxes && !figure.pending);
    // QCustomPlot measures up from the last row of pixels.
    m_frame = PlotFrame(std::move(x), std::move(y), QRectF(axisRect()->rect()).translated(0, -1));
}

} // namespace fitlab
