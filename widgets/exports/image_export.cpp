#include "widgets/exports/image_export.h"

#include "core/figure/figure_csv.h"
#include "core/formats/files.h"
#include "core/scene/frames.h"
#include "core/support/bidi_text.h"
#include "widgets/exports/export_device.h"
#include "widgets/exports/gif_writer.h"
#include "widgets/exports/picture_scene.h"
#include "widgets/exports/svg_text.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace fitlab {
namespace {

void paintOn(QPaintDevice& device, const Page& page, double shrink = 1) {
    QPainter painter(&device);
    painter.scale(shrink, shrink);
    page.paint(painter);
}

QString titleOf(const Report& report) {
    return report.verdict ? report.verdict->headline : report.figures.front().title;
}

} // namespace

void setUpPdf(QPdfWriter& pdf, const QPageSize& size, const QString& title) {
    pdf.setResolution(screenDpi);
    pdf.setPageSize(size);
    pdf.setPageMargins({});
    pdf.setTitle(title);
    pdf.setCreator("Fitlab");
}

QImage renderImage(const Page& page) {
    const ExportOptions& options = page.options();
    const double ratio = 1.0 * options.dpi / screenDpi;
    QImage image(options.size * ratio,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(options.transparent ? Qt::transparent : options.theme.card);
    // QPainter ignores a pixel ratio below 1.
    image.setDevicePixelRatio(std::max(1.0, ratio));
    paintOn(image, page, std::min(1.0, ratio));
    image.setDevicePixelRatio(1);
    const int dotsPerMetre = qRound(options.dpi / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray renderSvg(const Page& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(screenDpi);
    svg.setSize(page.options().size);
    svg.setViewBox(QRect({}, page.options().size));
    svg.setTitle(titleOf(page.report()).toHtmlEscaped());
    svg.setDescription("Fitlab");
    ExportDevice device(svg);
    paintOn(device, page);
    // XML has no way to write these, not even as entities, and Qt passes them on.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return withPortableText(
               withoutIsolates(QString::fromUtf8(buffer.data())).replace(forbidden, QChar(QChar::ReplacementCharacter)))
        .toUtf8();
}

QByteArray renderPdf(const Page& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    const QSizeF points = QSizeF(page.options().size) * 72 / screenDpi;
    setUpPdf(pdf, QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch), titleOf(page.report()));
    ExportDevice device(pdf, ExportDevice::Signs::Apart);
    paintOn(device, page);
    return buffer.data();
}

int frameTimeOf(const ExportOptions& options, std::size_t frames) {
    const auto beats = static_cast<double>(frames + 2);
    // Players slow down anything faster than two hundredths.
    return std::max(2, qRound(100 * options.seconds.value_or(std::clamp(8.0, 0.04 * beats, 0.8 * beats)) / beats));
}

QByteArray renderGif(const std::vector<Page>& pages, Monitor& monitor) {
    const ExportOptions& options = pages.front().options();
    const int time = frameTimeOf(options, pages.size());
    GifWriter gif(options.size * (1.0 * options.dpi / screenDpi));
    for (std::size_t frame = 0; frame < pages.size(); ++frame) {
        monitor.advance(static_cast<double>(frame), static_cast<double>(pages.size()));
        gif.add(renderImage(pages[frame]), frame + 1 < pages.size() ? time : 3 * time);
    }
    return gif.finish();
}

QString exportPage(const Page& page, const QString& path, const std::optional<Scene>& carried, Monitor& monitor) {
    const ExportFormat format = exportFormatOf(path);
    validate(page.options(), format);
    EncodedPng file;
    switch (format) {
    case ExportFormat::Png: file = encodedAsPng(renderImage(page), carried); break;
    case ExportFormat::Svg: file.bytes = renderSvg(page); break;
    case ExportFormat::Pdf: file.bytes = renderPdf(page); break;
    case ExportFormat::Gif: file.bytes = renderGif({page}, monitor); break;
    case ExportFormat::Csv: file.bytes = figuresToCsv(page.report().figures);
    }
    monitor.checkpoint();
    writeFile(path, file.bytes);
    return file.warning;
}

QString exportFrames(const std::vector<Page>& pages, const QString& path, const std::vector<Scene>& carried,
                     Monitor& monitor) {
    QString warning;
    if (exportFormatOf(path) == ExportFormat::Gif) {
        validate(pages.front().options(), ExportFormat::Gif);
        writeFile(path, renderGif(pages, monitor));
        return warning;
    }
    for (qsizetype frame = 0; frame < std::ssize(pages); ++frame) {
        monitor.advance(static_cast<double>(frame), static_cast<double>(pages.size()));
        const auto scene = carried.empty() ? std::nullopt : std::optional(carried[frame]);
        if (const QString said = exportPage(pages[frame], framePath(path, frame), scene, monitor); !said.isEmpty())
            warning = said;
    }
    return warning;
}

} // namespace fitlab
