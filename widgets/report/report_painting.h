#pragma once

// The parts of a lab's page that the window and the exports draw alike.

#include "core/figure/report.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace fitlab {

inline constexpr int cardGap = 8;
/// Between a card's edge and the plot in it, which keeps the plot's square corners inside the round ones.
inline constexpr int cardInset = 4;

/// A figure's cell within the page, with gaps between neighbours.
QRect cardRect(const QRectF& cell, const QRect& page);
void drawCard(QPainter& painter, const QRectF& area, const Theme& theme);

/// Where the words of a verdict and its scores go on their card, whose top left corner is the origin.
class VerdictLayout {
public:
    VerdictLayout(const Verdict& verdict, const std::vector<Score>& scores, double width, const Theme& theme);

    /// What the words need.
    int height() const;
    /// With room for two lines of explanation, however short this one is.
    int usualHeight() const;
    int margin() const { return qRound(m_headline.left()); }

    /// The explanation is cut short if it would pass `bottom`.
    void draw(QPainter& painter, double bottom) const;

private:
    struct Text {
        QString words;
        QFont font;
        QColor colour;
        QPointF start;
    };

    double columnWidthOf(const Score& score) const;
    void addScoreColumns(const std::vector<Score>& scores, double left, double top);
    double addScoreLines(const std::vector<Score>& scores, const QRectF& room);

    Verdict m_verdict;
    Theme m_theme;
    bool m_wide;
    QFont m_scoreFont;
    QFont m_headlineFont;
    QFont m_explanationFont;
    QRectF m_headline;
    QRectF m_explanation;
    std::vector<Text> m_scores;
};

QFont equationFont(const Theme& theme);
/// Room for an equation and its restatement.
int equationHeight(const Theme& theme);

/// A stretch of the equation, placed on its line.
struct EquationPiece {
    QString text;
    int link = -1;
    bool muted = false;
    QRectF area;
};

/// Leaves out terms from the middle until the rest fits, but keeps the term of the highlighted weight.
/// The equation in the data's own units, if there is one, gets a second line.
std::vector<EquationPiece> layOutEquation(const Equation& equation, const QRectF& area, int highlightedLink,
                                          const Theme& theme);
void drawEquation(QPainter& painter, const std::vector<EquationPiece>& pieces, int highlightedLink, const Theme& theme);

} // namespace fitlab
