#pragma once

#include "core/lessons/marking.h"

namespace fitlab {

inline constexpr int maxHandIns = 10'000;

/// Each path is a hand-in, or a folder that is searched with its subfolders. A file that cannot be marked is among the
/// refused. Throws InputError for a students' copy, and when there are no files or too many.
ClassMarks markFiles(const Lesson& lesson, const QStringList& paths, Monitor& monitor);

/// An answer in one cell: a choice with its letter, a number as it was typed, the text, or the settings of a goal.
QString answerText(const Step& step, const Response& response);

/// A row for each student, for a gradebook.
QByteArray marksToCsv(const ClassMarks& marks);

} // namespace fitlab
