#pragma once

#include "core/data/timeline.h"

#include <map>

namespace fitlab {

/// The timeline of this column of a table, if it holds dates. Null for clock times and plain numbers.
inline const Timeline* datesOf(const std::map<qsizetype, Timeline>& timelines, qsizetype column) {
    const auto found = timelines.find(column);
    return found != timelines.end() && found->second.unit != Timeline::Unit::Hours ? &found->second : nullptr;
}

} // namespace fitlab
