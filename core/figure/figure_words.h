#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// For someone who cannot see the figure: what is drawn, the shapes of its two main series, and its notes.
QString figureInWords(const Figure& figure);

QString scoreTableInWords(const ScoreTable& table);

/// The figure's help, with a word on a squeezed axis if it has one.
QString helpOn(const Figure& figure);

} // namespace fitlab
