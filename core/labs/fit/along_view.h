#pragma once

// The Fit lab's plot along one of several inputs.

#include "core/plots/along_plot.h"
#include "core/scene/parameter.h"

namespace fitlab {

struct AlongOptions {
    bool shown = false;
    /// From 1. A column of labels counts once.
    int input = 1;

    bool operator==(const AlongOptions&) const = default;
};

std::vector<Parameter> alongRows();
PlotInfo alongPlotInfo();

/// The place in inputColumnsOf that the scene asks for, or the last.
qsizetype alongColumn(const Scene& scene);

} // namespace fitlab
