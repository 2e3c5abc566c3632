#pragma once

#include "widgets/plot/plot_frame.h"
#include "widgets/plot/typesetting.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace fitlab {

class Caption;
class Heading;

/// For each layer, the plottable that stands for it in the legend and under the pointer. Lines has one for each line.
using Plottables = std::vector<std::vector<QCPAbstractPlottable*>>;

/// What is highlighted in all plots at once: all that belongs to a weight, and a point. An undefined y matches any.
struct Highlight {
    int link = -1;
    std::optional<QPointF> point{};

    /// Which of the layer's lines, points or bars.
    std::optional<std::size_t> elementOf(const Layer& layer) const;
    bool operator==(const Highlight&) const = default;
};

/// A QCustomPlot that shows a Figure, on screen or for an export. Its axes always run from 0 to 1, and frame() maps
/// values to them. So every Scale is drawn alike, and so are ranges that QCPAxis refuses as too wide or too narrow.
class FigurePlot : public QCustomPlot {
public:
    explicit FigurePlot(QWidget* parent = nullptr);

    /// Replaces the plottables and items, and lays them out in the viewport. `buttonRoom` stays free beside the title.
    void plot(const Figure& figure, const Theme& theme, double buttonRoom = 0, const Highlight& highlight = {});

    const PlotFrame& frame() const { return m_frame; }
    /// The theme for what is inside the frame, where a small plot has smaller marks.
    const Theme& marks() const { return m_marks; }
    const Plottables& plottables() const { return m_plottables; }
    const Typesetting& grids() const { return m_grids; }

protected:
    /// While set, the notes keep the height that they had, so that the axes hold still.
    void holdNotes(bool hold) { m_holdsNotes = hold; }
    bool holdsNotes() const { return m_holdsNotes; }

private:
    void placeAxes(const Figure& figure, const Theme& theme);

    Heading* m_heading = nullptr;
    Caption* m_notes;
    double m_notesHeight = 0;
    bool m_holdsNotes = false;
    PlotFrame m_frame;
    Theme m_marks;
    Plottables m_plottables;
    Typesetting m_grids;
};

} // namespace fitlab
