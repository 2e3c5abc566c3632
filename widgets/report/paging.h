#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// What the pages need to know of a plot.
struct PlotCell {
    enum class Shape {
        Wide,
        /// It has equal scales, or can be turned.
        Square,
        /// Matrices or columns of numbers, which are read together with the other plots.
        Numbers,
        /// A few scores, which the side panel lists.
        Listed
    };

    QString id;
    /// In the unit square, as arranged() gives it.
    QRectF cell;
    Shape shape = Shape::Wide;
};

PlotCell::Shape shapeOf(const Figure& figure);

/// For each plot its cell, which is empty if the plot is on another page.
using PlotPage = std::vector<QRectF>;

/// Shares the plots among pages on which each is large enough to read. `room` is in pixels at the usual size of type.
/// The first plot is the main one, together with those of its id and those that are as wide in its row. It takes most
/// of each page, and the others stand in turn below it, or beside it if it is square. With `mostRows` of 1 it is alone
/// on the first page.
std::vector<PlotPage> pagesOf(const std::vector<PlotCell>& plots, const QSizeF& room, std::size_t mostRows);

} // namespace fitlab
