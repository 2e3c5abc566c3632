#pragma once

#include "core/numerics/arithmetic.h"
#include "core/numerics/feature_map.h"

#include <map>

namespace fitlab {

/// Column k holds the k-th polynomial of one input in `from`, written in that input's polynomials in `to`.
/// The two scaled inputs are related by u = slope·t + offset, so running the recurrence of `from` needs only
/// multiplication by t, which in Legendre terms is t·Pⱼ = ((j + 1)·Pⱼ₊₁ + j·Pⱼ₋₁) / (2j + 1).
template <class Real>
MatrixOf<Real> familyIn(const FeatureMap& from, const FeatureMap& to, Index input) {
    const InputScale& source = from.scales()[input];
    const InputScale& target = to.scales()[input];
    Real slope = 0.0;
    Real offset = 0.0;
    if (source.unit != 0) {
        slope = Real(target.unit) / source.unit;
        offset = (Real(target.origin) - source.origin + target.shift - source.shift) / source.unit;
    }
    const int degree = from.degree();
    MatrixOf<Real> family = MatrixOf<Real>::Constant(degree + 1, degree + 1, Real(0.0));
    family(0, 0) = 1.0;
    for (int k = 0; k < degree; ++k) {
        for (int j = 0; j <= k; ++j) {
            family(j, k + 1) += offset * family(j, k);
            const Real raised = slope * family(j, k);
            const Real down = to.basis() == Basis::Legendre ? Real(raised * (1.0 * j) / (2.0 * j + 1)) : Real(0.0);
            family(j + 1, k + 1) += raised - down;
            if (j > 0)
                family(j - 1, k + 1) += down;
        }
        if (from.basis() == Basis::Legendre && k > 0) {
            for (int j = 0; j <= k + 1; ++j)
                family(j, k + 1) = (family(j, k + 1) * (2.0 * k + 1) - family(j, k - 1) * (1.0 * k)) / (k + 1.0);
        }
    }
    return family;
}

/// The weights in `to` of the polynomials that have these weights, a column each, in `from`. Both have the same terms.
template <class Real>
MatrixOf<Real> changeBasis(const MatrixOf<Real>& weights, const FeatureMap& from, const FeatureMap& to) {
    std::map<Term, Index> rowOf;
    for (Index row = 0; row < to.size(); ++row)
        rowOf.emplace(to.terms()[row], row);
    std::vector<MatrixOf<Real>> families;
    families.reserve(from.scales().size());
    for (Index input = 0; input < std::ssize(from.scales()); ++input)
        families.push_back(familyIn<Real>(from, to, input));

    MatrixOf<Real> result = MatrixOf<Real>::Constant(weights.rows(), weights.cols(), Real(0.0));
    Term lower;
    // Multiplies out the factors of term `row`, from the one at `place` on.
    const auto expand = [&](const auto& self, Index row, std::size_t place, const Real& share) -> void {
        const Term& term = from.terms()[row];
        if (place == term.size()) {
            result.row(rowOf.at(lower)) += share * weights.row(row);
            return;
        }
        const auto [input, degree] = term[place];
        self(self, row, place + 1, share * families[input](0, degree));
        for (int j = 1; j <= degree; ++j) {
            lower.push_back({input, j});
            self(self, row, place + 1, share * families[input](j, degree));
            lower.pop_back();
        }
    };
    for (Index row = 0; row < from.size(); ++row)
        expand(expand, row, 0, Real(1.0));
    return result;
}

} // namespace fitlab
