#pragma once

// Several states of one plot in one picture.

#include "core/figure/report.h"

namespace fitlab {

struct Panel {
    /// What sets it apart, as "Degree d = 3".
    QString setting;
    Report report;
    /// The lab's training and test error, if it has those.
    std::vector<Score> errors{};
};

/// The panels in a grid, lettered, under a banner with the title that they share. A series that they share is named in
/// the first that has it.
Report panelled(std::vector<Panel> panels, bool withErrors = false);

/// A report that reflows, in the grid whose cells are largest on a page of this size. Panels write an axis's label only
/// at the left and at the bottom.
Report gridded(Report report, const QSizeF& page);

/// A banner is a figure with only a title. It comes first, and runs across the top of the page.
Figure bannerFor(const Figure& figure, const QString& title);

inline bool hasBanner(const Report& report) {
    return !report.figures.empty() && report.figures.front().cell.height() == 0;
}

} // namespace fitlab
