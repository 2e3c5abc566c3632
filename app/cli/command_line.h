#pragma once

#include "app/exports/export_command.h"
#include "app/tables/table_options.h"
#include "core/formats/lesson_file.h"

namespace fitlab {

enum class Command { Window, Compute, Export, Save, Mark, PrintLink, List, Help, Version };

/// The command line, as read. docs/command-line.md describes it.
struct Invocation {
    Command command = Command::Window;
    /// The analysis to compute, or what to list.
    QString subject;
    QString scenePath;
    /// A link to a scene. One to a lesson is in `lesson`.
    std::optional<Scene> linkedScene;
    QString demo;
    QString example;
    /// A built-in lesson's id, a file or a link. The step counts from 1.
    QString lesson;
    std::optional<QString> step;
    std::optional<QString> student;
    /// The files and folders to mark.
    QStringList handIns;
    TableOptions table;
    QStringList settings;
    QStringList pins;
    QString output;
    ExportRequest exported;
    /// Of the browser version, for `link`.
    QString site;
    bool linksOwnTable = false;
    bool linksAnswers = false;
    bool keepsColumns = false;
    bool timed = false;
    /// A file that the window opens once it is up, so that it is the window that reports a fault in it.
    QString openedLater;

    /// Whether a lesson is played, linked, printed, saved or marked, as opposed to lending one step's scene.
    bool takesWholeLesson() const {
        const bool savesLesson = command == Command::Save && isLessonPath(output);
        return !lesson.isEmpty() &&
               (command == Command::Window || command == Command::Mark || command == Command::PrintLink ||
                ((command == Command::Export || savesLesson) && !step));
    }
};

/// `arguments` begins with the program's name. Throws InputError.
Invocation parseCommandLine(const QStringList& arguments);

QString usageText();

/// The lesson that is named, as the student that --student names has it. Throws InputError.
Lesson lessonOf(const Invocation& invocation);

/// The place in the lesson of the step that --step names, if it is given. Throws InputError.
std::optional<int> stepOf(const Invocation& invocation, const Lesson& lesson);

/// The scene, demonstration, example or step, then the table, then each `--set` and `--pin`. Throws InputError.
Scene sceneOf(const Invocation& invocation, QStringList& warnings);

/// What a command has for standard output and standard error.
struct CommandOutput {
    QByteArray text;
    QStringList warnings;
    std::optional<double> milliseconds;
};

/// Runs any command but the window. Exporting needs a QApplication.
CommandOutput runCommand(const Invocation& invocation);

} // namespace fitlab
