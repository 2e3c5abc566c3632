#include "app/lessons/progress_folder.h"

#include "app/lessons/released_progress.h"
#include "core/formats/files.h"
#include "core/formats/progress_file.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QDir>
#include <QSettings>

namespace fitlab {

namespace {

/// Two lessons may well share a title and a few steps. With fewer than these in common, they are different lessons.
constexpr double minShareOfStepsKept = 0.75;

struct FiledRecord {
    QString file;
    ProgressRecord record;
};

/// The newest first.
std::vector<FiledRecord> recordsWithoutIds() {
    std::vector<FiledRecord> records;
    for (const QFileInfo& info : QDir(progressFolder()).entryInfoList({"older-*.json"}, QDir::Files, QDir::Time)) {
        try {
            records.push_back({info.filePath(), progressFromJson(readFile(info.filePath()), info.filePath())});
        } catch (const InputError&) {
            // One damaged file must not keep the other lessons from being found.
            continue;
        }
    }
    return records;
}

bool wasCorrectedInPlace(const ProgressRecord& earlier, const ProgressRecord& blank) {
    return !blank.path.isEmpty() && earlier.path == blank.path &&
           (earlier.title == blank.title || shareOfStepsKept(earlier.versions(), blank.versions()) > 0);
}

/// The record of the lesson without an id that this one was most likely made from.
std::optional<FiledRecord> predecessorOf(const ProgressRecord& blank) {
    std::optional<FiledRecord> best;
    double mostKept = 0;
    for (const FiledRecord& filed : recordsWithoutIds()) {
        if (wasCorrectedInPlace(filed.record, blank))
            return filed;
        const double kept = shareOfStepsKept(filed.record.versions(), blank.versions());
        // A file that has gone may have been renamed.
        const bool isGone = !filed.record.path.isEmpty() && !QFileInfo::exists(filed.record.path);
        if (kept > mostKept && kept >= (isGone && filed.record.title == blank.title ? 0.5 : minShareOfStepsKept)) {
            best = filed;
            mostKept = kept;
        }
    }
    return best;
}

} // namespace

QString progressFolder() {
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                             QCoreApplication::applicationName());
    return QFileInfo(settings.fileName()).dir().filePath("answers");
}

QString progressFileFor(const ProgressRecord& blank) {
    const QDir folder(progressFolder());
    if (!blank.student.isEmpty())
        return folder.filePath(idFromText(blank.lessonId.isEmpty() ? blank.title : blank.lessonId) + '-' +
                               idFromText(blank.student) + ".json");
    if (!blank.lessonId.isEmpty())
        return folder.filePath(idFromText(blank.lessonId) + ".json");
    const std::vector<FiledRecord> records = recordsWithoutIds();
    for (const auto& [file, record] : records) {
        if (record.title == blank.title && record.versions() == blank.versions())
            return file;
    }
    for (const auto& [file, record] : records) {
        if (wasCorrectedInPlace(record, blank))
            return file;
    }
    // Not random, so that two windows agree on it.
    return folder.filePath("older-" + idFromText(progressToJson(blank)) + ".json");
}

ProgressRecord readProgress(const QString& file, const ProgressRecord& blank) {
    if (QFileInfo::exists(file))
        return carriedOver(progressFromJson(readFile(file), file), blank);
    // Older records do not say whose they are.
    if (!blank.student.isEmpty())
        return blank;
    const std::optional<FiledRecord> predecessor = predecessorOf(blank);
    return predecessor ? carriedOver(predecessor->record, blank) : withReleasedProgress(blank);
}

void forgetProgress(const QString& file, const ProgressRecord& blank) {
    QDir().mkpath(progressFolder());
    writeFile(file, progressToJson(blank));
    forgetReleasedAnswers(blank);
    for (const FiledRecord& filed : recordsWithoutIds()) {
        if (filed.file != file && wasCorrectedInPlace(filed.record, blank))
            QFile::remove(filed.file);
    }
}

bool hasAnyProgress() {
    return QFileInfo::exists(progressFolder()) || hasReleasedProgress();
}

void forgetAllProgress() {
    forgetAllReleasedProgress();
    if (!QDir(progressFolder()).removeRecursively())
        throw InputError(Tr::tr("Cannot remove the answers in %1.").arg(QDir::toNativeSeparators(progressFolder())));
}

} // namespace fitlab
