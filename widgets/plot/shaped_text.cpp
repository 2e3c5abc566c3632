#include "widgets/plot/shaped_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QTextLayout>
#include <QThread>
#include <QThreadStorage>

#include <memory>

namespace fitlab {
namespace {

using ShapedText = std::shared_ptr<const QTextLayout>;

struct Typesetting {
    QString text;
    QFont font;
    /// Unless this is 0, the text is elided to it, or else wrapped.
    int width = 0;
    Qt::TextElideMode elision = Qt::ElideNone;

    bool operator==(const Typesetting&) const = default;
};

std::size_t qHash(const Typesetting& setting, std::size_t seed) {
    return qHashMulti(seed, setting.text, setting.font.pixelSize(), setting.width);
}

ShapedText shapeAfresh(const Typesetting& setting) {
    const bool elides = setting.elision != Qt::ElideNone;
    QString text = QString(setting.text).replace('\n', ' ');
    if (elides)
        text = QFontMetricsF(setting.font).elidedText(text, setting.elision, setting.width);
    const auto layout = std::make_shared<QTextLayout>(text, setting.font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(setting.width > 0 && !elides ? QTextOption::WordWrap : QTextOption::NoWrap);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(setting.width);
    layout->endLayout();
    return layout;
}

/// Glyphs belong to the thread that shaped them, and must go before the application does.
QCache<Typesetting, ShapedText>& keptTexts() {
    static QThreadStorage<QCache<Typesetting, ShapedText>> kept;
    if (!kept.hasLocalData()) {
        kept.localData().setMaxCost(600);
        if (QThread::currentThread() == QCoreApplication::instance()->thread())
            qAddPostRoutine([] { kept.localData().clear(); });
    }
    return kept.localData();
}

ShapedText shaped(const Typesetting& setting) {
    QCache<Typesetting, ShapedText>& kept = keptTexts();
    if (const ShapedText* known = kept.object(setting))
        return *known;
    ShapedText text = shapeAfresh(setting);
    kept.insert(setting, new ShapedText(text));
    return text;
}

void drawLineOf(QPainter& painter, const QTextLine& line, const QPointF& baseline) {
    line.draw(&painter, baseline - QPointF(0, line.ascent()));
}

/// By the font's own metrics, so that a glyph from another font does not shift its line.
double baselineIn(const QRectF& area, const QFont& font) {
    const QFontMetricsF metrics(font);
    return area.center().y() + (metrics.ascent() - metrics.descent()) / 2;
}

} // namespace

double textWidth(const QString& text, const QFont& font) {
    return shaped({text, font})->lineAt(0).horizontalAdvance();
}

QString elidedText(const QString& text, const QFont& font, double width, Qt::TextElideMode end) {
    return textWidth(text, font) <= width ? text : shaped({text, font, static_cast<int>(width), end})->text();
}

void drawTextOnBaseline(QPainter& painter, const QString& text, const QPointF& start) {
    drawLineOf(painter, shaped({text, painter.font()})->lineAt(0), start);
}

void drawTextLine(QPainter& painter, const QString& text, const QRectF& area, Qt::AlignmentFlag side) {
    const ShapedText layout = shaped({text, painter.font()});
    const double spare = side == Qt::AlignLeft ? 0 : area.width() - layout->lineAt(0).horizontalAdvance();
    drawLineOf(painter, layout->lineAt(0),
               {area.left() + (side == Qt::AlignRight ? spare : spare / 2), baselineIn(area, painter.font())});
}

void drawElidedText(QPainter& painter, const QString& text, const QRectF& area) {
    drawTextLine(painter, elidedText(text, painter.font(), area.width() + 1), area);
}

void drawWrappedText(QPainter& painter, const QString& text, const QRectF& area) {
    const double spacing = QFontMetricsF(painter.font()).lineSpacing();
    const ShapedText layout = shaped({text.left(2000), painter.font(), std::max(1, static_cast<int>(area.width()))});
    const int count = std::clamp(static_cast<int>(area.height() / spacing), 1, layout->lineCount());
    for (int index = 0; index < count; ++index) {
        const QTextLine line = layout->lineAt(index);
        const QRectF row(area.left(), area.top() + index * spacing, area.width(), spacing);
        const bool cutsTheRest = index + 1 == count && count < layout->lineCount();
        if (cutsTheRest || line.naturalTextWidth() > area.width() + 1)
            drawElidedText(painter, layout->text().mid(line.textStart(), cutsTheRest ? -1 : line.textLength()), row);
        else
            drawLineOf(painter, line, {row.left(), baselineIn(row, painter.font())});
    }
}

} // namespace fitlab
