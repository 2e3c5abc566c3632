#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// What a figure shows, in sentences, for someone who cannot see it.
QString figureInWords(const Figure& figure);

/// The figure's help, with a word on a squeezed axis if it has one.
QString helpOn(const Figure& figure);

} // namespace fitlab
