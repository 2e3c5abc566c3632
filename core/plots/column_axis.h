#pragma once

#include "core/data/dataset.h"
#include "core/figure/axis.h"

namespace fitlab {

/// The axis of an input, or of the target, which follows the inputs. It shows dates and times as such.
inline Axis columnAxis(const Dataset& data, Index column, const Interval& range) {
    Axis axis{data.inputNames.value(column, data.targetName), range};
    if (data.timelines.contains(column)) {
        axis.timeline = data.timelines.at(column);
        axis.label = axis.timeline->name;
    }
    return axis;
}

} // namespace fitlab
