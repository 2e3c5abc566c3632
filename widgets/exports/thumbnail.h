#pragma once

#include "core/figure/report.h"
#include "core/support/monitor.h"

namespace fitlab {

/// One plot of the scene without its words, which would be too small to read: that with the id, or else the main one.
Report thumbnailOf(const Scene& scene, Monitor& monitor, const QString& plotId = {});

} // namespace fitlab
