#include "widgets/exports/image_export.h"

#include "core/figure/figure_csv.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/picture_scene.h"
#include "widgets/report_painting.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace fitlab {
namespace {

constexpr int screenDpi = 96;

void paintOn(QPaintDevice& device, bool vector, const Report& report, const ExportOptions& options, double shrink = 1) {
    PlotCanvas::paintDevice(device, vector, [&](QPainter& painter, const PlotCanvas::FigurePainter& paintFigure) {
        painter.scale(shrink, shrink);
        paintReport(painter, paintFigure, report, options);
    });
}

QString titleOf(const Report& report) {
    return report.verdict ? report.verdict->headline : report.figures.front().title;
}

void writeSvg(QBuffer& buffer, const Report& report, const ExportOptions& options) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(screenDpi);
    svg.setSize(options.size);
    svg.setViewBox(QRect(QPoint(), options.size));
    svg.setTitle(titleOf(report).toHtmlEscaped());
    svg.setDescription("Fitlab");
    paintOn(svg, true, report, options);
}

void writePdf(QBuffer& buffer, const Report& report, const ExportOptions& options) {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(screenDpi);
    pdf.setPageSize(QPageSize(QSizeF(options.size) * 72 / screenDpi, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(titleOf(report));
    pdf.setCreator("Fitlab");
    paintOn(pdf, true, report, options);
}

} // namespace

void paintReport(QPainter& painter, const PlotCanvas::FigurePainter& paintFigure, const Report& report,
                 const ExportOptions& options) {
    const QRect whole(QPoint(), options.size);
    const bool wholeLab = report.verdict.has_value();
    const Theme theme =
        options.theme.scaledFor(report.figures.size() == 1 && !wholeLab ? 1.4 * options.size : options.size);
    Theme cards = theme;
    if (options.transparent)
        cards.card = Qt::transparent;
    else
        painter.fillRect(whole, wholeLab ? theme.page : theme.card);
    QRect plots = whole;
    if (report.verdict) {
        const QRect page = whole.marginsRemoved(QMargins(1, 1, 1, 0) * 12);
        const QRect footer(page.left(), page.bottom() - qRound(38 * theme.scale), page.width(),
                           qRound(38 * theme.scale));
        drawVerdict(painter, {page.topLeft(), QSizeF(page.width(), verdictHeight(theme))}, *report.verdict,
                    report.scores, cards);
        drawEquation(painter, layOutEquation(report.equation, footer, -1, theme), -1, theme);
        plots = page.adjusted(0, verdictHeight(theme) + cardGap, 0, -footer.height());
    }
    for (const Figure& figure : report.figures) {
        const QRect card = cardRect(figure.cell, plots);
        if (wholeLab)
            drawCard(painter, card, cards);
        const QRect inside = card.marginsRemoved(QMargins(1, 1, 1, 1) * cardInset);
        if (!inside.isEmpty())
            paintFigure(figure, inside, theme);
    }
}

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

QImage renderImage(const Report& report, const ExportOptions& options) {
    const double ratio = 1.0 * options.dpi / screenDpi;
    QImage image(options.size * ratio,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(options.transparent ? Qt::transparent : options.theme.card);
    // QPainter ignores a pixel ratio below 1.
    image.setDevicePixelRatio(std::max(1.0, ratio));
    paintOn(image, false, report, options, std::min(1.0, ratio));
    image.setDevicePixelRatio(1);
    const int dotsPerMetre = qRound(options.dpi / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray renderFile(const Report& report, ExportFormat format, const ExportOptions& options) {
    if (format == ExportFormat::Csv)
        return figuresToCsv(report.figures);
    if (format == ExportFormat::Png)
        return encodedAsPng(renderImage(report, options), std::nullopt).bytes;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    format == ExportFormat::Svg ? writeSvg(buffer, report, options) : writePdf(buffer, report, options);
    return buffer.data();
}

} // namespace fitlab
