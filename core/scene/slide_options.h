#pragma once

#include <QString>

namespace fitlab {

/// What a scene shows while it is presented. Empty ones leave the choice to its caption and its lab.
struct SlideOptions {
    QString headline;
    /// The ids of plots, and the keys of controls and of measures, separated by commas.
    QString plots;
    QString controls;
    QString scores;

    bool operator==(const SlideOptions&) const = default;
};

} // namespace fitlab
