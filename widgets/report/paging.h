#pragma once

#include <QRectF>
#include <QString>

#include <vector>

namespace fitlab {

/// A plot and its cell in the unit square, as arranged() gives them.
struct PlotCell {
    QString id;
    QRectF cell;
};

/// For each plot its cell, which is empty if the plot is on another page.
using PlotPage = std::vector<QRectF>;

/// Shares the plots among pages on which each is large enough to read. `room` is in pixels at the usual size of type.
/// The first page has as many of the rows as fit, up to `mostRows`. Each further plot gets a page, beside the first
/// plot if there is room. Plots with one id share their pages with no others.
std::vector<PlotPage> pagesOf(const std::vector<PlotCell>& plots, const QSizeF& room, std::size_t mostRows);

} // namespace fitlab
