#pragma once

// A PNG that carries the scene that it shows.

#include "core/scene/scene.h"

#include <QImage>

namespace fitlab {

struct EncodedPng {
    QByteArray bytes;
    /// Why the scene is not in it, if it was meant to be.
    QString warning;
};

EncodedPng encodedAsPng(QImage image, const std::optional<Scene>& scene);

bool isPicturePath(const QString& path);

/// The scene in a scene file or in an exported PNG, not yet validated. Throws InputError, naming the file.
Scene sceneInFile(const QString& path);

} // namespace fitlab
