#include "app/exports/export_command.h"

#include "core/formats/files.h"
#include "core/formats/python_script.h"
#include "core/labs/frame_reports.h"
#include "core/scene/frames.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/handout_pdf.h"
#include "widgets/exports/image_export.h"

#include <QFileInfo>

namespace fitlab {
namespace {

int wholeNumberOf(const QString& text, const QString& complaint) {
    bool read = false;
    const int value = text.toInt(&read);
    if (!read)
        throw InputError(complaint);
    return value;
}

/// The place of the option's value among `words`; 0 when it is not given.
qsizetype wordOf(const QCommandLineParser& parser, const QString& option, const QStringList& words) {
    const qsizetype place = parser.isSet(option) ? words.indexOf(parser.value(option)) : 0;
    if (place < 0)
        throw InputError(
            Tr::tr("--%1 cannot be “%2”. It must be one of: %3.").arg(option, parser.value(option), words.join(", ")));
    return place;
}

} // namespace

QList<QCommandLineOption> exportOptionList() {
    QList<QCommandLineOption> options{QCommandLineOption("dark"), QCommandLineOption("transparent"),
                                      QCommandLineOption("no-scene")};
    for (const char* name : {"plot", "preset", "size", "dpi", "theme", "frames"})
        options << QCommandLineOption(name, {}, "value");
    return options;
}

QString exportUsage() {
    return Tr::tr(R"(Exports
  --plot ID         one plot of any lab, in the place of the whole lab
  --preset NAME     screen, slide, column or grey
  --size WxH        the size in logical pixels
  --dpi N           a PNG's density; 96 is one to one
  --theme NAME      light, dark or contrast; --dark is short for --theme dark
  --transparent     leave out the background
  --no-scene        do not put the scene, and with it the data, in a PNG
  --frames SWEEP    a numbered file for each value of a slider: KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT
)");
}

ExportRequest readExportRequest(const QCommandLineParser& parser) {
    ExportRequest request;
    request.plot = parser.value("plot");
    request.preset = static_cast<Preset>(wordOf(parser, "preset", {"screen", "slide", "column", "grey"}));
    request.look =
        parser.isSet("dark") ? Look::Dark : static_cast<Look>(wordOf(parser, "theme", {"light", "dark", "contrast"}));
    request.transparent = parser.isSet("transparent");
    request.carriesScene = !parser.isSet("no-scene");
    if (parser.isSet("frames"))
        request.frames = parser.value("frames");
    if (const QString size = parser.value("size"); parser.isSet("size")) {
        const QString complaint = Tr::tr("--size cannot be “%1”. It must be WIDTHxHEIGHT, such as 900x600.").arg(size);
        request.size =
            QSize(wholeNumberOf(size.section('x', 0, 0), complaint), wholeNumberOf(size.section('x', 1), complaint));
    }
    if (const QString dpi = parser.value("dpi"); parser.isSet("dpi"))
        request.dpi = wholeNumberOf(dpi, Tr::tr("--dpi cannot be “%1”. It must be a whole number.").arg(dpi));
    return request;
}

void requireNoFramesFrom(qsizetype first, const QString& path) {
    for (qsizetype frame = first; frame < maxFrames; ++frame) {
        if (const QString old = framePath(path, frame); QFileInfo::exists(old))
            throw InputError(
                Tr::tr("%1 is left from an earlier run. Remove those frames, or give the new ones another name.")
                    .arg(old));
    }
}

void exportScene(Scene scene, const ExportRequest& request, const QString& path, QStringList& warnings) {
    Monitor monitor;
    if (path.endsWith(".py", Qt::CaseInsensitive)) {
        if (request.frames)
            throw InputError(Tr::tr("--frames applies to pictures, not to a script."));
        const PythonScript script = pythonScript(scene, monitor);
        writeFile(path, script.text.toUtf8());
        if (!script.caveat.isEmpty())
            warnings << script.caveat;
        return;
    }
    const ExportFormat format = exportFormatOf(path);
    if (!request.plot.isEmpty())
        scene = showingPlot(scene, request.plot);
    const std::vector<Scene> scenes =
        request.frames ? framesOf(scene, framePlanFromText(scene, *request.frames)) : std::vector{scene};
    if (request.frames)
        requireNoFramesFrom(std::ssize(scenes), path);
    const std::vector<Report> reports = frameReports(scenes, request.plot, monitor);
    ExportOptions options = optionsOf(request.preset, reports.front(), request.look);
    options.size = request.size.value_or(options.size);
    options.dpi = request.dpi.value_or(options.dpi);
    options.transparent = request.transparent;
    validate(options, format);
    for (qsizetype frame = 0; frame < std::ssize(scenes); ++frame) {
        const QString warning = exportPage({reports[frame], options}, request.frames ? framePath(path, frame) : path,
                                           request.carriesScene ? std::optional(scenes[frame]) : std::nullopt, monitor);
        if (!warning.isEmpty() && !warnings.contains(warning))
            warnings << warning;
    }
}

void exportHandout(const Lesson& lesson, const QString& path) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw InputError(
            Tr::tr("Cannot export to %1: a whole lesson is a .pdf handout. Give --step N for one step’s scene.")
                .arg(path));
    Monitor monitor;
    HandoutPdf handout(handoutOf(lesson, monitor));
    while (!handout.isLaidOut())
        handout.layOutNextPicture();
    writeFile(path, handout.render(monitor));
}

} // namespace fitlab
