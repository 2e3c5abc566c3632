#pragma once

#include "widgets/exports/export_options.h"
#include "widgets/report_painting.h"

#include <QPicture>

namespace fitlab {

/// A report laid out for export. One with a verdict is a whole lab, with its scores and equation; one without is bare
/// plots. QCustomPlot is a widget, so a page is made on the GUI thread, where it only records its plots. Any
/// thread can then paint it, which is the slow part.
class Page {
public:
    Page(Report report, const ExportOptions& options);

    const Report& report() const { return m_report; }
    const ExportOptions& options() const { return m_options; }

    /// Paints with its top left corner at the painter's origin.
    void paint(QPainter& painter) const;

private:
    struct Plot {
        QRect card;
        QPicture recording;
    };

    QRect margined() const;
    VerdictLayout verdictLayout() const;
    QRect footer() const;
    void paintPlot(QPainter& painter, const Plot& plot) const;

    Report m_report;
    ExportOptions m_options;
    /// What it is laid out in. A page that is too small for its words is a larger one, scaled down.
    QSize m_size;
    Theme m_theme;
    std::vector<Plot> m_plots;
};

} // namespace fitlab
