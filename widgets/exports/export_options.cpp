#include "widgets/exports/export_options.h"

#include "core/figure/panels.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QFileInfo>

namespace fitlab {

ExportOptions optionsOf(Preset preset, const Report& report, Look look, ExportFormat format) {
    ExportOptions options{defaultSizeOf(report), screenDpi, Theme::of(preset == Preset::Grey ? Look::Grey : look)};
    const bool onePlot = report.figures.size() == 1 && !report.verdict;
    switch (preset) {
    case Preset::None: break;
    case Preset::Slide:
        options.size = {1280, 720};
        options.dpi = 144;
        options.theme.leastScale = onePlot ? 1.9 : hasBanner(report) ? 1.3 : 1;
        break;
    case Preset::Column:
        // 3.5 inches, at which the type is 10 points. Several plots would not be legible so small.
        options.size = onePlot ? QSize(336, 300) : options.size;
        options.dpi = onePlot ? 600 : 300;
        break;
    case Preset::Grey: options.dpi = 300;
    }
    // The densities for print would pass a GIF's limit.
    if (format == ExportFormat::Gif)
        options.dpi = std::min(options.dpi, 144);
    return options;
}

QStringList exportSuffixes() {
    return {"png", "svg", "pdf", "csv", "gif"};
}

ExportFormat exportFormatOf(const QString& path) {
    const qsizetype index = exportSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(
            Tr::tr("Cannot export to %1: the name must end in .png, .svg, .pdf, .gif, .csv or .py.").arg(path));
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
    if (format != ExportFormat::Gif)
        return;
    if (pixels.width() * pixels.height() > 4e6 || std::max(pixels.width(), pixels.height()) > 30'000)
        throw InputError(Tr::tr("--size and --dpi pass a GIF’s limit of 4 million pixels. A slide has 2 million."));
    if (options.transparent)
        throw InputError(Tr::tr("A GIF cannot have a transparent background. Numbered PNG frames can."));
    if (options.seconds && !Interval{0.1, 600}.contains(*options.seconds))
        throw InputError(
            Tr::tr("--seconds cannot be %1. It must be from 0.1 to 600.").arg(exactText(*options.seconds)));
}

QSize defaultSizeOf(const Report& report) {
    if (report.verdict)
        return {1200, 800};
    if (report.reflows && report.figures.size() == (hasBanner(report) ? 3 : 2))
        return {1000, 480};
    if (hasBanner(report)) {
        const QRectF& cell = report.figures.back().cell;
        const int columns = qRound(1 / cell.width());
        const int rows = qRound(1 / cell.height());
        return {std::clamp(400 * columns + 200, 900, 1400),
                40 + std::min(rows == 1 ? 400 : 330 * rows, 220 * rows + 200)};
    }
    const auto inFirstRow =
        std::ranges::count_if(report.figures, [](const Figure& figure) { return figure.cell.top() == 0; });
    return inFirstRow > 2 ? QSize(1200, 280) : QSize(900, 600);
}

} // namespace fitlab
