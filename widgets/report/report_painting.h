#pragma once

// The parts of a lab's page that the window and the exports draw alike.

#include "core/figure/report.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace fitlab {

inline constexpr int cardGap = 8;

/// A figure's cell within the page, with gaps between neighbours.
QRect cardRect(const QRectF& cell, const QRect& page);

/// A stretch of the equation, placed on its line.
struct EquationPiece {
    QString text;
    int link = -1;
    bool muted = false;
    QRectF area;
};

/// Wraps it to this width, from the origin down. The equation in the data's own units, if there is one, follows it.
std::vector<EquationPiece> layOutEquation(const Equation& equation, double width, std::size_t mostTerms,
                                          const Theme& theme);
inline int heightOf(const std::vector<EquationPiece>& pieces) {
    return pieces.empty() ? 0 : qCeil(pieces.back().area.bottom());
}
void drawEquation(QPainter& painter, const std::vector<EquationPiece>& pieces, int highlightedLink, const Theme& theme);

} // namespace fitlab
