#include "widgets/shaped_text.h"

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

QStringList wrappedLines(const QString& text, const QFont& font, double width, int most) {
    QStringList lines;
    for (QString rest = text.left(2000).simplified(); !rest.isEmpty();) {
        qsizetype length = rest.size();
        if (lines.size() + 1 < most && textWidth(rest, font) > width) {
            QTextLayout layout(rest, font);
            layout.beginLayout();
            layout.createLine().setLineWidth(width);
            length = layout.lineAt(0).textLength();
        }
        lines << elidedText(rest.left(length).trimmed(), font, width + 1);
        rest.remove(0, length);
    }
    return lines;
}

double wrappedHeight(const QString& text, const QFont& font, double width) {
    return static_cast<double>(wrappedLines(text, font, width).size()) * QFontMetricsF(font).lineSpacing();
}

void drawWrappedText(QPainter& painter, const QString& text, const QRectF& area) {
    QRectF row(area.topLeft(), QSizeF(area.width(), QFontMetricsF(painter.font()).lineSpacing()));
    const auto most = static_cast<int>((area.height() + 2) / row.height());
    for (const QString& line : wrappedLines(text, painter.font(), area.width(), most)) {
        drawTextLine(painter, line, row);
        row.translate(0, row.height());
    }
}

} // namespace fitlab
