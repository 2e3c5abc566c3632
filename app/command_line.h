#pragma once

#include "app/exports/export_command.h"
#include "app/tables/table_options.h"

namespace fitlab {

enum class Command { Window, Compute, Export, Save, List, Help, Version };

/// The command line, as read. docs/command-line.md describes it.
struct Invocation {
    Command command = Command::Window;
    /// The analysis to compute, or what to list.
    QString subject;
    QString scenePath;
    QString demo;
    TableOptions table;
    QStringList settings;
    QString output;
    ExportRequest exported;
    bool timed = false;
};

/// `arguments` begins with the program's name. Throws InputError.
Invocation parseCommandLine(const QStringList& arguments);

QString usageText();

/// The scene or demonstration, then the table, then each `--set`. Throws InputError.
Scene sceneOf(const Invocation& invocation, QStringList& warnings);

} // namespace fitlab
