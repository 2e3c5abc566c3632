#pragma once

#include "core/data/timeline.h"
#include "core/scene/axis_scale.h"
#include "core/support/interval.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace fitlab {

/// What an axis does during a drag: keep its range, only ever widen it, or follow the data.
enum class Hold { Still, Grow, Never };

struct Axis {
    QString label;
    Interval range{0, 1};
    Scale scale = Scale::Linear;
    Hold hold = Hold::Still;
    bool wholeNumbers = false;
    double unit = 1;
    /// Names for the ticks at 0, 1, 2, …
    QStringList names{};
    /// Outside these values the axis is squeezed ever more tightly, so that far ones stay in view. Empty for no
    /// squeezing.
    Interval plain{};
    /// Set when the ticks are dates or clock times.
    std::optional<Timeline> timeline{};

    /// A label as short as "x₁" stands level at the axis's end, and needs no row of its own.
    bool hasSymbol() const { return !label.isEmpty() && label.size() <= 3; }

    /// Along the axis, in units that are linear on screen. On a log axis, 0 and below are at −∞.
    double position(double value) const;
    double valueAt(double position) const;
    Interval positions() const { return {position(range.low), position(range.high)}; }

    bool operator==(const Axis&) const = default;
};

struct Tick {
    double value;
    QString label;

    bool operator==(const Tick&) const = default;
};

/// Round values within the axis's range, at most about `most` of them, and at least two if it has two.
std::vector<Tick> ticksOf(const Axis& axis, int most);

/// The axis to show during a drag that began with `held`.
Axis heldAxis(const Axis& held, Axis wanted);

/// The axis with its present range as the plain part, and squeezed parts beyond it that hold all the finite values.
Axis squeezedToHold(Axis axis, const std::vector<double>& values);

/// The range with a margin on both sides, as a share of its width. An empty range or a single value gets some room.
Interval padded(const Interval& range, double share);

/// The smallest of 1, 2, 5, 10, 20, … that is at least `value`.
double roundStepAbove(double value);

} // namespace fitlab
