#include "widgets/plot/shaped_text.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QTextLayout>
#include <QThread>
#include <qapplicationstatic.h>

namespace fitlab {

namespace {

struct ShapedLine {
    /// From the start of the baseline.
    QList<QGlyphRun> runs;
    double width = 0;
};

/// Shaping is slow, and a frame shows mostly the strings of the frame before. All fonts are of one family.
struct ShapedTexts {
    QCache<QString, ShapedLine> lines{1500};
    QCache<QString, QStringList> wrapped{300};
};
Q_APPLICATION_STATIC(ShapedTexts, shapedTexts)

/// A layout belongs to the thread that made it, and only the window needs the speed.
bool usesCache() {
    return QThread::currentThread() == qApp->thread();
}

QString keyOf(const QString& text, const QFont& font) {
    const std::array<QChar, 3> look{QChar(font.pixelSize()), QChar(static_cast<int>(font.weight())),
                                    QChar(font.styleStrategy() & 0xFFFF)};
    return QString(look.data(), look.size()) + text;
}

/// Numbers are new in every frame, and need no shaping.
std::optional<ShapedLine> plainLine(const QString& text, const QFont& font) {
    constexpr QStringView signs = u"0123456789 .,+−×·%x⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉";
    if (!std::ranges::all_of(text, [signs](QChar sign) { return signs.contains(sign); }))
        return std::nullopt;
    QGlyphRun run;
    run.setRawFont(QRawFont::fromFont(font));
    run.setGlyphIndexes(run.rawFont().glyphIndexesForString(text));
    if (run.glyphIndexes().contains(0) || run.glyphIndexes().size() != text.size())
        return std::nullopt;
    QList<QPointF> places = run.rawFont().advancesForGlyphIndexes(run.glyphIndexes());
    QPointF next;
    for (QPointF& place : places)
        next += std::exchange(place, next);
    run.setPositions(places);
    return ShapedLine{{run}, next.x()};
}

ShapedLine laidOutLine(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    layout.endLayout();
    line.setPosition({0, -line.ascent()});
    return {line.glyphRuns(), line.naturalTextWidth()};
}

/// Valid until the next call.
const ShapedLine& shapedLine(const QString& text, const QFont& font) {
    const QString key = keyOf(text, font);
    ShapedLine* line = shapedTexts->lines.object(key);
    if (!line) {
        const std::optional<ShapedLine> plain = plainLine(text, font);
        line = new ShapedLine(plain ? *plain : laidOutLine(text, font));
        shapedTexts->lines.insert(key, line);
    }
    return *line;
}

} // namespace

double textWidth(const QString& text, const QFont& font) {
    return usesCache() ? shapedLine(text, font).width : QFontMetricsF(font).horizontalAdvance(text);
}

QString elidedText(QString text, const QFont& font, double width, Qt::TextElideMode end) {
    text.replace('\n', ' ');
    return textWidth(text, font) <= width ? text : QFontMetricsF(font).elidedText(text, end, width);
}

void drawTextAt(QPainter& painter, const QString& text, const QPointF& start) {
    if (!usesCache() || painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.drawText(start, text);
    for (const QGlyphRun& run : shapedLine(text, painter.font()).runs)
        painter.drawGlyphRun(start, run);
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
    if (const QStringList* known = usesCache() ? shapedTexts->wrapped.object(key) : nullptr)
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
    if (usesCache())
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
