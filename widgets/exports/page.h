#pragma once

#include "widgets/exports/export_options.h"
#include "widgets/plot/plot_layout.h"

namespace fitlab {

/// A report laid out for export. One with a verdict is a whole lab, with its scores and equation; one without is bare
/// plots. Making a page is quick, and needs the GUI thread if a plot has axes. Any thread can paint it.
class Page {
public:
    Page(Report report, const ExportOptions& options);

    const Report& report() const { return m_report; }
    const ExportOptions& options() const { return m_options; }

    /// Paints with its top left corner at the painter's origin.
    void paint(QPainter& painter) const;

private:
    struct Plot {
        std::size_t figure;
        QRect card;
        PlotLayout layout;
        QPicture axes;
    };

    QRect margined() const;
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
