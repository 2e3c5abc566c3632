#pragma once

// A page in each format. These take their time, and run on any thread.

#include "core/scene/scene.h"
#include "core/support/monitor.h"
#include "widgets/exports/page.h"

namespace fitlab {

QImage renderImage(const Page& page);
QByteArray renderSvg(const Page& page);
QByteArray renderPdf(const Page& page);

/// Writes the format that the path ends in, and returns a warning or nothing. `carried` goes into a PNG.
/// Throws InputError for a bad name or size, or when the file cannot be written.
QString exportPage(const Page& page, const QString& path, const std::optional<Scene>& carried, Monitor& monitor);

} // namespace fitlab
