#pragma once

#include "core/figure/grid.h"
#include "widgets/theme/theme.h"

#include <QHash>
#include <QPainter>

namespace fitlab {

/// Grids laid out side by side in an area. What does not fit at a readable size is left out of the middle, behind dots.
class Typesetting {
public:
    /// One number, and what is highlighted with it.
    struct Cell {
        QRectF box;
        Grid::Heading row;
        Grid::Heading column;
        /// Where it stands, and its value with more digits.
        QString reading;
        /// The weight of its column, or else that of its row.
        int link() const { return column.link >= 0 ? column.link : row.link; }
    };

    Typesetting() = default;
    Typesetting(std::vector<Grid> grids, const QRectF& area, const Theme& theme);

    /// Highlights the columns of a weight, and the row of a point.
    void paint(QPainter& painter, int highlightedLink, const std::optional<QPointF>& litPoint) const;
    std::optional<Cell> cellAt(const QPointF& place) const;
    /// The room that it takes.
    const QRectF& bounds() const { return m_bounds; }

private:
    /// The place of the dots among the rows or columns that are shown.
    static constexpr Index dots = -1;

    struct Column {
        Index index;
        double left;
        double width;
    };

    static std::vector<Index> shownOf(Index kept, Index leftOut, Index most);
    /// Returns whether it fits.
    bool arrange(const QRectF& area, double size, Index maxColumns);
    double widthOf(const Grid& grid, Index column) const;
    QString textOf(const Grid& grid, Index row, Index column) const;
    QString addendOf(const Grid& grid, Index row, Index column) const;
    QRectF boxOf(const Column& column, Index place) const;
    QRectF bodyOf(std::size_t grid) const;
    void paintFrame(QPainter& painter, std::size_t grid) const;
    void paintCells(QPainter& painter, std::size_t grid) const;
    void paintLights(QPainter& painter, int highlightedLink, const std::optional<QPointF>& litPoint) const;

    std::vector<Grid> m_grids;
    Theme m_theme;
    QFont m_font;
    QFont m_headingFont;
    /// By a number's bits and digits. Each size of type that is tried needs them again.
    mutable QHash<std::pair<std::uint64_t, int>, QString> m_texts;
    int m_digits = 4;
    double m_em = 0;
    double m_line = 0;
    /// The top of the first row of numbers.
    double m_top = 0;
    double m_namesWidth = 0;
    std::vector<Index> m_rows;
    std::vector<std::vector<Column>> m_columns;
    QRectF m_bounds;
};

} // namespace fitlab
