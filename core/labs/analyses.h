#pragma once

#include "core/labs/lab.h"

namespace fitlab {

/// Those of every lab, and those that belong to none.
std::vector<Analysis> analyses();

/// Throws InputError when there is no such analysis.
Analysis analysisNamed(const QString& id);

/// Computes an analysis in its own lab, whichever lab the scene happens to show. Returns what prints it.
std::function<Printout()> runAnalysis(const Analysis& analysis, const Scene& scene);

} // namespace fitlab
