#include "app/platform/browser/page.h"
#include "core/formats/files.h"
#include "core/support/tr.h"
#include "widgets/dialogs/questions.h"

#include <QDir>
#include <QMimeData>
#include <QRegularExpression>
#include <zip.h>

namespace fitlab {
namespace {

/// A tab has 2 GB for everything, and reading a table takes several times its size.
constexpr int maxMegabytesInTab = 100;
/// Browsers drop downloads that come in quick succession, so more than these come as one ZIP file.
constexpr qsizetype maxSeparateDownloads = 3;

/// The fileStamp of each file in the current folder that the user has, because it was chosen or downloaded.
QHash<QString, QString>& stampsOfUsersFiles() {
    static QHash<QString, QString> stamps;
    return stamps;
}

bool fitsInTab(QWidget* parent, double bytes) {
    if (bytes <= maxMegabytesInTab * 1e6)
        return true;
    showMessage(parent, "Fitlab",
                Tr::tr("This is %1 MB of data, and the limit in a browser is %2 MB. Use fewer rows or columns, or open "
                       "it in Fitlab’s desktop program.")
                    .arg(qCeil(bytes / 1e6))
                    .arg(maxMegabytesInTab));
    return false;
}

void chooseFiles(QWidget* parent, const QString& filter, bool several, const PathsUse& use) {
    static const QRegularExpression pattern(R"(\*(\.\w+))");
    QStringList endings;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter))
        endings << match.captured(1);
    page().call<void>("chooseFiles", endings.join(',').toEcmaString(), several,
                      queuedScriptFunction(parent, [=](const val& files) { receiveFiles(parent, files, use); }));
}

void download(const QString& name) {
    page().call<void>("download", name.toEcmaString());
    // Saving a scene or a lesson again looks at what the file holds.
    if (name.endsWith(".fitlab") || name.endsWith(".json") || name.endsWith(".fitlesson"))
        stampsOfUsersFiles()[name] = fileStamp(name);
    else
        QFile::remove(name);
}

/// Moves the files into a ZIP file, and returns its name.
QString zipped(const QStringList& names) {
    const QString zipName = QFileInfo(names.front()).completeBaseName() + ".zip";
    zip_t* archive = zip_open(zipName.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    const auto add = [archive](const QString& name) {
        const QByteArray path = name.toUtf8();
        const zip_int64_t index =
            zip_file_add(archive, path.constData(), zip_source_file(archive, path.constData(), 0, 0), 0);
        return index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0;
    };
    const bool isWritten = archive && std::ranges::all_of(names, add) && zip_close(archive) == 0;
    for (const QString& name : names)
        QFile::remove(name);
    if (!isWritten) {
        zip_discard(archive);
        throw std::runtime_error(outOfMemoryMessage().toStdString());
    }
    return zipName;
}

} // namespace

bool isInBrowser() {
    return true;
}

void receiveFiles(QWidget* parent, const val& files, const PathsUse& use) {
    double bytes = 0;
    for (const val& file : emscripten::vecFromJSArray<val>(files))
        bytes += file["size"].as<double>();
    if (!fitsInTab(parent, bytes))
        return;
    const val useAll = queuedScriptFunction(parent, [use](const val& copied) {
        QStringList names;
        for (const val& name : emscripten::vecFromJSArray<val>(copied))
            names << QString::fromEcmaString(name);
        use(names);
    });
    const val remember = scriptFunction([](const val& copied) {
        const QString name = QString::fromEcmaString(copied);
        stampsOfUsersFiles()[name] = fileStamp(name);
        return val::undefined();
    });
    const val refuse = queuedScriptFunction(parent, [parent](const val& name) {
        showMessage(parent, "Fitlab",
                    Tr::tr("The browser cannot read “%1”. It may be a folder, or it may have been moved.")
                        .arg(QString::fromEcmaString(name)));
    });
    page().call<val>("copyIn", files, remember).call<void>("then", useAll, refuse);
}

std::optional<QString> receivedText(QWidget* parent, const val& text) {
    return fitsInTab(parent, text["length"].as<double>()) ? std::optional(QString::fromEcmaString(text)) : std::nullopt;
}

void askForFileToOpen(QWidget* parent, const QString& /*title*/, const QString& filter, const PathUse& use) {
    chooseFiles(parent, filter, false, [use](const QStringList& names) { use(names.front()); });
}

void askForFilesToOpen(QWidget* parent, const QString& /*title*/, const QString& filter, const PathsUse& use) {
    chooseFiles(parent, filter, true, use);
}

// It is the browser that asks for a name and a place, if its user has set it to.
void askForFileToSave(QWidget* parent, const QString& /*title*/, const QStringList& endings, const QString& suggestion,
                      const PathUse& use, const PathUse& /*cancelledIn*/) {
    const QFileInfo file(suggestion);
    const QString ending = endings.contains(file.suffix(), Qt::CaseInsensitive) ? QString() : '.' + endings.front();
    QMetaObject::invokeMethod(parent, [use, name = file.fileName() + ending] { use(name); }, Qt::QueuedConnection);
}

void deliverWrittenFiles() {
    QStringList written = QDir().entryList(QDir::Files | QDir::Hidden, QDir::Name);
    written.removeIf([](const QString& name) { return stampsOfUsersFiles().value(name) == fileStamp(name); });
    for (const QString& name : written.size() > maxSeparateDownloads ? QStringList{zipped(written)} : written)
        download(name);
}

void readClipboard(QWidget* parent, const std::function<void(const QMimeData&)>& use) {
    const val useText = queuedScriptFunction(parent, [parent, use](const val& copied) {
        if (const std::optional<QString> text = receivedText(parent, copied)) {
            QMimeData data;
            data.setText(*text);
            use(data);
        }
    });
    const val refuse = queuedScriptFunction(parent, [parent](const val&) {
        showMessage(parent, "Fitlab",
                    Tr::tr("The browser does not let this menu read the clipboard. Paste with the keyboard instead."));
    });
    page().call<val>("readClipboard").call<void>("then", useText, refuse);
}

QString outOfMemoryMessage() {
    return Tr::tr("This needs more than the 2 GB of memory that Fitlab has in a browser. Use its desktop program.");
}

} // namespace fitlab
