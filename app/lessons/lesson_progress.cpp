#include "app/lessons/lesson_progress.h"

#include <QCryptographicHash>
#include <QSettings>

namespace fitlab {
namespace {

/// A lesson is known by its words, so that its file may be moved or renamed.
QString settingsGroupOf(const Lesson& lesson) {
    const QString words = lesson.title + lesson.steps.front().text;
    return "lessons/" + QCryptographicHash::hash(words.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace

LessonProgress LessonProgress::of(const Lesson& lesson) {
    QSettings settings;
    settings.beginGroup(settingsGroupOf(lesson));
    return {std::clamp(settings.value("step").toInt(), 0, static_cast<int>(lesson.steps.size()) - 1),
            settings.value("finished").toBool(), settings.value("best", -1).toInt()};
}

void LessonProgress::remember(const Lesson& lesson) const {
    QSettings settings;
    settings.beginGroup(settingsGroupOf(lesson));
    settings.setValue("step", step);
    settings.setValue("finished", finished);
    settings.setValue("best", bestScore);
}

void LessonProgress::forgetAll() {
    QSettings().remove("lessons");
}

} // namespace fitlab
