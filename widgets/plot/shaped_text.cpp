#include "widgets/plot/shaped_text.h"

#include <QTextLayout>

namespace fitlab {

double textWidth(const QString& text, const QFont& font) {
    // Shaping is slow, and a frame measures mostly the strings of the frame before. All fonts are of one family.
    thread_local std::map<std::tuple<int, int, int, QString>, double> known;
    if (known.size() > 2000)
        known.clear();
    const auto [entry, isNew] = known.try_emplace({font.pixelSize(), font.weight(), font.styleStrategy(), text});
    if (isNew)
        entry->second = QFontMetricsF(font).horizontalAdvance(text);
    return entry->second;
}

QString elidedText(QString text, const QFont& font, double width, Qt::TextElideMode end) {
    text.replace('\n', ' ');
    return textWidth(text, font) <= width ? text : QFontMetricsF(font).elidedText(text, end, width);
}

void drawTextLine(QPainter& painter, const QString& text, const QRectF& area, Qt::AlignmentFlag side) {
    // By the font's own metrics, so that a glyph from another font does not shift its line.
    const QFontMetricsF metrics(painter.font());
    const double spare = side == Qt::AlignLeft ? 0 : area.width() - textWidth(text, painter.font());
    painter.drawText(QPointF(area.left() + (side == Qt::AlignRight ? spare : spare / 2),
                             area.center().y() + (metrics.ascent() - metrics.descent()) / 2),
                     text);
}

void drawWrappedText(QPainter& painter, const QString& text, const QRectF& area) {
    QRectF row(area.topLeft(), QSizeF(area.width(), QFontMetricsF(painter.font()).lineSpacing()));
    for (QString rest = text.left(2000).simplified(); !rest.isEmpty(); row.translate(0, row.height())) {
        qsizetype length = rest.size();
        if (row.bottom() + row.height() <= area.bottom() && textWidth(rest, painter.font()) > row.width()) {
            QTextLayout layout(rest, painter.font());
            layout.beginLayout();
            layout.createLine().setLineWidth(row.width());
            length = layout.lineAt(0).textLength();
        }
        drawTextLine(painter, elidedText(rest.left(length).trimmed(), painter.font(), row.width() + 1), row);
        rest.remove(0, length);
    }
}

} // namespace fitlab
