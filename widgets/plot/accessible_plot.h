#pragma once

namespace fitlab {

/// Lets a screen reader ask any PlotView what it now shows. The words are made only when asked for.
void makePlotsAccessible();

} // namespace fitlab
