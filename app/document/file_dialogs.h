#pragma once

// Asking for a file's name without waiting, and remembering the answers.

#include <QStringList>

#include <functional>

class QWidget;

class QFileDialog;

namespace fitlab {

class FileJobs;

using PathUse = std::function<void(const QString&)>;

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use);

/// A name that has none of the `endings` gets the first. A file is never replaced unasked.
QFileDialog* askForFileToSave(QWidget* parent, const QString& title, const QStringList& endings,
                              const QString& suggestion, const PathUse& use);

/// Runs `save`, but asks first if the file no longer has the fileStamp from when it was last read or written.
void saveUnlessChangedOnDisk(QWidget* parent, FileJobs& jobs, const QString& path,
                             const std::function<QString()>& knownStamp, const std::function<void()>& chooseAnother,
                             const std::function<void()>& save);

/// Newest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace fitlab
