#pragma once

// Built-in scenes, lessons and tables hold English, so that saved files, links and students' answers are the same in
// every language. Their words are translated on the way to the screen. Any other text comes back as it is.

#include "core/support/tr.h"

namespace fitlab {

/// A scene's title, caption or headline.
QString sceneWords(const QString& english);
QString lessonWords(const QString& lessonTitle, const QString& english);
/// The name of a table, or of one of its columns.
QString tableWords(const QString& tableName, const QString& english);
/// A name that the program gives to a column or a class.
Phrase tableWords(const Phrase& name);

/// For output that programs read, in which the name of a column is a key. As the language, it is set once.
void leaveTablesUntranslated();

} // namespace fitlab
