#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// A built-in scene that makes one point. Each is a file resources/demos/NNN-id.fitlab, and NNN gives the order.
struct Demo {
    QString id;
    Scene scene;
};

const std::vector<Demo>& demos();

/// Throws InputError when there is no such demonstration.
const Scene& demoNamed(const QString& id);

} // namespace fitlab
