#pragma once

#include "core/models/penalty.h"

namespace fitlab {

const Penalty* noPenalty();

} // namespace fitlab
