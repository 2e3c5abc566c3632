#include "widgets/plot/shaped_text.h"

#include "widgets/raster/canvas.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainterPath>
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

struct GlyphKey {
    QRawFont font;
    quint32 glyph;
    QRgb colour;

    bool operator==(const GlyphKey&) const = default;
    friend std::size_t qHash(const GlyphKey& key, std::size_t seed) {
        return qHashMulti(seed, key.font, key.glyph, key.colour);
    }
};

/// Shaping is slow, and a frame shows mostly the strings of the frame before. All fonts are of one family.
struct ShapedTexts {
    QCache<QString, ShapedLine> lines{1500};
    QCache<GlyphKey, Stamp> glyphs{1500};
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

/// Valid until the next call.
const Stamp& stampOf(const GlyphKey& key) {
    Stamp* stamp = shapedTexts->glyphs.object(key);
    if (!stamp) {
        const QPainterPath outline = key.font.pathForGlyph(key.glyph);
        stamp =
            new Stamp(outline.boundingRect(), [outline, colour = key.colour](QImage& image, const QTransform& toImage) {
                QPainter painter(&image);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.fillPath(toImage.map(outline), QColor::fromRgba(colour));
            });
        shapedTexts->glyphs.insert(key, stamp);
    }
    return *stamp;
}

void stampGlyphs(Canvas& canvas, const QGlyphRun& run, const QPointF& start, const QColor& colour) {
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> places = run.positions();
    GlyphKey key{run.rawFont(), 0, colour.rgba()};
    for (qsizetype i = 0; i < glyphs.size(); ++i) {
        key.glyph = glyphs[i];
        // The baseline is sharp on the edge of a pixel.
        const QPointF place = start + places[i];
        canvas.stamp(stampOf(key), {place.x(), std::round(place.y() * canvas.ratio()) / canvas.ratio()});
    }
}

} // namespace

double textWidth(const QString& text, const QFont& font) {
    return keepsShapes() ? shapedLine(text, font).width : QFontMetricsF(font).horizontalAdvance(text);
}

QString elidedText(QString text, const QFont& font, double width, Qt::TextElideMode end) {
    text.replace('\n', ' ');
    return textWidth(text, font) <= width ? text : QFontMetricsF(font).elidedText(text, end, width);
}

void drawTextAt(QPainter& painter, const QString& text, const QPointF& start) {
    if (!keepsShapes() || painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.drawText(start, text);
    // On a fine screen Qt inks glyphs slowly, and draws large ones from their outlines each time.
    Canvas canvas(painter);
    for (const QGlyphRun& run : shapedLine(text, painter.font()).runs) {
        // A font that stands in for ours may have pictures, and no outlines.
        if (canvas.ratio() < 2 || run.rawFont().familyName() != painter.font().family())
            painter.drawGlyphRun(start, run);
        else
            stampGlyphs(canvas, run, start, painter.pen().color());
    }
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
