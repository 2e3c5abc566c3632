#include "widgets/plot/plot_layout.h"

#include "widgets/plot/layer_painter.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

double widestLabel(const std::vector<Tick>& ticks, const QFont& font) {
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, textWidth(tick.label, font));
    return widest;
}

/// As many ticks as leave a gap between their labels.
std::vector<Tick> ticksAcross(const Axis& axis, double length, const QFont& font) {
    const QFontMetricsF metrics(font);
    int most = axis.names.empty() ? std::min(11, static_cast<int>(length / (2.7 * metrics.height())))
                                  : static_cast<int>(length / metrics.height());
    for (;; most -= 1 + most / 8) {
        std::vector<Tick> ticks = ticksOf(axis, most);
        double closest = length;
        for (std::size_t i = 1; i < ticks.size(); ++i)
            closest = std::min(closest, length * (axis.position(ticks[i].value) - axis.position(ticks[i - 1].value)) /
                                            axis.positions().width());
        if (most <= 2 || closest >= widestLabel(ticks, font) + (axis.names.empty() ? 0.7 : 0.15) * metrics.height())
            return ticks;
    }
}

/// Widens one axis, so that a unit is as long on both.
void equalizeScales(Axis& x, Axis& y, const QSizeF& area) {
    const double perPixel = std::max(x.range.width() / area.width(), y.range.width() / area.height());
    const auto widen = [perPixel](Interval& range, double length) {
        range = {range.at(0.5) - perPixel * length / 2, range.at(0.5) + perPixel * length / 2};
    };
    widen(x.range, area.width());
    widen(y.range, area.height());
}

AxesLayout::Side sideOf(const Axis& axis, std::vector<Tick> ticks, const QFont& font, double labelRoom) {
    for (Tick& tick : ticks)
        tick.value = std::clamp(axis.positions().shareOf(axis.position(tick.value)), 0.0, 1.0);
    return {std::move(ticks), elidedText(axis.label, font, labelRoom), !axis.names.empty()};
}

} // namespace

PlotLayout::PlotLayout(const Figure& figure, Axis x, Axis y, const QSize& size, const Theme& theme, double buttonRoom)
    : m_size(size), m_theme(theme), m_text(figure, size, theme, buttonRoom) {
    const double scale = theme.scale;
    const bool compact = isCompact(size, theme);
    const double typeSize = compact ? 11 : 13;
    const QFont font = theme.font(typeSize);
    const double lineHeight = QFontMetricsF(font).height();
    const double top = m_text.headerHeight() + (compact ? 3 : 12) * scale;
    const double bottom = (figure.showsAxes ? 2 * lineHeight + 12 * scale : 0) + m_text.footerHeight();
    const double height = std::max(10.0, size.height() - top - bottom);
    const double right = 13 * scale;
    const int mostTicksUp = std::min(8, static_cast<int>(height / (1.8 * lineHeight)));
    const QFont yFont = tickFontOf(font, !y.names.empty());

    double left = 5 * scale;
    if (figure.showsAxes)
        left =
            std::max(widestLabel(ticksOf(y, mostTicksUp), yFont), compact ? 0 : 31 * scale) + lineHeight + 14 * scale;
    if (figure.equalScales) {
        left += 8 * scale;
        equalizeScales(x, y, {std::max(10.0, size.width() - left - right), height});
    }
    const QRect area(qRound(left), qRound(top), std::max(10, qRound(size.width() - left - right)), qRound(height));
    // QCustomPlot measures up from the last row of pixels.
    m_frame = PlotFrame(x, y, QRectF(area).translated(0, -1));
    if (!figure.showsAxes || figure.table || figure.pending)
        return;

    const QFont xFont = tickFontOf(font, !x.names.empty());
    std::vector<Tick> across = ticksAcross(x, area.width(), xFont);
    std::erase_if(across, [&](const Tick& tick) {
        return m_frame.pixelX(tick.value) + textWidth(tick.label, xFont) / 2 > size.width();
    });
    const double yLabelRoom = height + 2 * std::min(12 * scale + 10, bottom);
    m_axes = {
        size,     area, sideOf(x, across, font, area.width()), sideOf(y, ticksOf(y, mostTicksUp), font, yLabelRoom),
        typeSize, theme};
}

void PlotLayout::paint(QPainter& painter, const Figure& figure, bool live) const {
    painter.setRenderHint(QPainter::Antialiasing);
    m_text.draw(painter, figure, m_theme);
    if (figure.table) {
        const double margin = 10 * m_theme.scale;
        drawScoreTable(painter, *figure.table,
                       QRectF({}, m_size).adjusted(margin, m_text.headerHeight() + 4, -margin, -4), m_theme);
    }
    Theme marks = m_theme;
    const QSizeF area = m_frame.area().size();
    marks.scale *= std::clamp(std::sqrt(area.width() * area.height()) / (230 * m_theme.scale), 0.7, 1.0);
    LayerPainter(painter, m_frame, marks, live).drawAll(figure.layers);
}

} // namespace fitlab
