#pragma once

namespace fitlab {

/// Settings of the C library and of Qt that speed depends on. The program and the benchmarks call it first.
void tuneProcess();

/// Touching small pages for the first time takes a quarter of a short analysis. This is not for the window, which one
/// fresh large page can stall for several milliseconds.
void askForLargePages();

} // namespace fitlab
