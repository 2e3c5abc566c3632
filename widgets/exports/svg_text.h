#pragma once

#include <QString>

namespace fitlab {

/// Qt's SVG, with text that also looks right where Inter is not installed. Qt writes a piece for each script in a line,
/// at places that follow from Inter's widths. These are joined, given other fonts to fall back on, and set a little
/// smaller, since some of those are wider.
QString withPortableText(const QString& svg);

} // namespace fitlab
