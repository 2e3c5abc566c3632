#pragma once

namespace fitlab {

/// z = (x − origin − shift) / unit. The origin is one of the data's own values, so that subtracting it loses nothing
/// even when x is a timestamp. A unit of 0 marks a constant input, which becomes 0.
struct InputScale {
    double origin = 0;
    double shift = 0;
    double unit = 1;

    template <class Real = double>
    Real scaled(double x) const {
        return unit == 0 ? Real(0.0) : Real((Real(x) - origin - shift) / unit);
    }
    double unscaled(double z) const { return origin + (shift + z * unit); }
    bool isIdentity() const { return unit == 1 && origin + shift == 0; }
};

} // namespace fitlab
