#include "app/cli/command_line.h"
#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/marks_file.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/labs/analyses.h"
#include "core/lessons/homework.h"
#include "core/lessons/step_review.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>

#include <iostream>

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

void saveLessonAsInvoked(const Invocation& invocation, QStringList& warnings) {
    Monitor monitor;
    if (invocation.exported.answers == Answers::LeftOut)
        warnings << saveStudentsCopy(lessonOf(invocation), invocation.output, monitor);
    else
        saveLesson(lessonOf(invocation), invocation.output);
}

/// Tells of work that lasts, on standard error and once a second.
class PrintingMonitor : public Monitor {
public:
    PrintingMonitor() { m_clock.start(); }

    void checkpoint() override {
        if (!m_clock.hasExpired(1000) || share() == m_printed)
            return;
        m_clock.restart();
        m_printed = share();
        std::cerr << "fitlab: " << Tr::tr("%1% marked").arg(static_cast<int>(100 * share())).toStdString() << '\n';
    }

private:
    QElapsedTimer m_clock;
    double m_printed = 0;
};

void markAsInvoked(const Invocation& invocation, CommandOutput& output) {
    if (!invocation.output.endsWith(".csv", Qt::CaseInsensitive))
        throw InputError(Tr::tr("Cannot write the marks to %1: the name must end in .csv.").arg(invocation.output));
    PrintingMonitor monitor;
    const ClassMarks marks = markFiles(lessonOf(invocation), invocation.handIns, monitor);
    if (marks.students.empty())
        throw InputError((QStringList{Tr::tr("No hand-in could be marked.")} + marks.refused).join('\n'));
    writeFile(invocation.output, marksToCsv(marks));
    output.warnings << marks.refused;
    QStringList lines{summaryOf(marks)};
    for (int index = 0; index < std::ssize(marks.lesson.steps); ++index) {
        using enum Mark::Outcome;
        if (const Step& step = marks.lesson.steps[index]; step.question() || step.goal())
            lines << Tr::tr("Step %1: right %2, not right %3, for you to judge %4, no answer %5.")
                         .arg(index + 1)
                         .arg(marks.count(index, Right))
                         .arg(marks.count(index, Wrong))
                         .arg(marks.count(index, Listed))
                         .arg(marks.count(index, Unanswered));
    }
    output.text = lines.join('\n').toUtf8() + '\n';
}

Link linkAsInvoked(const Invocation& invocation, QStringList& warnings) {
    if (!invocation.takesWholeLesson())
        return sceneOf(invocation, warnings);
    Lesson lesson = lessonNamed(invocation.lesson);
    if (invocation.exported.answers == Answers::LeftOut) {
        Monitor monitor;
        requireAnswerable(lesson, monitor);
        warnings << reviewHomework(lesson, monitor);
        lesson = studentsCopyOf(lesson);
    }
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
    if (carriesAnswers(link) && !invocation.linksAnswers)
        throw InputError(Tr::tr("Anyone who gets the link could find the lesson’s right answers. Add --no-answers to "
                                "link the students’ copy, or --with-answers to allow that."));
    output.text = (invocation.site + *fragment + '\n').toUtf8();
}

} // namespace

CommandOutput runCommand(const Invocation& invocation) {
    CommandOutput output;
    switch (invocation.command) {
    case Command::Compute: compute(invocation, output); break;
    case Command::Export:
        if (invocation.takesWholeLesson())
            exportHandout(lessonOf(invocation), invocation.exported, invocation.output);
        else
            exportScene(sceneOf(invocation, output.warnings), invocation.exported, invocation.output, output.warnings);
        break;
    case Command::Save:
        if (invocation.takesWholeLesson())
            saveLessonAsInvoked(invocation, output.warnings);
        else
            saveAsInvoked(invocation, output.warnings);
        break;
    case Command::Mark: markAsInvoked(invocation, output); break;
    case Command::PrintLink: printLink(invocation, output); break;
    case Command::List: output.text = listing(invocation.subject); break;
    case Command::Version: output.text = "fitlab " + QCoreApplication::applicationVersion().toUtf8() + '\n'; break;
    default: output.text = usageText().toUtf8();
    }
    return output;
}

} // namespace fitlab
