#include "widgets/shaped_text.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QTextLayout>
#include <QThread>
#include <qapplicationstatic.h>

namespace fitlab {

namespace {

/// Shaping is slow, and a frame shows mostly the strings of the frame before. All fonts are of one family.
struct ShapedTexts {
    QCache<QString, QTextLayout> lines{1500};
    QCache<QString, QStringList> wrapped{300};
};
Q_APPLICATION_STATIC(ShapedTexts, shapedTexts)

/// A layout belongs to the thread that made it, and only the window needs the speed.
bool keepsShapes() {
    return QThread::currentThread() == qApp->thread();
}

QString keyOf(const QString& text, const QFont& font) {
    const std::array<QChar, 3> look{QChar(font.pixelSize()), QChar(static_cast<int>(font.weight())),
                                    QChar(font.styleStrategy() & 0xFFFF)};
    return QString(look.data(), look.size()) + text;
}

/// Valid until the next call.
QTextLine shapedLine(const QString& text, QFont font) {
    const QString key = keyOf(text, font);
    if (const QTextLayout* known = shapedTexts->lines.object(key))
        return known->lineAt(0);
    // Numbers are new in every frame, and need no shaping.
    if (std::ranges::count_if(
            text, [](QChar letter) { return letter.isLetter() || letter.isMark() || letter.isSurrogate(); }) <= 1)
        font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    auto* layout = new QTextLayout(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    const QTextLine line = layout->createLine();
    layout->endLayout();
    shapedTexts->lines.insert(key, layout);
    return line;
}

} // namespace

double textWidth(const QString& text, const QFont& font) {
    return keepsShapes() ? shapedLine(text, font).naturalTextWidth() : QFontMetricsF(font).horizontalAdvance(text);
}

QString elidedText(QString text, const QFont& font, double width, Qt::TextElideMode end) {
    text.replace('\n', ' ');
    return textWidth(text, font) <= width ? text : QFontMetricsF(font).elidedText(text, end, width);
}

void drawTextAt(QPainter& painter, const QString& text, const QPointF& start) {
    if (!keepsShapes() || painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.drawText(start, text);
    const QTextLine line = shapedLine(text, painter.font());
    line.draw(&painter, start - QPointF(0, line.ascent()));
}

void drawTextLine(QPainter& painter, const QString& text, const QRectF& area, Qt::AlignmentFlag side) {
    // By the font's own metrics, so that a glyph from another font does not shift its line.
    const QFontMetricsF metrics(painter.font());
    const double spare = side == Qt::AlignLeft ? 0 : area.width() - textWidth(text, painter.font());
    drawTextAt(painter, text,
               {area.left() + (side == Qt::AlignRight ? spare : spare / 2),
                area.center().y() + (metrics.ascent() - metrics.descent()) / 2});
}

QStringList wrappedLines(const QString& text, const QFont& font, double width, int most) {
    const QString key = keyOf(QString::number(qRound(8 * width)) + ' ' + QString::number(most) + ' ' + text, font);
    if (const QStringList* known = keepsShapes() ? shapedTexts->wrapped.object(key) : nullptr)
        return *known;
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
    if (keepsShapes())
        shapedTexts->wrapped.insert(key, new QStringList(lines));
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
