#include "app/command_line.h"

#include "core/io/demos.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/io/table_file.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QCommandLineParser>

namespace fitlab {
namespace {

[[noreturn]] void refuseUsage(const QString& cause) {
    throw InputError(Tr::tr("%1 “fitlab --help” shows how to use it.").arg(cause));
}

int wholeNumberOf(const QString& text, const QString& complaint) {
    bool read = false;
    const int value = text.toInt(&read);
    if (!read)
        throw InputError(complaint);
    return value;
}

Command takeCommand(QStringList& words) {
    const std::array<std::pair<const char*, Command>, 4> commands{
        {{"compute", Command::Compute}, {"export", Command::Export}, {"save", Command::Save}, {"list", Command::List}}};
    for (const auto& [word, command] : commands) {
        if (words.value(0) == word) {
            words.removeFirst();
            return command;
        }
    }
    return Command::Window;
}

void checkOptionsApply(const QCommandLineParser& parser, Command command) {
    const auto only = [&parser](const QStringList& options, bool applies, const QString& where) {
        for (const QString& option : options) {
            if (!applies && parser.isSet(option))
                refuseUsage(Tr::tr("--%1 applies only with %2.").arg(option, where));
        }
    };
    const bool writes = command == Command::Export || command == Command::Save;
    only({"plot", "size", "dpi", "dark"}, command == Command::Export, "export");
    only({"time"}, command == Command::Compute, "compute");
    only({"output"}, writes, Tr::tr("export or save"));
    if (writes && parser.value("output").isEmpty())
        refuseUsage(Tr::tr("Name the file to write with -o FILE."));
}

void readFileArgument(Invocation& invocation, const QStringList& words) {
    if (words.size() > (invocation.command == Command::List ? 0 : 1)) {
        const bool noCommand = invocation.command == Command::Window;
        refuseUsage(noCommand
                        ? Tr::tr("“%1” is not a command: they are compute, export, save and list.").arg(words.front())
                        : Tr::tr("“%1” is one argument too many.").arg(words.back()));
    }
    const QString path = words.value(0);
    if (!path.isEmpty())
        (isScenePath(path) || !invocation.tablePath.isEmpty() ? invocation.scenePath : invocation.tablePath) = path;
    if (!invocation.scenePath.isEmpty() && !invocation.demo.isEmpty())
        refuseUsage(Tr::tr("Give either the scene %1 or --demo, not both.").arg(path));
    if (invocation.tablePath.isEmpty() && !(invocation.inputs.empty() && invocation.target.isEmpty()))
        refuseUsage(Tr::tr("--x and --y name columns of a table, so they need --data FILE."));
}

} // namespace

Invocation parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    for (const char* name : {"set", "demo", "data", "x", "y", "plot", "size", "dpi"})
        parser.addOption({name, {}, "value"});
    parser.addOption({{"o", "output"}, {}, "file"});
    parser.addOptions({QCommandLineOption("time"), QCommandLineOption("dark"), QCommandLineOption("version"),
                       QCommandLineOption(QStringList{"h", "help"})});
    if (!parser.parse(arguments))
        refuseUsage(parser.errorText());
    Invocation invocation;
    if (parser.isSet("help") || parser.isSet("version")) {
        invocation.command = parser.isSet("help") ? Command::Help : Command::Version;
        return invocation;
    }

    QStringList words = parser.positionalArguments();
    invocation.command = takeCommand(words);
    checkOptionsApply(parser, invocation.command);
    if ((invocation.command == Command::Compute || invocation.command == Command::List) && !words.empty())
        invocation.subject = words.takeFirst();
    invocation.demo = parser.value("demo");
    invocation.tablePath = parser.value("data");
    invocation.inputs = parser.values("x");
    invocation.target = parser.value("y");
    invocation.settings = parser.values("set");
    invocation.output = parser.value("output");
    invocation.plot = parser.value("plot");
    invocation.dark = parser.isSet("dark");
    invocation.timed = parser.isSet("time");
    readFileArgument(invocation, words);
    if (const QString size = parser.value("size"); parser.isSet("size")) {
        const QString complaint = Tr::tr("--size cannot be “%1”. It must be WIDTHxHEIGHT, such as 900x600.").arg(size);
        invocation.size =
            QSize(wholeNumberOf(size.section('x', 0, 0), complaint), wholeNumberOf(size.section('x', 1), complaint));
    }
    if (const QString dpi = parser.value("dpi"); parser.isSet("dpi"))
        invocation.dpi = wholeNumberOf(dpi, Tr::tr("--dpi cannot be “%1”. It must be a whole number.").arg(dpi));
    return invocation;
}

QString usageText() {
    return Tr::tr(R"(See how linear models fit, overfit and are cured.

  fitlab [FILE]                     open the window, on a scene or a table if given
  fitlab compute ANALYSIS [SCENE]   print one analysis as JSON
  fitlab export [SCENE] -o FILE     write .png, .svg, .pdf or .csv
  fitlab save [SCENE] -o FILE       write the scene that the options describe
  fitlab list WHAT                  labs, plots, demos, lessons, analyses or parameters

  --set KEY=VALUE   set one parameter, after the scene or demonstration; may repeat
  --demo ID         start from a demonstration
  --data FILE       use a table, with --x COLUMN (may repeat) and --y COLUMN
  --plot ID         export one plot of any lab, in the place of the whole lab
  --size WxH        the export's size in logical pixels
  --dpi N           a PNG's density; 96 is one to one
  --dark            export in the dark theme
  --time            print how long the analysis took, on standard error
  --version, --help

The exit status is 0 on success, 2 for bad input, and 1 for any other failure.
)");
}

Scene sceneOf(const Invocation& invocation, QStringList& warnings) {
    Scene scene;
    if (!invocation.scenePath.isEmpty())
        scene = sceneFromJson(readFile(invocation.scenePath), invocation.scenePath);
    else if (!invocation.demo.isEmpty())
        scene = demoNamed(invocation.demo);
    if (!invocation.tablePath.isEmpty()) {
        Monitor monitor;
        const TableFile file = readTableFile(invocation.tablePath, monitor);
        ImportedTable imported = importColumns(file, chooseColumns(file, invocation.inputs, invocation.target));
        if (!imported.warning.isEmpty())
            warnings << imported.warning;
        auto table = std::make_shared<const Table>(std::move(imported.table));
        // A model that was asked for stays as it is; only the default one is adapted to the table.
        if (invocation.scenePath.isEmpty() && invocation.demo.isEmpty())
            useTable(scene, std::move(table));
        else
            scene.data.table = std::move(table);
    }
    const Scene unset = scene;
    for (const QString& setting : invocation.settings) {
        if (!setting.contains('='))
            throw InputError(Tr::tr("--set needs KEY=VALUE, but “%1” has no =.").arg(setting));
        setFromText(scene, parameterNamed(setting.section('=', 0, 0).trimmed()), setting.section('=', 1));
    }
    validate(scene);
    if (scene.data.points && !scene.data.table &&
        (scene.seed != unset.seed || scene.data.n != unset.data.n || scene.data.function != unset.data.function))
        warnings << Tr::tr("The scene has its own training points (data.points), so they are not drawn again.");
    return scene;
}

} // namespace fitlab
