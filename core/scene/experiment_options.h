#pragma once

namespace fitlab {

/// The settings of the labs that run experiments of their own.
struct ExperimentOptions {
    bool operator==(const ExperimentOptions&) const = default;
};

} // namespace fitlab
