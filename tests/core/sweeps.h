#pragma once

#include "core/resampling/sweep_maker.h"
#include "core/scene/rules.h"

namespace fitlab::test {

inline Sweep sweepOf(const Scene& scene, const Dataset& data) {
    SweepMaker sweeps(data);
    Monitor monitor;
    return fitlab::sweepOf(scene, sweeps, monitor);
}

} // namespace fitlab::test
