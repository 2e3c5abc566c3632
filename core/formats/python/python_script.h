#pragma once

#include "core/scene/scene.h"
#include "core/support/monitor.h"

namespace fitlab {

struct PythonScript {
    QString text;
    /// Why its fit may not be Fitlab's, which the text says too. Empty when there is no reason to doubt it.
    QString caveat;
};

/// A script that holds the training rows and makes the scene's fit. It leaves the fitted values, or the classes, in
/// `predicted`. Throws InputError for a lab without such a fit, and for data that a script cannot hold.
PythonScript pythonScript(const Scene& scene, Monitor& monitor);

} // namespace fitlab
