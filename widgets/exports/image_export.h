#pragma once

#include "core/figure/report.h"
#include "widgets/plot/plot_canvas.h"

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
    bool transparent = false;
};

enum class Preset { None, Slide, Column, Grey };

/// The size, density and type that suit a use. `look` gives way to grey for print.
ExportOptions optionsOf(Preset preset, const Report& report, Look look);

/// Throws InputError when the size or density is past a limit.
void validate(const ExportOptions& options, ExportFormat format);

// A report with a verdict is drawn as a whole lab, with its scores and equation. One without is drawn as bare plots.

QSize defaultSizeOf(const Report& report);
QImage renderImage(const Report& report, const ExportOptions& options);
QByteArray renderFile(const Report& report, ExportFormat format, const ExportOptions& options);

/// Draws with its top left corner at the painter's origin.
void paintReport(QPainter& painter, const PlotCanvas::FigurePainter& paintFigure, const Report& report,
                 const ExportOptions& options);

} // namespace fitlab
