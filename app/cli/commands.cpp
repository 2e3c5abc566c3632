#include "app/cli/command_line.h"
#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/labs/analyses.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>

namespace fitlab {
namespace {

QByteArray listing(const QString& what) {
    QString text;
    const auto add = [&text](const QString& id, const QString& title) { text += id + '\t' + title + '\n'; };
    if (what == "labs") {
        for (const Lab& lab : labs())
            add(lab.id, lab.title);
    } else if (what == "plots") {
        for (const Lab& lab : labs()) {
            for (const PlotInfo& plot : lab.plots)
                add(plot.id, lab.title + ": " + plot.title);
        }
    } else if (what == "demos") {
        for (const Demo& demo : demos())
            add(demo.id, demo.scene.title);
    } else if (what == "examples") {
        for (const Example& example : examples())
            add(example.id, example.title + ". " + example.credit);
    } else if (what == "lessons") {
        for (const BuiltInLesson& each : builtInLessons())
            add(each.id, each.lesson.title);
    } else if (what == "analyses") {
        for (const Analysis& analysis : analyses())
            add(analysis.id, analysis.title);
    } else if (what == "parameters") {
        for (const Parameter& row : parameters())
            add(row.key, Tr::tr("%1 Values: %2. Default: %3").arg(row.help, allowedValues(row), valueText({}, row)));
    } else {
        throw InputError(
            Tr::tr("Cannot list “%1”. It must be one of labs, plots, demos, examples, lessons, analyses, parameters.")
                .arg(what));
    }
    return text.toUtf8();
}

void compute(const Invocation& invocation, CommandOutput& output) {
    const Analysis analysis = analysisNamed(invocation.subject);
    const Scene scene = sceneOf(invocation, output.warnings);
    QElapsedTimer clock;
    clock.start();
    const auto print = runAnalysis(analysis, scene);
    if (invocation.timed)
        output.milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    const Printout printout = print();
    output.warnings << printout.warnings;
    output.text = withoutIsolates(QJsonDocument(printout.fields).toJson(QJsonDocument::Compact)).toUtf8() + '\n';
}

void saveAsInvoked(const Invocation& invocation, QStringList& warnings) {
    const Scene scene = sceneOf(invocation, warnings);
    const QString& path = invocation.output;
    // Only a scene that is saved over itself keeps what it held. A script that is run again gives what it asks for.
    const bool inPlace = !invocation.scenePath.isEmpty() && QFileInfo(invocation.scenePath) == QFileInfo(path);
    if (invocation.keepsColumns) {
        saveScene(scene, path, Columns::All);
        if (scene.data.table && !scene.data.table->origin)
            warnings << Tr::tr("The table’s source is not at hand, so the scene holds only the columns in use.");
    } else if (const std::optional<Scene> kept = inPlace ? keepingUnshownDataOf(path, scene) : std::nullopt) {
        saveScene(*kept, path, Columns::All);
        warnings << Tr::tr("%1 still holds data that the scene does not use. For a copy without it, save under "
                           "another name.")
                        .arg(path);
    } else {
        saveScene(scene, path);
        if (hasOwnTable(scene) && !showsOwnTable(scene))
            warnings << Tr::tr("This page uses no table, so the table is left out. --keep-columns keeps it.");
    }
}

Link linkAsInvoked(const Invocation& invocation, QStringList& warnings) {
    if (!invocation.takesWholeLesson())
        return sceneOf(invocation, warnings);
    const Lesson lesson = lessonNamed(invocation.lesson);
    return LinkedLesson{lesson, stepOf(invocation, lesson)};
}

void printLink(const Invocation& invocation, CommandOutput& output) {
    const Link link = linkAsInvoked(invocation, output.warnings);
    const std::optional<QString> fragment = fragmentOf(link);
    if (!fragment)
        throw InputError(Tr::tr("The link would be too long to send: the limit is %1 characters. Send a file "
                                "instead; “fitlab save” writes one.")
                             .arg(maxFragmentLength));
    if (carriesOwnTable(link) && !invocation.linksOwnTable)
        throw InputError(Tr::tr("The link has to carry the rows and columns of your table that are in use, and anyone "
                                "who gets it can read them. To allow that, add --with-data."));
    if (carriesAnswers(link))
        output.warnings << Tr::tr("The link holds the lesson’s right answers, and anyone who gets it can find them.");
    output.text = (invocation.site + *fragment + '\n').toUtf8();
}

} // namespace

CommandOutput runCommand(const Invocation& invocation) {
    CommandOutput output;
    switch (invocation.command) {
    case Command::Compute: compute(invocation, output); break;
    case Command::Export:
        if (invocation.takesWholeLesson())
            exportHandout(lessonNamed(invocation.lesson), invocation.exported, invocation.output);
        else
            exportScene(sceneOf(invocation, output.warnings), invocation.exported, invocation.output, output.warnings);
        break;
    case Command::Save: saveAsInvoked(invocation, output.warnings); break;
    case Command::PrintLink: printLink(invocation, output); break;
    case Command::List: output.text = listing(invocation.subject); break;
    case Command::Version: output.text = "fitlab " + QCoreApplication::applicationVersion().toUtf8() + '\n'; break;
    default: output.text = usageText().toUtf8();
    }
    return output;
}

} // namespace fitlab
