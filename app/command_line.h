#pragma once

#include "core/scene/scene.h"

#include <QSize>

namespace fitlab {

enum class Command { Window, Compute, Export, Save, List, Help, Version };

/// The command line, as read. docs/command-line.md describes it.
struct Invocation {
    Command command = Command::Window;
    /// The analysis to compute, or what to list.
    QString subject;
    QString scenePath;
    QString demo;
    QString tablePath;
    QStringList inputs;
    QString target;
    QStringList settings;
    QString output;
    QString plot;
    std::optional<QSize> size;
    int dpi = 96;
    bool dark = false;
    bool timed = false;
};

/// `arguments` begins with the program's name. Throws InputError.
Invocation parseCommandLine(const QStringList& arguments);

QString usageText();

/// The scene or demonstration, then the table, then each `--set`. Throws InputError.
Scene sceneOf(const Invocation& invocation, QStringList& warnings);

} // namespace fitlab
