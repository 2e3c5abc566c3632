// Words within a plot.

#include "core/support/number_text.h"
#include "widgets/plot/plottables.h"
#include "widgets/plot/series_style.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

/// One line, from the left of the area and elided to its width.
QCPItemText* addText(QCustomPlot& plot, const QString& text, const QRectF& area, const QFont& font,
                     const QColor& colour) {
    auto* item = new QCPItemText(&plot);
    item->setText(elidedText(text, font, area.width()));
    item->setFont(font);
    item->setColor(colour);
    item->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    item->position->setType(QCPItemPosition::ptAbsolute);
    item->position->setCoords(qRound(area.left()), qRound(area.center().y()));
    return item;
}

} // namespace

std::vector<Label> pointLabelsOf(const std::vector<Layer>& layers, const PlotFrame& frame, const Theme& theme) {
    const QFont font = theme.font(12.5, QFont::Medium);
    std::vector<Label> labels;
    for (const Layer& layer : layers) {
        const auto* points = std::get_if<Points>(&layer);
        for (qsizetype i = 0; points && i < points->labels.size(); ++i) {
            const QPointF place = frame.pixelOf(*points, i);
            const QSizeF size(textWidth(points->labels[i], font) + 6, QFontMetricsF(font).height());
            const double gap = 8 * theme.scale;
            for (const double left : {place.x() + gap, place.x() - gap - size.width()}) {
                const QRectF box(QPointF(left, place.y() - size.height()), size);
                if (frame.shows(place) && frame.area().contains(box) &&
                    std::ranges::none_of(labels, [&box](const Label& other) { return other.box.intersects(box); })) {
                    labels.push_back({points->labels[i].simplified(), box, font, theme.text, {}, true});
                    break;
                }
            }
        }
    }
    return labels;
}

void addLabels(FigurePlot& plot, std::vector<Label> labels) {
    new PaintedItem(plot, [all = std::move(labels), theme = plot.marks()](QCPPainter& painter) {
        for (const Label& label : all) {
            if (label.isBacked)
                painter.fillRect(label.box, translucent(theme.card, 0.7));
            painter.setPen(QPen(label.colour, theme.scale));
            if (label.leader)
                painter.drawLine(*label.leader);
            painter.setFont(label.font);
            drawTextLine(painter, label.text, label.box, Qt::AlignHCenter);
        }
    });
}

void addMarkerTag(FigurePlot& plot, const Rule& marker) {
    const QRectF& area = plot.frame().area();
    const double x = plot.frame().pixelX(marker.value);
    if (const Theme& theme = plot.marks(); theme.forExport) {
        const QFont font = theme.font(12, QFont::DemiBold);
        const double width = textWidth(marker.series.name, font) + 1;
        const QRectF place(std::max(area.left(), std::min(x - width / 2, area.right() - width)),
                           area.top() - 14 * theme.scale, width, 14 * theme.scale);
        if (x >= area.left() && x <= area.right())
            addText(plot, marker.series.name, place, font, theme.textColour(marker.series.role))
                ->setClipToAxisRect(false);
        return;
    }
    const QString text = (x > area.right() ? "" : "‹ ") + marker.series.name + (x < area.left() ? "" : " ›");
    auto* tag = new PaintedItem(plot, [=, theme = plot.marks(), fill = plot.marks().colour(marker.series)](auto& on) {
        drawTag(on, text, {x, area.top()}, area.adjusted(-2, -10 * theme.scale, 2, 0), fill, theme);
    });
    tag->setLayer("overlay");
}

void addSqueezeMarks(FigurePlot& plot) {
    const PlotFrame& frame = plot.frame();
    const QRectF& area = frame.area();
    const Interval& plain = frame.yAxis().plain;
    if (plain.empty())
        return;
    const auto paint = [=, theme = plot.marks(), top = frame.pixelY(plain.high),
                        bottom = frame.pixelY(plain.low)](QCPPainter& on) {
        on.setPen(QPen(theme.mutedText, 1.2 * theme.scale));
        for (const auto& [edge, end] :
             {std::pair(top, std::min(top, area.top())), {bottom, std::max(bottom, area.bottom())}}) {
            const QRectF part = QRectF(area.left(), edge, area.width(), end - edge).normalized() & area;
            if (part.height() < 1)
                continue;
            on.fillRect(part, translucent(theme.mutedText, 0.1));
            const QPointF slant = QPointF(4, -2) * theme.scale;
            for (const double shift : {-2 * theme.scale, 2 * theme.scale}) {
                if (const QPointF middle(area.left(), edge + shift); edge >= area.top() && edge <= area.bottom())
                    on.drawLine(QLineF(middle - slant, middle + slant));
            }
        }
    };
    (new PaintedItem(plot, paint))->setLayer("grid");
}

void addScoreTable(FigurePlot& plot, const ScoreTable& table, const Theme& theme) {
    const QRectF& area = plot.frame().area();
    const double scale = theme.scale;
    const auto wraps = [&](const QString& name) {
        return textWidth(name, theme.font(12)) > area.width() / static_cast<double>(table.columns.size()) - 5;
    };
    const int headerLines = std::ranges::any_of(table.columns, wraps) || area.height() > 200 * scale ? 2 : 1;
    const double headerHeight = (5 + 15 * headerLines) * scale;
    // Each name gets a line above its scores when there is height for that, and a column before them otherwise.
    const double rowHeight =
        std::min(72 * scale, (area.height() - headerHeight) / static_cast<double>(table.rows.size()));
    const bool stacked = rowHeight >= 44 * scale;
    const double nameWidth = stacked ? 0 : std::max(0.42 * area.width(), 110 * scale);
    const double columnWidth = (area.width() - nameWidth) / static_cast<double>(table.columns.size());
    const auto cellOf = [&](int column, double top, double height) {
        return QRectF(area.left() + nameWidth + column * columnWidth, top, columnWidth - 4, height);
    };
    for (int column = 0; column < table.columns.size(); ++column) {
        const QStringList lines = wrappedLines(table.columns[column], theme.font(12), columnWidth - 5, headerLines);
        double lineTop = area.top() + headerHeight - static_cast<double>(lines.size()) * 15 * scale - 3 * scale;
        for (const QString& line : lines) {
            addText(plot, line, cellOf(column, lineTop, 15 * scale), theme.font(12), theme.mutedText);
            lineTop += 15 * scale;
        }
    }

    double top = area.top() + headerHeight;
    for (const auto& [series, scores] : table.rows) {
        const QRectF name(area.left(), top + (stacked ? 0.06 * rowHeight : 0), stacked ? area.width() : nameWidth,
                          stacked ? 0.42 * rowHeight : rowHeight);
        const QPointF swatch(area.left() + 1, name.center().y());
        new Curve(plot, {{area.left(), top}, {area.right(), top}}, QPen(theme.grid, 1));
        new Curve(plot, {swatch, swatch + QPointF(24 * scale, 0)}, penOf(series, theme));
        const QRectF room = name.adjusted(32 * scale, 0, -4, 0);
        int size = 13;
        while (size > 11 && textWidth(series.name, theme.font(size)) > room.width())
            --size;
        addText(plot, series.name, room, theme.font(size), theme.text);
        for (int column = 0; column < table.columns.size(); ++column) {
            const bool lowest = std::ranges::all_of(
                table.rows, [&, score = scores[column]](const auto& other) { return score <= other.scores[column]; });
            addText(plot, scoreText(scores[column]),
                    stacked ? cellOf(column, name.bottom(), 0.44 * rowHeight) : cellOf(column, top, rowHeight),
                    theme.font(stacked && columnWidth > 85 * scale ? 19 : 14, lowest ? QFont::Bold : QFont::Normal),
                    lowest ? theme.text : theme.mutedText);
        }
        top += rowHeight;
    }
}

void drawTag(QPainter& painter, const QString& text, const QPointF& centre, const QRectF& bounds, const QColor& fill,
             const Theme& theme) {
    painter.setFont(theme.font(12, QFont::DemiBold));
    const QString fitted = elidedText(text, painter.font(), bounds.width() - 14 * theme.scale, Qt::ElideLeft);
    QRectF tag(0, 0, textWidth(fitted, painter.font()) + 14 * theme.scale, 19 * theme.scale);
    tag.moveLeft(std::max(bounds.left(), std::min(centre.x() - tag.width() / 2, bounds.right() - tag.width())));
    tag.moveTop(std::max(bounds.top(), std::min(centre.y() - tag.height() / 2, bounds.bottom() - tag.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(theme.card);
    drawTextLine(painter, fitted, tag, Qt::AlignHCenter);
}

} // namespace fitlab
