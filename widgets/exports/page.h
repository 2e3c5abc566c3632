#pragma once

#include "widgets/exports/export_options.h"
#include "widgets/report/report_painting.h"
#include "widgets/report/verdict_layout.h"

#include <QPicture>

#include <map>

namespace fitlab {

class FigurePlot;

/// How much room words take above and below the axes. Plots that are given the same have their axes in the same place.
struct TextMargins {
    int verdict = 0;
    int equation = 0;
    /// By the top and the bottom of the plots' cells.
    std::map<std::pair<double, double>, QMargins> rows{};

    bool operator==(const TextMargins&) const = default;
};

/// A report laid out for export. One with a verdict is a whole lab, with its scores and equation; one without is bare
/// plots. QCustomPlot is a widget, so a page is made on the GUI thread, where it only records its plots. Any
/// thread can then paint it, which is the slow part.
class Page {
public:
    /// Words get at least `least`, if that is given. Panels always get the same room.
    Page(Report report, const ExportOptions& options, const std::optional<TextMargins>& least = {});

    const Report& report() const { return m_report; }
    const ExportOptions& options() const { return m_options; }
    const TextMargins& textMargins() const { return m_margins; }

    /// Paints with its top left corner at the painter's origin.
    void paint(QPainter& painter) const;

private:
    struct Plot {
        QRect inside;
        QPicture recording;
    };

    QMargins measure(FigurePlot& plot, const Figure& figure, const QRect& inside) const;
    void record(FigurePlot& plot, const Figure& figure, const QRect& inside);
    QRect contentRect() const;
    VerdictLayout verdictLayout() const;
    std::vector<EquationPiece> equationPieces() const;
    double textIndent() const;
    QFont keyFont() const { return m_theme.font(12.5); }
    void paintPlot(QPainter& painter, const Plot& plot) const;

    Report m_report;
    ExportOptions m_options;
    /// What it is laid out in. A page that is too small for its words is a larger one, scaled down.
    QSize m_size;
    Theme m_theme;
    TextMargins m_margins;
    std::vector<Plot> m_plots;
    /// For the banner's key, which runs across the foot of the page.
    QRectF m_keyArea;
};

/// The pages of an export's frames, with their axes in one place. They are laid out one at a time, so that the GUI
/// thread can do other things in between.
class FrameSequence {
public:
    FrameSequence(std::vector<Report> pictures, const ExportOptions& options)
        : m_waiting(std::move(pictures)), m_options(options) {}

    bool isLaidOut() const { return m_pages.size() == m_waiting.size() && nextWithOtherMargins() == m_pages.size(); }
    void layOutNext();
    const std::vector<Page>& pages() const { return m_pages; }

private:
    std::size_t nextWithOtherMargins() const;

    std::vector<Report> m_waiting;
    ExportOptions m_options;
    TextMargins m_margins;
    std::vector<Page> m_pages;
};

} // namespace fitlab
