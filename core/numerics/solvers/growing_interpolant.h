#pragma once

#include "core/numerics/linalg/arithmetic.h"
#include "core/numerics/linalg/feature_map.h"
#include "core/support/monitor.h"

#include <functional>

namespace fitlab {

/// The fits with the smallest weights that pass through n points, as features are added one at a time beyond the first
/// n. It works in BigFloat arithmetic, for features so huge that each fit would need that, and would be slow on its
/// own.
///
/// A fit is ŷ(x) = s(x)·y. With Φ the design so far and M = (ΦΦᵀ)⁻¹, in which the intercept is free, a further feature
/// with the values a at the points gives u = Ma and v = u / (1 + a·u). Then M becomes M − u·vᵀ, and s(x) becomes
/// s(x) + (φ(x) − s(x)·a)·v. This is Greville's recurrence.
class GrowingInterpolant {
public:
    /// Nothing where the first n features do not determine one fit, or where too many digits would cancel.
    static std::optional<GrowingInterpolant> of(const FeatureMap& features, const MatrixView& x, Monitor& monitor);

    /// Calls `use` with each feature after the first n, and with s(x) once it has been added: a column for each x.
    void along(const FeatureMap& features, const MatrixView& x, Monitor& monitor,
               const std::function<void(Index feature, const Matrix& shares)>& use) const;

private:
    /// A row for each point, and the inverse of its first n columns, transposed.
    MatrixOf<BigFloat> m_design;
    MatrixOf<BigFloat> m_inverse;
    /// v for each further feature.
    MatrixOf<BigFloat> m_steps;
};

} // namespace fitlab
