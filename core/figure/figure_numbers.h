#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// Whether a value is too small to be anything but the rounding error of a zero.
bool isRoundingDust(const Axis& axis, double value);

/// A value as the axis would name it, or with enough digits to tell apart what the axis can show.
QString readingOn(const Axis& axis, double value);

/// The numbers of one series or one grid. A row is a point, a bar or a cell.
struct NumberTable {
    struct Column {
        QString heading;
        Values values{};
        std::optional<Axis> axis{};
        /// Where given, they stand in the place of the values.
        QStringList texts{};

        QString text(std::size_t element) const;
    };

    QString name;
    std::vector<Column> columns;
    /// For each row, its element in the columns and in the layer. What is not drawn has no row.
    std::vector<std::size_t> rows{};
    /// Where each element is drawn. An undefined coordinate is anywhere along that axis.
    std::vector<QPointF> places{};
    /// Its place among the figure's layers. Unset for a grid or a table of scores.
    std::optional<std::size_t> layer{};
    /// Whether the rows only sample a curve.
    bool isCurve = false;

    /// As in "degree 2, error 0.05".
    QString reading(std::size_t row) const;
};

/// All that a figure draws, with its main series first.
std::vector<NumberTable> numbersOf(const Figure& figure);

/// Joins the curves that share their x into one table, with a column for each.
std::vector<NumberTable> withCurvesJoined(std::vector<NumberTable> tables);

} // namespace fitlab
