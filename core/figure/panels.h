#pragma once

// Several states of one plot in one picture.

#include "core/figure/report.h"

namespace fitlab {

struct Panel {
    /// What sets it apart, as "Degree d = 3".
    QString setting;
    Report report;
};

/// The panels in a grid, lettered, under a banner with the title and the legend that they share.
Report panelled(std::vector<Panel> panels);

/// A banner is a figure with only a title and a legend. It comes first, and runs across the top of the page.
Figure bannerFor(const Figure& figure, const QString& title);

inline bool hasBanner(const Report& report) {
    return !report.figures.empty() && report.figures.front().cell.height() == 0;
}

} // namespace fitlab
