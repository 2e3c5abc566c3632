#include "widgets/exports/export_options.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QFileInfo>

namespace fitlab {

ExportOptions optionsOf(Preset preset, const Report& report, Look look) {
    ExportOptions options{defaultSizeOf(report), screenDpi, Theme::of(preset == Preset::Grey ? Look::Grey : look)};
    const bool onePlot = report.figures.size() == 1 && !report.verdict;
    switch (preset) {
    case Preset::None: break;
    case Preset::Slide:
        options.size = {1280, 720};
        options.dpi = 144;
        options.theme.leastScale = onePlot ? 1.9 : 1;
        break;
    case Preset::Column:
        // 3.5 inches, at which the type is 10 points. Several plots would not be legible so small.
        options.size = onePlot ? QSize(336, 300) : options.size;
        options.dpi = onePlot ? 600 : 300;
        break;
    case Preset::Grey: options.dpi = 300;
    }
    return options;
}

ExportFormat exportFormatOf(const QString& path) {
    const qsizetype index = QStringList{"png", "svg", "pdf", "csv"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(Tr::tr("Cannot export to %1: the name must end in .png, .svg, .pdf, .csv or .py.").arg(path));
    return static_cast<ExportFormat>(index);
}

void validate(const ExportOptions& options, ExportFormat format) {
    const QSize& size = options.size;
    if (size.width() < 200 || size.height() < 150 || size.width() > 10'000 || size.height() > 10'000)
        throw InputError(Tr::tr("--size cannot be %1x%2. It must be from 200x150 to 10000x10000.")
                             .arg(size.width())
                             .arg(size.height()));
    if (options.dpi < 24 || options.dpi > 2400)
        throw InputError(Tr::tr("--dpi cannot be %1. It must be from 24 to 2400.").arg(options.dpi));
    const QSizeF pixels = QSizeF(size) * options.dpi / screenDpi;
    if (format == ExportFormat::Png &&
        (pixels.width() * pixels.height() > 1e8 || std::max(pixels.width(), pixels.height()) > 30'000))
        throw InputError(Tr::tr("--size and --dpi pass the limit of 100 million pixels, or of 30,000 on one side."));
}

QSize defaultSizeOf(const Report& report) {
    if (report.verdict)
        return {1200, 800};
    const auto inFirstRow =
        std::ranges::count_if(report.figures, [](const Figure& figure) { return figure.cell.top() == 0; });
    return inFirstRow > 2 ? QSize(1200, 280) : QSize(900, 600);
}

} // namespace fitlab
