#pragma once

#include "core/scene/scene.h"
#include "core/support/monitor.h"

namespace fitlab {

/// A scikit-learn script that holds the training rows and makes the scene's fit. It leaves the fitted values, or the
/// classes, in `predicted`. Throws InputError for a lab without such a fit, and for too much data.
QString pythonScript(const Scene& scene, Monitor& monitor);

} // namespace fitlab
