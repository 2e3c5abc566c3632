#pragma once

#include "core/numerics/linalg/arithmetic.h"
#include "core/numerics/linalg/interpolated_design.h"

#include <optional>
#include <type_traits>

namespace fitlab {

/// Features of one model, not counting the intercept.
inline constexpr int maxFeatures = 2000;

/// x ↦ φ(x), with the intercept first: all that a solver needs to know of a basis.
class FeatureMap {
public:
    virtual ~FeatureMap() = default;

    virtual Index size() const = 0;
    /// A row of features for each row of x.
    template <class Real = double>
    MatrixOf<Real> design(const MatrixView& x) const {
        return x.rows() == 0 ? MatrixOf<Real>(0, size()) : designIn(x, std::type_identity<Real>());
    }
    /// design(x) · weights without the intercept, whose weights may be infinite.
    virtual Matrix slopePart(const MatrixView& x, const Matrix& weights) const {
        return design(x).rightCols(size() - 1) * weights.bottomRows(size() - 1);
    }

    /// Whether every feature stays between −1 and 1, like the intercept. Such features can be alike to any number of
    /// digits, so a cutoff decides their rank. The others are taken to have full rank in exact arithmetic.
    virtual bool isBounded() const = 0;
    /// The share of a feature's length that is only rounding, where that is more than the arithmetic's own.
    virtual double relativeRoundoff() const { return 0; }
    /// What the penalty on the highest power charges for a feature. It does not fall from one feature to the next.
    virtual int degreeOf(Index /*feature*/) const { return 0; }
    /// The design at these inputs as a product of low rank, where that is exact to double precision and pays.
    virtual std::optional<InterpolatedDesign> interpolatedOver(const MatrixView& /*x*/) const { return std::nullopt; }

private:
    virtual Matrix designIn(const MatrixView& x, std::type_identity<double>) const = 0;
    virtual MatrixOf<DoubleDouble> designIn(const MatrixView& x, std::type_identity<DoubleDouble>) const = 0;
    virtual MatrixOf<BigFloat> designIn(const MatrixView& x, std::type_identity<BigFloat>) const = 0;
};

/// Lets `Derived` write its design once, as `template <class Real> MatrixOf<Real> valuesAt(const MatrixView& x) const`.
template <class Derived, class Base>
class InEveryArithmetic : public Base { // NOLINT(bugprone-crtp-constructor-accessibility): it inherits its constructors
public:
    using Base::Base;

private:
    template <class Real>
    MatrixOf<Real> derivedAt(const MatrixView& x) const {
        return static_cast<const Derived&>(*this).template valuesAt<Real>(x);
    }
    Matrix designIn(const MatrixView& x, std::type_identity<double>) const final { return derivedAt<double>(x); }
    MatrixOf<DoubleDouble> designIn(const MatrixView& x, std::type_identity<DoubleDouble>) const final {
        return derivedAt<DoubleDouble>(x);
    }
    MatrixOf<BigFloat> designIn(const MatrixView& x, std::type_identity<BigFloat>) const final {
        return derivedAt<BigFloat>(x);
    }
};

} // namespace fitlab
