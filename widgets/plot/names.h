#pragma once

// Words that stand within a plot's frame, and the search for their places.

#include "widgets/plot/plot_frame.h"
#include "widgets/theme/theme.h"

#include <QLineF>

#include <map>

namespace fitlab {

/// A series that a plot names, in place or in its legend.
struct Name {
    /// The same from one figure of a drag to the next, though the words and the order of the layers may change: the
    /// kind of layer, the role, the variant, and how many alike come before it.
    using Identity = std::tuple<std::size_t, Role, int, int>;

    Identity identity;
    Series series;
    /// Unset for a note, which belongs to no layer.
    std::optional<std::size_t> layer{};
    /// Which of its lines, if each has a name.
    std::size_t member = 0;
};

std::vector<Name> namesIn(const Figure& figure);
/// Whether the name has no shape to stand beside, whatever room there is.
bool needsLegend(const Name& name, const Figure& figure);

/// One line of text in its place.
struct Label {
    QString text;
    QRectF box;
    QFont font;
    QColor colour;
    /// From a name that could not stand next to its series.
    std::optional<QLineF> leader{};
    /// Whether it has a patch of the background behind it.
    bool isBacked = false;
};

/// Where each name begins, as shares of the frame.
using NamePlaces = std::map<Name::Identity, QPointF>;

struct PlacedNames {
    std::vector<Label> labels;
    NamePlaces places;
    std::vector<Name> withoutRoom;
};

/// Puts each name beside its series, clear of the figure's ink, of the boxes that are `taken`, and of the other names.
/// Those in `held` stay where they are, which takes no search.
PlacedNames placeNames(const std::vector<Name>& names, const Figure& figure, const PlotFrame& frame, const Theme& theme,
                       const QList<QRectF>& taken, const NamePlaces& held);

} // namespace fitlab
