#include "app/exports/export_command.h"

#include "core/io/files.h"
#include "core/labs/lab.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/image_export.h"

namespace fitlab {
namespace {

int wholeNumberOf(const QString& text, const QString& complaint) {
    bool read = false;
    const int value = text.toInt(&read);
    if (!read)
        throw InputError(complaint);
    return value;
}

} // namespace

QList<QCommandLineOption> exportOptionList() {
    return {{"plot", {}, "id"}, {"size", {}, "size"}, {"dpi", {}, "number"}, QCommandLineOption("dark")};
}

QString exportUsage() {
    return Tr::tr(R"(  --plot ID         export one plot of any lab, in the place of the whole lab
  --size WxH        the export's size in logical pixels
  --dpi N           a PNG's density; 96 is one to one
  --dark            export in the dark theme
)");
}

ExportRequest readExportRequest(const QCommandLineParser& parser) {
    ExportRequest request;
    request.plot = parser.value("plot");
    request.dark = parser.isSet("dark");
    if (const QString size = parser.value("size"); parser.isSet("size")) {
        const QString complaint = Tr::tr("--size cannot be “%1”. It must be WIDTHxHEIGHT, such as 900x600.").arg(size);
        request.size =
            QSize(wholeNumberOf(size.section('x', 0, 0), complaint), wholeNumberOf(size.section('x', 1), complaint));
    }
    if (const QString dpi = parser.value("dpi"); parser.isSet("dpi"))
        request.dpi = wholeNumberOf(dpi, Tr::tr("--dpi cannot be “%1”. It must be a whole number.").arg(dpi));
    return request;
}

void exportScene(const Scene& scene, const ExportRequest& request, const QString& path, QStringList&) {
    const ExportFormat format = exportFormatOf(path);
    const Report report = request.plot.isEmpty()
                              ? evaluateFully(scene)
                              : onlyPlot(evaluateFully(showingPlot(scene, request.plot)), request.plot);
    const ExportOptions options{request.size.value_or(defaultSizeOf(report)), request.dpi,
                                Theme::of(request.dark ? Look::Dark : Look::Light)};
    validate(options, format);
    writeFile(path, renderFile(report, format, options));
}

} // namespace fitlab
