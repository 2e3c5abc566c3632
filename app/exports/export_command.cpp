#include "app/exports/export_command.h"

#include "core/figure/figure_parts.h"
#include "core/formats/files.h"
#include "core/formats/python/python_script.h"
#include "core/formats/shown_data.h"
#include "core/lessons/lesson_words.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/exports/export_choice.h"
#include "widgets/exports/handout_pdf.h"
#include "widgets/exports/picture_scene.h"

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

QString optionOf(const StyleSetting& setting) {
    return QString(setting.key).replace('_', '-');
}

void readStyleOptions(const QCommandLineParser& parser, ExportRequest& request) {
    const auto isGiven = [&](const QString& option) {
        if (parser.isSet(option) && request.plot.isEmpty())
            throw InputError(Tr::tr("--%1 applies to one plot, so it needs --plot ID.").arg(option));
        return parser.isSet(option);
    };
    for (const StyleSetting& setting : styleSettings()) {
        if (isGiven(optionOf(setting)))
            request.style.emplace_back(&setting, parser.value(optionOf(setting)));
    }
    for (const StyleList& list : styleLists()) {
        if (isGiven(list.key))
            request.lists.emplace_back(&list, parser.values(list.key)).second.removeAll(list.reset);
    }
}

Scene withRequestedStyle(Scene scene, const ExportRequest& request) {
    PlotStyle style = scene.own<PlotStyles>().of(request.plot);
    for (const auto& change : request.style)
        withContext("--" + optionOf(*change.first), [&] { change.first->set(style, change.second); });
    for (const auto& [list, names] : request.lists) {
        style.*list->names = names;
        // What the scene hides can be shown again.
        if (list->names == &PlotStyle::shown)
            style.hidden.removeIf([&style](const QString& part) { return style.shown.contains(part); });
    }
    scene.own<PlotStyles>().set(request.plot, style);
    return scene;
}

void requireKnownNames(const ExportRequest& request, const PlotContents& contents) {
    for (const auto& [list, names] : request.lists) {
        const QList<Phrase>& known = list->names == &PlotStyle::named ? contents.names : contents.parts;
        QStringList english;
        std::ranges::transform(known, std::back_inserter(english), &Phrase::english);
        for (const QString& name : names) {
            if (known.empty())
                throw InputError(Tr::tr("--%1 cannot be “%2”. This plot has no such series.").arg(list->key, name));
            if (std::ranges::none_of(known, [&name](const Phrase& part) { return isAmong(part, {name}); }))
                throw InputError(Tr::tr("--%1 cannot be “%2”. This plot has: %3.")
                                     .arg(list->key, name, "“" + english.join("”, “") + "”"));
        }
    }
}

} // namespace

QList<QCommandLineOption> exportOptionList() {
    QList<QCommandLineOption> options{QCommandLineOption("dark"), QCommandLineOption("transparent"),
                                      QCommandLineOption("no-scene"), QCommandLineOption("with-data"),
                                      QCommandLineOption("no-answers")};
    for (const char* name : {"plot", "preset", "size", "dpi", "theme", "frames", "seconds"})
        options << QCommandLineOption(name, {}, "value");
    for (const StyleSetting& setting : styleSettings())
        options << QCommandLineOption(optionOf(setting), {}, "value");
    for (const StyleList& list : styleLists())
        options << QCommandLineOption(list.key, {}, "value");
    return options;
}

QString exportUsage() {
    return Tr::tr(R"(Exports
  --plot ID         one plot of any lab, in the place of the whole lab
  --preset NAME     screen, slide, column or grey
  --size WxH        the size in logical pixels
  --dpi N           the density of a PNG or a GIF; 96 is one to one
  --theme NAME      light, dark or contrast; --dark is short for --theme dark
  --transparent     leave out the background
  --no-scene        do not put the scene in a PNG
  --with-data       put the scene in a PNG even if it shows your own table, with its rows
  --frames SWEEP    a .gif, or a numbered file for each value: KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT
  --seconds N       how long one loop of a GIF takes
  --no-answers      make a handout that gives nothing away, with room to write

With --plot
  --title TEXT, --x-label TEXT, --y-label TEXT
  --x-range A:B, --y-range A:B      an end that is left out is automatic
  --x-scale S, --y-scale S          linear or log
  --legend on|off                   whether the series are named
  --name NAME                       name only this series; may repeat
  --hide NAME                       leave out a series or the notes; may repeat
  --show NAME                       keep the marker, a checking curve or the comments; may repeat
  --panels KEY=V1,V2,...            a lettered panel for each value, on shared axes
  --panel-errors on|off             each panel's training and test error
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
    request.carriesOwnTable = parser.isSet("with-data");
    if (request.carriesOwnTable && !(request.carriesScene && isPicturePath(parser.value("output"))))
        throw InputError(Tr::tr("--with-data applies only to a .png, and not together with --no-scene."));
    request.answers = parser.isSet("no-answers") ? Answers::LeftOut : Answers::AtTheEnd;
    if (parser.isSet("frames"))
        request.frames = parser.value("frames");
    if (const QString size = parser.value("size"); parser.isSet("size")) {
        const QString complaint = Tr::tr("--size cannot be “%1”. It must be WIDTHxHEIGHT, such as 900x600.").arg(size);
        request.size =
            QSize(wholeNumberOf(size.section('x', 0, 0), complaint), wholeNumberOf(size.section('x', 1), complaint));
    }
    if (const QString dpi = parser.value("dpi"); parser.isSet("dpi"))
        request.dpi = wholeNumberOf(dpi, Tr::tr("--dpi cannot be “%1”. It must be a whole number.").arg(dpi));
    if (const QString seconds = parser.value("seconds"); parser.isSet("seconds")) {
        request.seconds = parseNumber(seconds);
        if (!request.seconds || !parser.value("output").endsWith(".gif", Qt::CaseInsensitive))
            throw InputError(
                Tr::tr("--seconds cannot be “%1”. It must be a number, and applies only to a .gif.").arg(seconds));
    }
    readStyleOptions(parser, request);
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
    if (request.answers == Answers::LeftOut)
        throw InputError(Tr::tr("--no-answers applies to the handout of a whole lesson, as with --lesson ID."));
    Monitor monitor;
    if (path.endsWith(".py", Qt::CaseInsensitive)) {
        if (request.frames || !request.style.empty() || !request.lists.empty())
            throw InputError(
                Tr::tr("--frames, --panels and the options for words and axes apply to pictures, not to a script."));
        const PythonScript script = pythonScript(withShownDataOnly(scene), monitor);
        writeFile(path, script.text.toUtf8());
        if (!script.caveat.isEmpty())
            warnings << script.caveat;
        return;
    }
    const ExportFormat format = exportFormatOf(path);
    if (!request.plot.isEmpty())
        scene = withRequestedStyle(showingPlot(scene, request.plot), request);
    const bool carriesScene = request.carriesScene && (request.carriesOwnTable || !showsOwnTable(scene));
    ExportChoice choice{scene, request.plot, format, {}, carriesScene};
    if (request.frames)
        choice.frames = framePlanFromText(scene, *request.frames);
    else if (format == ExportFormat::Gif)
        throw InputError(Tr::tr("Cannot export to %1 without --frames, such as --frames model.degree=0:9.").arg(path));
    if (choice.isNumbered())
        requireNoFramesFrom(std::ssize(choice.scenes()), path);
    std::vector<Frame> frames = choice.compute(monitor);
    requireKnownNames(request, contentsOf(frames));
    std::vector<Report> pictures = choice.pictures(std::move(frames));

    ExportOptions options = optionsOf(request.preset, pictures.front(), request.look, format);
    options.size = request.size.value_or(options.size);
    options.dpi = request.dpi.value_or(options.dpi);
    options.transparent = request.transparent;
    options.seconds = request.seconds;
    validate(options, format);
    FrameSequence frameSequence(std::move(pictures), options);
    while (!frameSequence.isLaidOut())
        frameSequence.layOutNext();
    if (const QString warning = choice.write(frameSequence, path, monitor); !warning.isEmpty())
        warnings << warning;
}

void exportHandout(const Lesson& lesson, const ExportRequest& request, const QString& path) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw InputError(
            Tr::tr("Cannot export to %1: a whole lesson is a .pdf handout. Give --step N for one step’s scene.")
                .arg(path));
    Monitor monitor;
    HandoutPdf handout(handoutOf(translated(lesson), monitor, request.answers));
    while (!handout.isLaidOut())
        handout.layOutNextPicture();
    writeFile(path, handout.render(monitor));
}

} // namespace fitlab
