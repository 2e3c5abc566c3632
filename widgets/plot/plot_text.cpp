#include "widgets/plot/plot_text.h"

#include "core/support/number_text.h"
#include "widgets/plot/layer_painter.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

constexpr double sideMargin = 10;
constexpr double noteSize = 12.5;

QFont legendFont(const Theme& theme) {
    return theme.font(13);
}

double swatchWidth(const Layer& layer, const Theme& theme) {
    if (std::holds_alternative<Shading>(layer))
        return 42 * theme.scale;
    const bool stroked = std::holds_alternative<Line>(layer) || std::holds_alternative<Lines>(layer) ||
                         std::holds_alternative<Rule>(layer);
    return (stroked ? 21 : 12) * theme.scale;
}

} // namespace

bool haveSameHeader(const Figure& a, const Figure& b) {
    const auto sameEntry = [](const Layer& first, const Layer& second) {
        const auto* line = std::get_if<Line>(&first);
        return first.index() == second.index() && (!line || line->markers == std::get<Line>(second).markers) &&
               (seriesOf(first) == seriesOf(second) || !(seriesOf(first).inLegend || seriesOf(second).inLegend));
    };
    return a.title == b.title && a.showsLegend == b.showsLegend && std::ranges::equal(a.layers, b.layers, sameEntry);
}

bool isCompact(const QSizeF& size, const Theme& theme) {
    return size.width() < 235 * theme.scale;
}

PlotText::PlotText(const Figure& figure, const QSizeF& size, const Theme& theme, double buttonRoom)
    : m_titleSize(isCompact(size, theme) ? 13 : 15) {
    const double margin = sideMargin * theme.scale;
    const double right = size.width() - margin;
    const double titleEnd = right - (isCompact(size, theme) ? 0 : buttonRoom);
    const double titleWidth = textWidth(figure.title, theme.font(m_titleSize, QFont::DemiBold));
    m_title = {margin, 2 * theme.scale, std::min(titleWidth, titleEnd - margin), 26 * theme.scale};

    const QFont font = legendFont(theme);
    const double gap = 13 * theme.scale;
    double total = -gap;
    for (std::size_t index = 0; index < figure.layers.size() && figure.showsLegend; ++index) {
        const Layer& layer = figure.layers[index];
        if (!seriesOf(layer).inLegend)
            continue;
        const double width = swatchWidth(layer, theme) + 5 * theme.scale + textWidth(seriesOf(layer).name, font);
        m_legend.push_back({index, {0, 0, std::min(width, right - margin), 19 * theme.scale}});
        total += width + gap;
    }
    // The legend shares the title's line if all of it fits there, and otherwise flows beneath.
    const bool besideTitle = m_title.right() + 2 * gap + total <= titleEnd;
    QPointF next =
        besideTitle ? QPointF(titleEnd - total - gap / 2, m_title.top() + 4 * theme.scale) : m_title.bottomLeft();
    m_headerHeight = figure.title.isEmpty() ? 0 : m_title.bottom();
    // In a compact plot, a marker's tag reaches up to the title.
    m_titleHeight = isCompact(size, theme) ? 0 : static_cast<int>(m_headerHeight);
    for (auto& [layer, area] : m_legend) {
        if (next.x() + area.width() > right + 0.5)
            next = {margin, next.y() + area.height()};
        area.moveTopLeft(next);
        next.rx() += area.width() + gap;
        m_headerHeight = std::max(m_headerHeight, area.bottom());
    }
    if (figure.notes) {
        const int lines = size.width() < 560 * theme.scale && size.height() > 330 * theme.scale ? 2 : 1;
        const double height = lines * QFontMetricsF(theme.font(noteSize)).lineSpacing() + 2;
        m_notes = {margin, size.height() - height, right - margin, height};
    }
}

void PlotText::draw(QPainter& painter, const Figure& figure, const Theme& theme) const {
    painter.setPen(theme.text);
    painter.setFont(theme.font(m_titleSize, QFont::DemiBold));
    drawElidedText(painter, figure.title, m_title);
    painter.setFont(legendFont(theme));
    for (const auto& [index, area] : m_legend) {
        const Layer& layer = figure.layers[index];
        const double swatch = swatchWidth(layer, theme);
        drawSwatch(painter, layer, {area.topLeft(), QSizeF(swatch, area.height())}, theme);
        painter.setPen(theme.text);
        drawElidedText(painter, seriesOf(layer).name, area.adjusted(swatch + 5 * theme.scale, 0, 0, 0));
    }
    if (figure.notes) {
        painter.setPen(theme.mutedText);
        painter.setFont(theme.font(noteSize));
        drawWrappedText(painter, figure.notes->join(' '), m_notes);
    }
}

void drawScoreTable(QPainter& painter, const ScoreTable& table, const QRectF& area, const Theme& theme) {
    const auto rowCount = static_cast<double>(table.rows.size());
    const double headerHeight = 22 * theme.scale;
    // Each name gets a line above its scores when there is height for that, and a column before them otherwise.
    const double rowHeight = std::min(72 * theme.scale, (area.height() - headerHeight) / rowCount);
    const bool stacked = rowHeight >= 44 * theme.scale;
    const double nameWidth = stacked ? 0 : 0.42 * area.width();
    const double columnWidth = (area.width() - nameWidth) / static_cast<double>(table.columns.size());
    const auto cellOf = [&](qsizetype column, double top, double height) {
        return QRectF(area.left() + nameWidth + static_cast<double>(column) * columnWidth, top, columnWidth - 4,
                      height);
    };
    painter.setFont(theme.font(12));
    painter.setPen(theme.mutedText);
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        drawElidedText(painter, table.columns[column], cellOf(column, area.top(), headerHeight));

    double top = area.top() + headerHeight;
    for (const auto& [series, scores] : table.rows) {
        painter.setPen(QPen(theme.grid, 1));
        painter.drawLine(QLineF(area.left(), top, area.right(), top));
        const QRectF name(area.left(), top + (stacked ? 0.06 * rowHeight : 0), stacked ? area.width() : nameWidth,
                          stacked ? 0.42 * rowHeight : rowHeight);
        drawSwatch(painter, Line{series, {}, {}}, {name.topLeft(), QSizeF(26 * theme.scale, name.height())}, theme);
        painter.setPen(theme.text);
        painter.setFont(legendFont(theme));
        drawElidedText(painter, series.name, name.adjusted(32 * theme.scale, 0, -4, 0));
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            const bool lowest = std::ranges::all_of(
                table.rows, [&, score = scores[column]](const auto& other) { return score <= other.scores[column]; });
            painter.setPen(lowest ? theme.text : theme.mutedText);
            painter.setFont(
                theme.font(stacked && columnWidth > 85 * theme.scale ? 19 : 14, lowest ? QFont::Bold : QFont::Normal));
            drawElidedText(painter, scoreText(scores[column]),
                           stacked ? cellOf(column, name.bottom(), 0.44 * rowHeight) : cellOf(column, top, rowHeight));
        }
        top += rowHeight;
    }
}

} // namespace fitlab
