#pragma once

#include "core/scene/scene.h"

#include <QJsonObject>

namespace fitlab {

inline constexpr int sceneFormat = 1;

/// How much of the user's own table is written: what withShownDataOnly leaves of it, or all, with its source.
enum class Columns { InUse, All };

/// Every parameter is written, so that a scene does not depend on the defaults of the release that opens it.
QByteArray sceneToJson(const Scene& scene, Columns columns = Columns::InUse);

/// Checks each value on its own; the caller checks the rules across keys once all are set.
/// Throws InputError, which names `source`.
Scene sceneFromJson(const QByteArray& json, const QString& source);

/// Such a scene is written without indenting, which gives every number a line and would triple its size.
bool hasLargeTable(const Scene& scene);

/// With the table as it is, but without its source.
QJsonObject sceneToObject(const Scene& scene);
/// An object with a "format" is a whole scene, and one without lists changes to `base`. Throws InputError.
Scene sceneFromObject(QJsonObject object, const Scene& base);

/// Whether a file is opened as a scene, as opposed to a table.
bool isScenePath(const QString& path);

/// Writes the file whole or not at all. Refuses a name under which it would not open as a scene.
void saveScene(const Scene& scene, const QString& path, Columns columns = Columns::InUse);

/// The file at `path` may be the only copy of data that the scene has but does not show: the table's source, or a table
/// that the lab does not use. If so, this is the scene to save there with Columns::All, which adds no other such data.
std::optional<Scene> keepingUnshownDataOf(const QString& path, const Scene& scene);

} // namespace fitlab
