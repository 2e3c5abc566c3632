#pragma once

namespace fitlab {

/// Settings of the C library and of Qt that speed depends on. The program and the benchmarks call it first.
void tuneProcess();

} // namespace fitlab
