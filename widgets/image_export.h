#pragma once

#include "core/figure/report.h"
#include "widgets/theme.h"

#include <QImage>

namespace fitlab {

enum class ExportFormat { Png, Svg, Pdf, Csv };

/// From the ending of the file's name. Throws InputError for any other ending.
ExportFormat exportFormatOf(const QString& path);

struct ExportOptions {
    /// In logical pixels.
    QSize size;
    /// For PNG. 96 is one to one.
    int dpi = 96;
    Theme theme = Theme::light();
};

/// Throws InputError when the size or density is past a limit.
void validate(const ExportOptions& options, ExportFormat format);

// A report with a verdict is drawn as a whole lab, with its scores and equation. One without is drawn as bare plots.

QSize defaultSizeOf(const Report& report);
QImage renderImage(const Report& report, const ExportOptions& options);
QByteArray encodedAsPng(const QImage& image);
QByteArray renderFile(const Report& report, ExportFormat format, const ExportOptions& options);

/// The part of a report that is one plot, or all the small plots with that id.
Report onlyPlot(const Report& report, const QString& plotId);

} // namespace fitlab
