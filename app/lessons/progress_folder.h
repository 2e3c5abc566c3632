#pragma once

// The folder that holds a student's progress, with a file for each lesson. A `blank` record says which lesson is meant.

#include "core/lessons/progress_record.h"

namespace fitlab {

/// It stands beside the user's settings, and need not exist.
QString progressFolder();

/// The file that holds the lesson's record, or will. A lesson with an id has its own. One without takes the record of
/// the very same lesson, or else that of an earlier version at the same path. In homework each student has their own.
QString progressFileFor(const ProgressRecord& blank);

/// The record in the file. While there is none, a copy of that of the older lesson that this one was made from, or what
/// earlier releases kept. Throws InputError when the file cannot be read.
ProgressRecord readProgress(const QString& file, const ProgressRecord& blank);

/// Leaves the blank record in the file, so that nothing is carried over again. Throws as writeFile does.
void forgetProgress(const QString& file, const ProgressRecord& blank);

bool hasAnyProgress();
/// Throws InputError when a file cannot be removed.
void forgetAllProgress();

} // namespace fitlab
