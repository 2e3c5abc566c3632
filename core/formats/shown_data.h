#pragma once

// What a file may carry of the user's own table. Unless more is asked for, that is only what the scene shows.

#include "core/lessons/lesson.h"

namespace fitlab {

/// Whether the scene has a table that did not come with the program, whether or not its lab uses it.
bool hasOwnTable(const Scene& scene);
bool showsOwnTable(const Scene& scene);

/// Gives the same results, but lacks the table's source, the source's name and the labels that no row has.
std::shared_ptr<const Table> shownPartOf(Table table);

/// With only the shown part of the user's own table, and without it in a lab that uses no table.
Scene withShownDataOnly(Scene scene);
/// The same for every scene in it. Those that shared a table still do, so that a file holds it once.
Lesson withShownDataOnly(Lesson lesson);

/// Whether withShownDataOnly drops the table or its source.
bool hasUnshownData(const Scene& scene);

} // namespace fitlab
