#pragma once

// A page in each format. These take their time, and run on any thread.

#include "core/scene/scene.h"
#include "core/support/monitor.h"
#include "widgets/exports/page.h"

class QPageSize;
class QPdfWriter;

namespace fitlab {

/// Pages without margins, measured in the pixels of a screen.
void setUpPdf(QPdfWriter& pdf, const QPageSize& size, const QString& title);

QImage renderImage(const Page& page);
QByteArray renderSvg(const Page& page);
QByteArray renderPdf(const Page& page);

QByteArray renderGif(const std::vector<Page>& pages, Monitor& monitor);

/// How long each frame of a GIF shows, in hundredths of a second. The last one shows for three times as long.
int frameTimeOf(const ExportOptions& options, std::size_t frames);

/// Writes the format that the path ends in, and returns a warning or nothing. `carried` goes into a PNG.
/// Throws InputError for a bad name or size, or when the file cannot be written.
QString exportPage(const Page& page, const QString& path, const std::optional<Scene>& carried, Monitor& monitor);

/// The same for frames: one GIF, or else a numbered file for each. `carried` has a scene for each, or none.
QString exportFrames(const std::vector<Page>& pages, const QString& path, const std::vector<Scene>& carried,
                     Monitor& monitor);

} // namespace fitlab
