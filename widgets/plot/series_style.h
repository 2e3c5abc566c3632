#pragma once

// How a series looks: its pen, its fills and its marker.

#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace fitlab {

QPen penOf(const Series& series, const Theme& theme);
/// For bars.
QColor fillOf(const Series& series, const Theme& theme);
/// For bands, through which other things show.
QColor bandColourOf(const Series& series, const Theme& theme);

/// The marker for `count` points. Many are drawn smaller, so that the curves stay in view.
QCPScatterStyle markerOf(const Series& series, const Theme& theme, bool hollow = false, std::size_t count = 1);
/// A short stroke across the x axis, for knots and centres that cannot be dragged.
QCPScatterStyle tickMarkerOf(const Series& series, const Theme& theme);
/// The smaller marker that sits on a line.
QCPScatterStyle lineMarkerOf(const Series& series, const Theme& theme);

/// The series of one of many lines. Those in the role Category each take their own colour and name.
Series seriesOf(const Lines& lines, std::size_t member);

} // namespace fitlab
