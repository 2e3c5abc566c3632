#include "core/figure/axis.h"

#include "core/figure/time_ticks.h"
#include "core/support/number_text.h"

#include <numbers>

namespace fitlab {
namespace {

std::vector<Tick> evenTicks(const Axis& axis, int most) {
    const Interval& range = axis.range;
    const double step = std::max(roundStepAbove(range.width() / most), axis.wholeNumbers ? 1.0 : 0.0);
    // Enough digits to tell neighbours apart, even when the values are timestamps.
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const int digits =
        std::clamp(static_cast<int>(std::floor(std::log10(size)) - std::floor(std::log10(step))) + 1, 1, 17);
    std::vector<Tick> ticks;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int index = 0; index <= 2 * most && (first + index) * step <= range.high + 1e-9 * step; ++index) {
        const double value = (first + index) * step;
        if (axis.names.empty())
            ticks.push_back({value, numberText(value, digits)});
        else if (value >= 0 && value < static_cast<double>(axis.names.size()))
            ticks.push_back({value, axis.names[qRound(value)]});
    }
    return ticks;
}

QString powerOfTenText(int exponent) {
    return std::abs(exponent) <= 2 ? numberText(std::pow(10, exponent)) : "10" + superscript(exponent);
}

std::vector<Tick> logTicks(const Axis& axis, int most) {
    const Interval exponents = axis.positions();
    std::vector<double> multiples{1};
    if (exponents.width() * 3 <= most + 1)
        multiples = {1, 2, 5};
    else if (exponents.width() * 2 <= most + 1)
        multiples = {1, 3};
    const int stride = std::max(1, static_cast<int>(std::ceil(exponents.width() / most)));
    std::vector<Tick> ticks;
    for (int exponent = static_cast<int>(std::floor(exponents.low)); exponent <= exponents.high + 1e-9; ++exponent) {
        for (const double multiple : multiples) {
            const double value = multiple * std::pow(10, exponent);
            if (exponent % stride == 0 && value >= axis.range.low * (1 - 1e-9) && value <= axis.range.high * (1 + 1e-9))
                ticks.push_back({value, multiples.size() == 1 ? powerOfTenText(exponent) : numberText(value)});
        }
    }
    return ticks.size() >= 2 || exponents.width() > 1 ? ticks : evenTicks(axis, most);
}

/// 0, 1, 2, 5, 10, … as far as they keep apart, for counts.
std::vector<Tick> countTicks(const Axis& axis, int most) {
    const double spacing = axis.positions().width() / (most + 2);
    std::vector<Tick> ticks;
    double value = 0;
    while (value <= axis.range.high) {
        if (value >= axis.range.low &&
            (ticks.empty() || axis.position(value) - axis.position(ticks.back().value) >= spacing))
            ticks.push_back({value, numberText(value)});
        value = roundStepAbove(std::max(1.0, 1.5 * value));
    }
    return ticks;
}

std::vector<Tick> signedLogTicks(const Axis& axis, int most) {
    const double spacing = axis.positions().width() / (most + 1);
    const int stride = std::max(1, static_cast<int>(std::ceil(spacing / std::numbers::ln10)));
    const double size = std::max(std::abs(axis.range.low), std::abs(axis.range.high));
    std::vector<Tick> ticks{{0, "0"}};
    for (int exponent = static_cast<int>(std::floor(std::log10(size)));
         axis.position(std::pow(10, exponent)) >= spacing; exponent -= stride) {
        ticks.insert(ticks.begin(), {-std::pow(10, exponent), "−" + powerOfTenText(exponent)});
        ticks.push_back({std::pow(10, exponent), powerOfTenText(exponent)});
        // A few decades have room for a tick in the middle of each.
        if (const double middle = 3 * std::pow(10, exponent); spacing < 0.8)
            ticks.insert(ticks.end(), {{middle, numberText(middle)}, {-middle, numberText(-middle)}});
    }
    std::erase_if(ticks, [&axis](const Tick& tick) { return !axis.range.contains(tick.value); });
    std::ranges::sort(ticks, {}, &Tick::value);
    return ticks.size() >= 2 ? ticks : evenTicks(axis, most);
}

std::vector<Tick> roundTicks(const Axis& axis, int most) {
    if (const auto times = timeTicks(axis, most))
        return *times;
    if (axis.scale == Scale::Linear)
        return evenTicks(axis, most);
    if (axis.scale == Scale::Log)
        return logTicks(axis, most);
    return axis.wholeNumbers ? countTicks(axis, most) : signedLogTicks(axis, most);
}

/// Those of the plain part, and as many powers of ten beyond it as keep apart.
std::vector<Tick> squeezedTicks(const Axis& axis, int most) {
    Axis unsqueezed = axis;
    unsqueezed.plain = {};
    Axis plain = unsqueezed;
    plain.range = {std::max(axis.range.low, axis.plain.low), std::min(axis.range.high, axis.plain.high)};
    const double spacing = axis.positions().width() / (most + 1);
    std::vector<Tick> ticks =
        plain.range.empty() ? std::vector<Tick>() : ticksOf(plain, qRound(plain.positions().width() / spacing));
    const double furthest =
        std::max(std::abs(std::log10(axis.range.high)), std::abs(std::log10(std::max(axis.range.low, 1e-300))));
    for (int step = 0; step <= 600 && step <= 2 * furthest + 2; ++step) {
        // From 10⁰ outward, so that the nearer powers are preferred.
        const int exponent = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
        const double value = std::pow(10, exponent);
        if (!axis.range.contains(value) || axis.plain.contains(value))
            continue;
        const double place = axis.position(value);
        const auto isNear = [&](const Tick& tick) {
            return std::abs(axis.position(tick.value) - place) < 0.8 * spacing;
        };
        if (std::ranges::none_of(ticks, isNear))
            ticks.push_back({value, powerOfTenText(exponent)});
    }
    std::ranges::sort(ticks, {}, &Tick::value);
    // A zoom into the squeezed part may hold no two powers of ten that keep apart.
    return ticks.size() >= 2 ? ticks : ticksOf(unsqueezed, most);
}

double unsqueezedPosition(const Axis& axis, double value) {
    if (axis.scale == Scale::Log)
        return value <= 0 ? -infinity : std::log10(value);
    return axis.scale == Scale::SignedLog ? std::asinh(value / axis.unit) : value;
}

/// A distance d beyond the plain part becomes c·log(1 + d/c), which starts at slope 1. On a linear axis that is done
/// twice. `transform` is log1p, or expm1 for the inverse.
double bentBeyondPlain(const Axis& axis, double position, double (*transform)(double)) {
    if (axis.plain.empty())
        return position;
    const Interval plain{unsqueezedPosition(axis, axis.plain.low), unsqueezedPosition(axis, axis.plain.high)};
    if (plain.contains(position))
        return position;
    const double edge = plain.clamp(position);
    const double c = std::copysign(0.1 * plain.width(), position - edge);
    const double once = transform((position - edge) / c);
    return edge + c * (axis.scale == Scale::Linear ? transform(once) : once);
}

/// A squeezed logarithmic axis has a place for 0: that of this value.
constexpr double tiniest = 1e-40;

} // namespace

double Axis::position(double value) const {
    const bool holdsZero = scale == Scale::Log && !plain.empty() && value < tiniest * plain.low;
    return bentBeyondPlain(*this, unsqueezedPosition(*this, holdsZero ? tiniest * plain.low : value),
                           [](double d) { return std::log1p(d); });
}

double Axis::valueAt(double position) const {
    position = bentBeyondPlain(*this, position, [](double d) { return std::expm1(d); });
    if (scale == Scale::Log)
        return std::pow(10, position);
    return scale == Scale::SignedLog ? unit * std::sinh(position) : position;
}

Axis squeezedToHold(Axis axis, const std::vector<double>& values) {
    const Interval all = Interval::around(values);
    if (all.empty() || (axis.range.contains(all.low) && axis.range.contains(all.high)))
        return axis;
    axis.plain = axis.range;
    const double margin = 0.03 * axis.positions().width();
    if (all.high > axis.plain.high)
        axis.range.high = std::max(all.high, std::min(1e300, axis.valueAt(axis.position(all.high) + margin)));
    if (all.low < axis.plain.low)
        axis.range.low = axis.valueAt(axis.position(all.low) - margin);
    return axis;
}

std::vector<Tick> ticksOf(const Axis& axis, int most) {
    const double width = axis.positions().width();
    if (!(width > 0 && std::isfinite(width)))
        return {};
    if (!axis.plain.empty())
        return squeezedTicks(axis, std::max(most, 2));
    // One tick gives no scale, so steps are made finer until there are two, if the axis has that many.
    std::vector<Tick> ticks;
    for (int asked = std::max(most, 2); ticks.size() < 2 && asked <= std::max(most, 12); ++asked)
        ticks = roundTicks(axis, asked);
    return ticks;
}

Axis heldAxis(const Axis& held, Axis wanted) {
    if (held.label != wanted.label || wanted.hold == Hold::Never)
        return wanted;
    if (wanted.hold == Hold::Still)
        return held;
    if (held.scale == Scale::SignedLog) {
        wanted.scale = held.scale;
        wanted.unit = held.unit;
    }
    if (wanted.scale != Scale::Log || held.scale == Scale::Log)
        wanted.range.include(held.range);
    return wanted;
}

Interval padded(const Interval& range, double share) {
    if (range.empty())
        return {-1, 1};
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    double margin = share * range.width();
    if (range.width() <= 1e-13 * size)
        margin = size == 0 ? 1 : size / 2;
    return {range.low - margin, range.high + margin};
}

double roundStepAbove(double value) {
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * decade >= value * (1 - 1e-12))
            return multiple * decade;
    }
    return 10 * decade;
}

} // namespace fitlab
