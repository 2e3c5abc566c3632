#pragma once

#include "app/command_line.h"

namespace fitlab {

/// What a command has for standard output and standard error.
struct CommandOutput {
    QByteArray text;
    QStringList warnings;
    std::optional<double> milliseconds;
};

/// Runs any command but the window. Exporting needs a QApplication.
CommandOutput runCommand(const Invocation& invocation);

} // namespace fitlab
