#pragma once

#include "widgets/plot/strokes.h"

namespace fitlab {

/// A plot's title, legend and notes. They have room of their own around the axes, so they never hide data.
class PlotText {
public:
    PlotText() = default;
    /// `buttonRoom` is kept free at the right of the title.
    PlotText(const Figure& figure, const QSizeF& size, const Theme& theme, double buttonRoom);

    double headerHeight() const { return m_headerHeight; }
    /// Down to here there is nothing but the title and the legend.
    int titleHeight() const { return m_titleHeight; }
    double footerHeight() const { return m_notes.height(); }
    const QRectF& notesArea() const { return m_notes; }

    void draw(QPainter& painter, const Figure& figure, const Theme& theme) const;

private:
    struct LegendEntry {
        std::size_t layer;
        QRectF area;
    };

    double m_titleSize = 0;
    QRectF m_title;
    std::vector<LegendEntry> m_legend;
    int m_titleHeight = 0;
    double m_headerHeight = 0;
    QRectF m_notes;
};

/// Whether two figures have the same title and legend.
bool haveSameHeader(const Figure& a, const Figure& b);

/// Plots this narrow get smaller type and no buttons until hovered.
bool isCompact(const QSizeF& size, const Theme& theme);

void drawScoreTable(QPainter& painter, const ScoreTable& table, const QRectF& area, const Theme& theme);

} // namespace fitlab
