#pragma once

// A lesson as it is set: each student's own data, and the copy without its key.

#include "core/lessons/lesson.h"

namespace fitlab {

/// What tells students apart: the id without its case, its outer spaces and its invisible characters.
QString studentKey(const QString& id);
/// The id without its outer spaces. Throws InputError when it is empty, too long or more than one line.
QString checkedStudentId(const QString& id);

/// What a student's id adds to every seed: the first 40 bits of the SHA-256 digest of its key in UTF-8, and 0 for no
/// id. It must never change, since hand-ins are marked by it.
std::int64_t seedOffsetOf(const QString& id);

/// The lesson as this student has it: if it is personal, with their own seeds. With no id, it is as it was set.
Lesson forStudent(Lesson lesson, const QString& id);

/// Holds nothing from which the key can be read: no right choice or number, reveal, explanation, proof or solution, no
/// goal's comparisons, and none of the texts that tell what will be found.
Lesson studentsCopyOf(Lesson lesson);

/// Throws InputError for a students' copy.
void requireKey(const Lesson& lesson);

} // namespace fitlab
