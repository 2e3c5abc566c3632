#pragma once

#include "core/lessons/handout.h"

namespace fitlab {

/// On A4 pages.
QByteArray handoutAsPdf(const Handout& handout);

} // namespace fitlab
