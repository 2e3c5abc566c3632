#pragma once

// Which parts of a figure are drawn, named and explained.

#include "core/figure/figure.h"

namespace fitlab {

/// Whether one of the names is this part’s. Files hold the English, and a user may also type what the plot shows.
bool isAmong(const Phrase& part, const QStringList& names);
QList<Phrase> withoutRepeats(const QList<Phrase>& parts);

/// What can be left out: the series, "marker" for a line that can be dragged, "notes" for all sentences under the
/// plot, and "comments" for the asides among those.
QList<Phrase> partsOf(const Figure& figure);
void leaveOut(Figure& figure, const QStringList& parts);

/// The parts that an export of this plot alone does not need. `keepsMarker` says that it does need the marker.
QList<Phrase> aidsOf(const Figure& figure, bool keepsMarker);
void leaveOutAids(Figure& figure, const QStringList& kept, bool keepsMarker);
std::optional<double> markerPlace(const Figure& figure);

/// The series that have a name on them, and each line that stands for a weight.
QList<Phrase> nameableSeriesOf(const Figure& figure);
/// Takes the names from all other series. Lines that stand for weights get a colour if they are chosen, and are grey
/// otherwise. Nothing changes if the figure has none of the names.
void nameOnly(Figure& figure, const QStringList& names);

/// Puts each figure's key under it. Figures under a banner give that their keys, and the notes that they all have.
void writeKey(std::vector<Figure>& figures);

} // namespace fitlab
