#pragma once

#include "core/scene/scene.h"

#include <QJsonObject>

namespace fitlab {

inline constexpr int sceneFormat = 1;

/// Which columns of an imported table are written. Those that are not in use may be private.
enum class Columns { InUse, All };

/// Every parameter is written, so that a scene does not depend on the defaults of the release that opens it.
QByteArray sceneToJson(const Scene& scene, Columns columns = Columns::InUse);

/// Checks each value on its own; the caller checks the rules across keys once all are set.
/// Throws InputError, which names `source`.
Scene sceneFromJson(const QByteArray& json, const QString& source);

/// Such a scene is written without indenting, which gives every number a line and would triple its size.
bool hasLargeTable(const Scene& scene);

QJsonObject sceneToObject(const Scene& scene);
/// An object with a "format" is a whole scene, and one without lists changes to `base`. Throws InputError.
Scene sceneFromObject(QJsonObject object, const Scene& base);

/// Whether a file is opened as a scene, as opposed to a table.
bool isScenePath(const QString& path);

/// Writes the file, with all columns, whole or not at all. Refuses a name under which it would not open as a scene.
void saveScene(const Scene& scene, const QString& path);

} // namespace fitlab
