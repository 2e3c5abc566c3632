#pragma once

#include "core/numerics/matrix.h"
#include "core/models/model.h"
#include "core/support/interval.h"

#include <span>

namespace fitlab {

/// Bumps are exactly 0 below e⁻²³⁰ ≈ 10⁻¹⁰⁰, which keeps their products clear of slow subnormal numbers.
inline constexpr double vanishingExponent = 230;

/// The inputs that one fit trains on, a row an example. Whatever is learned from data is learned from these alone.
struct TrainingInputs {
    MatrixView x;
    /// The scene's own range, for each input. Without it the range is learned.
    std::span<const Interval> ranges;
};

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
};

/// One factor of a polynomial term: z^degree, or P_degree(z), of one input.
struct Factor {
    int input = 0;
    int degree = 0;

    auto operator<=>(const Factor&) const = default;
};

/// A product of factors in ascending order of input. The empty product is the intercept.
using Term = std::vector<Factor>;

int totalDegree(const Term& term);

/// x ↦ φ(x), with the intercept first.
class FeatureMap {
public:
    /// Throws InputError when the model has too many features, or centres that do not match the inputs.
    FeatureMap(const Model& model, const TrainingInputs& inputs);

    /// The same terms as plain powers of the unscaled inputs.
    FeatureMap inDataUnits() const;

    Basis basis() const { return m_basis; }
    Index size() const { return m_basis == Basis::Rbf ? m_centres.rows() + 1 : std::ssize(m_terms); }
    int degree() const { return m_degree; }
    double gamma() const { return m_gamma; }
    const std::vector<InputScale>& scales() const { return m_scales; }
    /// Polynomial terms, by ascending total degree.
    const std::vector<Term>& terms() const { return m_terms; }
    /// RBF centres in scaled units, a row each.
    const Matrix& centres() const { return m_centres; }
    /// The standard deviation of an RBF bump along one input, in the data's units.
    double bumpWidth(Index input) const { return m_scales[input].unit / std::sqrt(2 * m_gamma); }

    /// A row of features for each row of x.
    template <class Real = double>
    MatrixOf<Real> design(const MatrixView& x) const;
    /// design(x) · weights without the intercept, whose weights may be infinite.
    Matrix slopePart(const MatrixView& x, const Matrix& weights) const;

private:
    template <class Real>
    MatrixOf<Real> polynomials(const MatrixOf<Real>& z) const;
    template <class Real>
    MatrixOf<Real> bumps(const MatrixOf<Real>& z) const;

    Basis m_basis;
    int m_degree;
    double m_gamma;
    std::vector<InputScale> m_scales;
    std::vector<Term> m_terms;
    Matrix m_centres;
};

/// C(D + d, d): the terms of total degree up to d in D inputs, the intercept included.
double polynomialTermCount(int dimensions, int degree);

} // namespace fitlab
