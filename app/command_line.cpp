#include "app/command_line.h"

#include "core/io/demos.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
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
    for (const QCommandLineOption& option : exportOptionList())
        only(option.names(), command == Command::Export, "export");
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
        (isScenePath(path) || !invocation.table.path.isEmpty() ? invocation.scenePath : invocation.table.path) = path;
    if (!invocation.scenePath.isEmpty() && !invocation.demo.isEmpty())
        refuseUsage(Tr::tr("Give either the scene %1 or --demo, not both.").arg(path));
    if (invocation.table.path.isEmpty() && invocation.table.isDetailed())
        refuseUsage(Tr::tr("--x, --y and the other options for a table need --data FILE."));
}

} // namespace

Invocation parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    for (const char* name : {"set", "demo"})
        parser.addOption({name, {}, "value"});
    parser.addOption({{"o", "output"}, {}, "file"});
    parser.addOptions(
        {QCommandLineOption("time"), QCommandLineOption("version"), QCommandLineOption(QStringList{"h", "help"})});
    parser.addOptions(tableOptionList() + exportOptionList());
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
    invocation.table = readTableOptions(parser);
    invocation.settings = parser.values("set");
    invocation.output = parser.value("output");
    invocation.exported = readExportRequest(parser);
    invocation.timed = parser.isSet("time");
    readFileArgument(invocation, words);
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
%1%2  --time            print how long the analysis took, on standard error
  --version, --help

The exit status is 0 on success, 2 for bad input, and 1 for any other failure.
)")
        .arg(tableUsage(), exportUsage());
}

Scene sceneOf(const Invocation& invocation, QStringList& warnings) {
    Scene scene;
    if (!invocation.scenePath.isEmpty())
        scene = sceneFromJson(readFile(invocation.scenePath), invocation.scenePath);
    else if (!invocation.demo.isEmpty())
        scene = demoNamed(invocation.demo);
    if (!invocation.table.path.isEmpty()) {
        auto table = std::make_shared<const Table>(loadTable(invocation.table, warnings));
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
