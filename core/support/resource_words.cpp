#include "core/support/resource_words.h"

#include "core/support/language.h"

namespace fitlab {
namespace {

bool translatesTables = true;

} // namespace

QString sceneWords(const QString& english) {
    return translatedResource("Demonstrations", english);
}

QString lessonWords(const QString& lessonTitle, const QString& english) {
    return translatedResource("Lesson: " + lessonTitle, english);
}

QString tableWords(const QString& tableName, const QString& english) {
    return translatesTables ? translatedResource("Table: " + tableName, english) : english;
}

Phrase tableWords(const Phrase& name) {
    return translatesTables ? name : Phrase(name.english());
}

void leaveTablesUntranslated() {
    translatesTables = false;
}

} // namespace fitlab
