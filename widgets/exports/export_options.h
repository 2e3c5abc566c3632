#pragma once

#include "core/figure/report.h"
#include "widgets/theme/theme.h"

namespace fitlab {

/// One logical pixel to a dot.
inline constexpr int screenDpi = 96;

enum class ExportFormat { Png, Svg, Pdf, Csv, Gif };

/// From the ending of the file's name. Throws InputError for any other ending.
ExportFormat exportFormatOf(const QString& path);

/// "png", "svg" and so on, in the order of the formats.
QStringList exportSuffixes();

struct ExportOptions {
    /// In logical pixels.
    QSize size;
    /// For PNG and GIF.
    int dpi = screenDpi;
    Theme theme = Theme::light();
    bool transparent = false;
    /// For GIF: how long one loop takes. Unset for a pace that suits the number of frames.
    std::optional<double> seconds{};
};

enum class Preset { None, Slide, Column, Grey };

/// The size, density and type that suit a use. `look` gives way to grey for print.
ExportOptions optionsOf(Preset preset, const Report& report, Look look, ExportFormat format = ExportFormat::Png);

/// Throws InputError when an option is past a limit, or does not suit the format.
void validate(const ExportOptions& options, ExportFormat format);

QSize defaultSizeOf(const Report& report);

} // namespace fitlab
