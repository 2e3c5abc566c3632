#pragma once

// Asking for a file's name without waiting, and remembering the answers.

#include <QStringList>

#include <functional>

class QWidget;

namespace fitlab {

using PathUse = std::function<void(const QString&)>;

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use);

/// A name that has none of the `endings` gets the first. A file is never replaced unasked.
void askForFileToSave(QWidget* parent, const QString& title, const QStringList& endings, const QString& suggestion,
                      const PathUse& use);

void askBeforeReplacing(QWidget* parent, const QString& why, const std::function<void()>& chooseAnother,
                        const std::function<void()>& replace);

/// Newest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace fitlab
