#pragma once

namespace fitlab {

/// SignedLog is asinh(value / unit): linear near 0 and logarithmic far from it, on both sides.
enum class Scale { Linear, Log, SignedLog };

} // namespace fitlab
