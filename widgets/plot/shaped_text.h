#pragma once

// Text on plots. Shaping a string costs several times as much as drawing it, and a frame measures and draws mostly
// the strings of the frame before. So each thread keeps what it has shaped lately.

#include <QPainter>

namespace fitlab {

double textWidth(const QString& text, const QFont& font);

/// The text, with an ellipsis at one end if it is wider than `width`.
QString elidedText(const QString& text, const QFont& font, double width, Qt::TextElideMode end = Qt::ElideRight);

// These use the painter's font and pen.

/// One line, centred between the area's top and bottom. It is not clipped.
void drawTextLine(QPainter& painter, const QString& text, const QRectF& area, Qt::AlignmentFlag side = Qt::AlignLeft);
void drawTextOnBaseline(QPainter& painter, const QString& text, const QPointF& start);
void drawElidedText(QPainter& painter, const QString& text, const QRectF& area);
/// Wraps the text to the area's width, and ends it with an ellipsis when it has more lines than fit.
void drawWrappedText(QPainter& painter, const QString& text, const QRectF& area);

} // namespace fitlab
