#pragma once

#include "widgets/plot/names.h"
#include "widgets/plot/typesetting.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

#include <set>

namespace fitlab {

class Caption;
class Heading;

/// On screen, a plot's buttons stand in a column in its right margin, where they cover nothing.
inline constexpr int plotButtonSize = 23;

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

    /// Replaces the plottables and items, and lays them out in the viewport.
    void plot(const Figure& figure, const Theme& theme, const Highlight& highlight = {});

    const PlotFrame& frame() const { return m_frame; }
    /// The theme for what is inside the frame, where a small plot has smaller marks.
    const Theme& marks() const { return m_marks; }
    const Plottables& plottables() const { return m_plottables; }
    const Typesetting& grids() const { return m_grids; }
    /// The names that stand in place.
    const std::vector<Label>& names() const { return m_names.labels; }

protected:
    /// While set, the names keep their places, and the legend and the notes their room, so that all holds still.
    void holdWords(bool hold) { m_holdsWords = hold; }
    bool holdsWords() const { return m_holdsWords; }

private:
    /// Sets the frame, and places the names. Those that find no room go to the legend, which may shrink the frame.
    void layOut(const Figure& figure, const Theme& theme);
    void writeNotes(QStringList notes, const Theme& theme);
    void placeAxes(const Figure& figure, const Theme& theme);
    /// The words in and around the frame that are not names, and whose places are given.
    std::vector<Label> fixedLabels(const Figure& figure, const Theme& theme) const;

    Heading* m_heading = nullptr;
    Caption* m_notes;
    double m_notesHeight = 0;
    bool m_holdsWords = false;
    bool m_namesXAtEnd = false;
    PlacedNames m_names;
    /// The names that are in the legend, and the note if it has a row.
    std::set<Name::Identity> m_outside;
    PlotFrame m_frame;
    Theme m_marks;
    Plottables m_plottables;
    Typesetting m_grids;
};

} // namespace fitlab
