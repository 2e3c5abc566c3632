#pragma once

// Asking before a file is replaced, and remembering the files that were used.

#include "app/platform/platform.h"

namespace fitlab {

class FileJobs;

void askBeforeReplacing(QWidget* parent, const QString& question, const std::function<void()>& chooseAnother,
                        const std::function<void()>& replace);

/// Runs `save`, but asks first if the file no longer has the fileStamp from when it was last read or written.
void saveUnlessChangedOnDisk(QWidget* parent, FileJobs& jobs, const QString& path,
                             const std::function<QString()>& knownStamp, const std::function<void()>& chooseAnother,
                             const std::function<void()>& save);

/// Newest first.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace fitlab
