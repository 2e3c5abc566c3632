#pragma once

#include "core/figure/report.h"
#include "widgets/theme.h"

namespace fitlab {

/// One logical pixel to a dot.
inline constexpr int screenDpi = 96;

enum class ExportFormat { Png, Svg, Pdf, Csv };

/// From the ending of the file's name. Throws InputError for any other ending.
ExportFormat exportFormatOf(const QString& path);

struct ExportOptions {
    /// In logical pixels.
    QSize size;
    /// For PNG.
    int dpi = screenDpi;
    Theme theme = Theme::light();
    bool transparent = false;
};

enum class Preset { None, Slide, Column, Grey };

/// The size, density and type that suit a use. `look` gives way to grey for print.
ExportOptions optionsOf(Preset preset, const Report& report, Look look);

/// Throws InputError when the size or density is past a limit.
void validate(const ExportOptions& options, ExportFormat format);

QSize defaultSizeOf(const Report& report);

} // namespace fitlab
