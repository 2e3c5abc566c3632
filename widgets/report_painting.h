#pragma once

// The parts of a lab's page that the window and the exports draw alike.

#include "core/figure/report.h"
#include "widgets/theme.h"

#include <QPainter>

namespace fitlab {

inline constexpr int cardGap = 8;
/// Between a card's edge and the plot in it, which keeps the plot's square corners inside the round ones.
inline constexpr int cardInset = 4;

/// A figure's cell within the page, with gaps between neighbours.
QRect cardRect(const QRectF& cell, const QRect& page);
void drawCard(QPainter& painter, const QRectF& area, const Theme& theme);

int verdictHeight(const Theme& theme);
/// Goes on a card.
void drawVerdict(QPainter& painter, const QRectF& area, const Verdict& verdict, const std::vector<Score>& scores,
                 const Theme& theme);

/// A stretch of the equation, placed on its line.
struct EquationPiece {
    QString text;
    int link = -1;
    bool muted = false;
    QRectF area;
};

/// Leaves out terms from the middle until the rest fits, but keeps the term of the weight that is lit.
std::vector<EquationPiece> layOutEquation(const Equation& equation, const QRectF& area, int litLink,
                                          const Theme& theme);
void drawEquation(QPainter& painter, const std::vector<EquationPiece>& pieces, int litLink, const Theme& theme);

} // namespace fitlab
