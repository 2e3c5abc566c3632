#include "app/cli/command_line.h"

#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/scene_file.h"
#include "core/lessons/homework.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/scene/pins.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"
#include "widgets/exports/picture_scene.h"

namespace fitlab {
namespace {

[[noreturn]] void refuseUsage(const QString& cause) {
    throw InputError(Tr::tr("%1 “fitlab --help” shows how to use it.").arg(cause));
}

Command takeCommand(QStringList& words) {
    const std::array<std::pair<const char*, Command>, 6> commands{{{"compute", Command::Compute},
                                                                   {"export", Command::Export},
                                                                   {"save", Command::Save},
                                                                   {"mark", Command::Mark},
                                                                   {"link", Command::PrintLink},
                                                                   {"list", Command::List}}};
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
    const bool writes = command == Command::Export || command == Command::Save || command == Command::Mark;
    only({"no-answers"}, command == Command::Export || command == Command::Save || command == Command::PrintLink,
         Tr::tr("export, save or link"));
    only({"with-data"}, command == Command::Export || command == Command::PrintLink, Tr::tr("export or link"));
    for (const QCommandLineOption& option : exportOptionList()) {
        if (!option.names().contains("with-data") && !option.names().contains("no-answers"))
            only(option.names(), command == Command::Export, "export");
    }
    only({"site", "with-answers"}, command == Command::PrintLink, "link");
    if (command == Command::PrintLink && parser.value("site").isEmpty())
        refuseUsage(Tr::tr("Give the address of Fitlab’s browser version with --site URL."));
    only({"keep-columns"}, command == Command::Save, "save");
    only({"time"}, command == Command::Compute, "compute");
    only({"desktop"}, command == Command::Window, Tr::tr("the window"));
    only({"output"}, writes, Tr::tr("export, save or mark"));
    if (writes && parser.value("output").isEmpty())
        refuseUsage(Tr::tr("Name the file to write with -o FILE."));
}

/// Leaves only the lesson among the words.
void takeHandIns(Invocation& invocation, QStringList& words) {
    const qsizetype lessonWords = invocation.lesson.isEmpty() ? 1 : 0;
    if (words.size() <= lessonWords || (lessonWords == 1 && !isLessonPath(words.front())) || invocation.step)
        refuseUsage(Tr::tr("mark needs a whole lesson, and then the hand-ins or their folder."));
    invocation.handIns = words.mid(lessonWords);
    words.resize(lessonWords);
}

void checkHomeworkOptions(const Invocation& invocation) {
    const bool savesLesson = invocation.command == Command::Save && invocation.takesWholeLesson();
    if (invocation.student && (invocation.lesson.isEmpty() || savesLesson || invocation.command == Command::Mark ||
                               invocation.command == Command::PrintLink))
        refuseUsage(Tr::tr("--student applies only where a lesson is played or printed, or lends a step’s scene."));
    if (invocation.command == Command::Save && invocation.exported.answers == Answers::LeftOut && !savesLesson)
        refuseUsage(Tr::tr("With save, --no-answers needs a whole lesson, and -o COPY.fitlesson."));
    if (invocation.command == Command::PrintLink && invocation.exported.answers == Answers::LeftOut &&
        (invocation.linksAnswers || !invocation.takesWholeLesson()))
        refuseUsage(Tr::tr("With link, --no-answers needs a whole lesson, and does not go with --with-answers."));
    if (savesLesson && invocation.keepsColumns)
        refuseUsage(Tr::tr("--keep-columns applies to a scene, and not to a lesson."));
}

void readLinkArgument(Invocation& invocation, const QString& text) {
    const Link link = readLink(text);
    if (const auto* linked = std::get_if<LinkedLesson>(&link)) {
        invocation.lesson = text;
        if (linked->step && !invocation.step)
            invocation.step = QString::number(*linked->step + 1);
    } else {
        invocation.linkedScene = std::get<Scene>(link);
    }
}

void readFileArgument(Invocation& invocation, const QStringList& words) {
    if (words.size() > (invocation.command == Command::List ? 0 : 1)) {
        const bool noCommand = invocation.command == Command::Window;
        refuseUsage(noCommand ? Tr::tr("“%1” is not a command: they are compute, export, save, mark, link and list.")
                                    .arg(words.front())
                              : Tr::tr("“%1” is one argument too many.").arg(words.back()));
    }
    const QString path = words.value(0);
    const QStringList starts{invocation.demo, invocation.example, invocation.lesson};
    const bool isStart = isLinkArgument(path) || isLessonPath(path) || isScenePath(path) || isPicturePath(path) ||
                         (!path.isEmpty() && !invocation.table.path.isEmpty());
    if (starts.size() - starts.count(QString()) + (isStart ? 1 : 0) > 1)
        refuseUsage(Tr::tr("Give only one of a scene or lesson file, a link, --demo, --example and --lesson."));
    if (isLinkArgument(path))
        readLinkArgument(invocation, path);
    else if (isLessonPath(path))
        invocation.lesson = path;
    else if (!path.isEmpty())
        (isStart ? invocation.scenePath : invocation.table.path) = path;
    if (invocation.step && invocation.lesson.isEmpty())
        refuseUsage(Tr::tr("--step needs --lesson ID, or a lesson file."));
    if (invocation.takesWholeLesson() && (!invocation.settings.empty() || !invocation.pins.empty() ||
                                          !invocation.table.path.isEmpty() || invocation.table.isDetailed()))
        refuseUsage(Tr::tr("--set, --pin and --data do not apply to a whole lesson."));
}

std::optional<Scene> startingScene(const Invocation& invocation) {
    if (invocation.linkedScene)
        return invocation.linkedScene;
    if (!invocation.scenePath.isEmpty())
        return sceneInFile(invocation.scenePath);
    if (!invocation.demo.isEmpty())
        return demoNamed(invocation.demo);
    if (!invocation.example.isEmpty())
        return exampleScene(invocation.example);
    if (invocation.lesson.isEmpty())
        return std::nullopt;
    const Lesson lesson = lessonOf(invocation);
    const Scene& scene = lesson.steps[stepOf(invocation, lesson).value_or(0)].scene;
    // While the window asks for the student's id, it would show all that the step hides.
    return invocation.command == Command::Window && lesson.isHomework() ? Scene() : scene;
}

Table withOtherColumns(const Table& table, const TableOptions& options, QStringList& warnings) {
    try {
        return reloadTable(table, options, warnings);
    } catch (const InputError& error) {
        if (table.origin)
            throw;
        throw InputError(Tr::tr("%1 This scene holds only the columns that were in use: give --data FILE, or save it "
                                "from that file with --keep-columns.")
                             .arg(error.what()));
    }
}

} // namespace

Invocation parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    for (const char* name : {"set", "pin", "demo", "example", "lesson", "step", "student", "site"})
        parser.addOption({name, {}, "value"});
    parser.addOption({{"o", "output"}, {}, "file"});
    parser.addOptions({QCommandLineOption("time"), QCommandLineOption("desktop"), QCommandLineOption("keep-columns"),
                       QCommandLineOption("with-answers"), QCommandLineOption("version"),
                       QCommandLineOption(QStringList{"h", "help"})});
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
    invocation.example = parser.value("example");
    invocation.lesson = parser.value("lesson");
    if (parser.isSet("step"))
        invocation.step = parser.value("step");
    if (parser.isSet("student"))
        invocation.student = withContext("--student", [&parser] { return checkedStudentId(parser.value("student")); });
    invocation.table = readTableOptions(parser);
    invocation.settings = parser.values("set");
    invocation.pins = parser.values("pin");
    invocation.output = parser.value("output");
    if (invocation.command == Command::PrintLink) {
        invocation.site = withContext("--site", [&parser] { return siteAddress(parser.value("site")); });
        invocation.linksOwnTable = parser.isSet("with-data");
        invocation.linksAnswers = parser.isSet("with-answers");
        invocation.exported.answers = parser.isSet("no-answers") ? Answers::LeftOut : Answers::AtTheEnd;
    } else {
        invocation.exported = readExportRequest(parser);
    }
    invocation.keepsColumns = parser.isSet("keep-columns");
    invocation.timed = parser.isSet("time");
    if (invocation.command == Command::Window && words.size() == 1 &&
        (parser.isSet("desktop") || isHandInPath(words.front())))
        invocation.openedLater = words.takeFirst();
    if (invocation.command == Command::Mark)
        takeHandIns(invocation, words);
    readFileArgument(invocation, words);
    checkHomeworkOptions(invocation);
    return invocation;
}

QString usageText() {
    return Tr::tr(R"(See how linear models fit, overfit and are cured.

  fitlab [FILE]                     open the window, on a scene, lesson or table if given
  fitlab compute ANALYSIS [SCENE]   print one analysis as JSON
  fitlab export [SCENE] -o FILE     write .png, .svg, .pdf, .gif, .csv, or a .py script
  fitlab export LESSON -o FILE      write a .pdf handout
  fitlab save [SCENE] -o FILE       write the scene that the options describe
  fitlab save LESSON --no-answers -o FILE   write the students' copy of a lesson
  fitlab mark LESSON FILE... -o FILE        mark hand-ins, or folders of them, into a .csv
  fitlab link [SCENE] --site URL    print a link that opens the scene or lesson in the browser version at URL
  fitlab list WHAT                  labs, plots, demos, examples, lessons, analyses or parameters

A scene is a .fitlab file, a PNG that Fitlab exported, or a link.

Options
  --set KEY=VALUE   set one parameter, after the scene or demonstration; may repeat
  --pin CHANGES     pin the model with these changes, as in model.degree=1,model.loss=absolute; may repeat
  --demo ID         start from a demonstration
  --example ID      start from one of the real data sets
  --lesson ID       use a built-in lesson; with --step N, that step
  --student ID      in homework: the data and the answers of this student
  --keep-columns    with save: keep the whole table, and not only the rows and columns in use
  --with-data       with link: let the link carry the rows of your own table
  --with-answers    with link: let it carry your lesson's answers; --no-answers links the students' copy
  --time            print how long the analysis took, on standard error
  --desktop         report a fault in FILE in the window, not by exiting
  --version, --help

%1
%2
The exit status is 0 on success, 2 for bad input, and 1 for any other failure.
)")
        .arg(tableUsage(), exportUsage());
}

Lesson lessonOf(const Invocation& invocation) {
    const Lesson lesson = lessonNamed(invocation.lesson);
    if (invocation.student && !lesson.isHomework())
        throw InputError(Tr::tr("--student applies to a personal lesson or a students’ copy, and %1 is neither.")
                             .arg(invocation.lesson));
    return forStudent(lesson, invocation.student.value_or(QString()));
}

std::optional<int> stepOf(const Invocation& invocation, const Lesson& lesson) {
    if (!invocation.step)
        return std::nullopt;
    const int number = invocation.step->toInt();
    if (number < 1 || number > std::ssize(lesson.steps))
        throw InputError(Tr::tr("--step cannot be “%1”. It must be from 1 to %2.")
                             .arg(*invocation.step, QString::number(lesson.steps.size())));
    return number - 1;
}

Scene sceneOf(const Invocation& invocation, QStringList& warnings) {
    const std::optional<Scene> start = startingScene(invocation);
    Scene scene = start.value_or(Scene());
    if (!invocation.table.path.isEmpty()) {
        auto table = std::make_shared<const Table>(loadTable(invocation.table, warnings));
        // A model that was asked for stays as it is; only the default one is adapted to the table.
        if (!start)
            useTable(scene, std::move(table));
        else
            scene.data.table = std::move(table);
    } else if (invocation.table.isDetailed()) {
        if (!scene.data.table)
            refuseUsage(
                Tr::tr("--x, --y and the other options for a table need --data FILE, or a scene that has a table."));
        scene.data.table =
            std::make_shared<const Table>(withOtherColumns(*scene.data.table, invocation.table, warnings));
        scene.title = scene.caption = QString();
    }
    const Scene unset = scene;
    for (const QString& setting : invocation.settings) {
        if (!setting.contains('='))
            throw InputError(Tr::tr("--set needs KEY=VALUE, but “%1” has no =.").arg(setting));
        setFromText(scene, parameterNamed(setting.section('=', 0, 0).trimmed()), setting.section('=', 1));
    }
    for (const QString& changes : invocation.pins)
        withContext("--pin", [&] { pinFromText(scene, changes); });
    validate(scene);
    if (scene.data.split != unset.data.split && !scene.data.table)
        warnings << Tr::tr("data.split applies only to a table, so the test points are drawn at random.");
    if (scene.data.points && !scene.data.table &&
        (scene.seed != unset.seed || scene.data.n != unset.data.n || scene.data.function != unset.data.function))
        warnings << Tr::tr("The scene has its own training points (data.points), so they are not drawn again.");
    return scene;
}

} // namespace fitlab
