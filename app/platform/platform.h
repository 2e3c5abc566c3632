#pragma once

// What differs between the desktop and a browser. CMake chooses one of the two folders beside this file.
//
// On both, files are read and written by their paths. In a browser those lead into the tab's memory: a chosen file is
// copied there, and a written one is downloaded from there.

#include <QStringList>

#include <functional>

class QMimeData;
class QWidget;

namespace fitlab {

using PathUse = std::function<void(const QString&)>;
using PathsUse = std::function<void(const QStringList&)>;

/// A tab cannot quit, nor open a file again by its path.
bool isInBrowser();

// None of these waits for the answer. A filter is written as for QFileDialog: "Tables (*.csv *.tsv)".

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use);
void askForFilesToOpen(QWidget* parent, const QString& title, const QString& filter, const PathsUse& use);
#ifdef Q_OS_WASM
/// A browser has no folders, and never answers.
inline void askForFolder(QWidget* /*parent*/, const QString& /*title*/, const PathUse& /*use*/) {}
#else
void askForFolder(QWidget* parent, const QString& title, const PathUse& use);
#endif

/// A name that has none of the `endings` gets the first. A file is never replaced unasked. If the user cancels,
/// `cancelledIn` gets the folder that was shown. The file must be written by a job of FileJobs::startWriting.
void askForFileToSave(
    QWidget* parent, const QString& title, const QStringList& endings, const QString& suggestion, const PathUse& use,
    const PathUse& cancelledIn = [](const QString&) {});

/// Hands the user the files that were written since the last call. Throws std::runtime_error.
void deliverWrittenFiles();

/// A browser may ask the user first, or refuse. Writing needs only QClipboard.
void readClipboard(QWidget* parent, const std::function<void(const QMimeData&)>& use);

QString outOfMemoryMessage();

} // namespace fitlab
