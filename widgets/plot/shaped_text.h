#pragma once

// Text that must fit its place. What draws uses the painter's font and pen.

#include <QPainter>

namespace fitlab {

double textWidth(const QString& text, const QFont& font);
/// The text on one line, with an ellipsis at one end if it is wider than `width`.
QString elidedText(QString text, const QFont& font, double width, Qt::TextElideMode end = Qt::ElideRight);

/// As QPainter::drawText, from this place on the baseline.
void drawTextAt(QPainter& painter, const QString& text, const QPointF& start);
/// One line, centred between the area's top and bottom. It is not clipped.
void drawTextLine(QPainter& painter, const QString& text, const QRectF& area, Qt::AlignmentFlag side = Qt::AlignLeft);
/// The text broken between words into lines of this width. The last of `most` lines ends in an ellipsis if need be.
QStringList wrappedLines(const QString& text, const QFont& font, double width, int most = 20);

/// Of the text, wrapped to this width.
double wrappedHeight(const QString& text, const QFont& font, double width);

/// Wraps the text to the area's width, and ends it with an ellipsis when it has more lines than fit.
void drawWrappedText(QPainter& painter, const QString& text, const QRectF& area);

} // namespace fitlab
