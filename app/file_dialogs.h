#pragma once

// Asking for a file's name without waiting, and remembering the answers.

#include <QStringList>

#include <functional>

class QWidget;

namespace fitlab {

using PathUse = std::function<void(const QString&)>;

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use);

/// The ending of `suggestion` is added to a name that has none.
void askForFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                      const PathUse& use);

/// Newest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace fitlab
