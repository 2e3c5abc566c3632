#include "core/numerics/feature_map.h"

#include "core/numerics/arithmetic.h"
#include "core/numerics/distinct_rows.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <array>

namespace fitlab {
namespace {

Interval rangeOfInput(const TrainingInputs& inputs, Index input) {
    return inputs.ranges.empty() ? Interval::around(inputs.x.col(input)) : inputs.ranges[input];
}

InputScale learnScale(Scaling scaling, const TrainingInputs& inputs, Index input) {
    if (scaling == Scaling::None)
        return {};
    if (scaling == Scaling::Range) {
        const Interval range = rangeOfInput(inputs, input);
        return {.origin = range.low, .shift = range.width() / 2, .unit = range.width() / 2};
    }
    // Measured from one of its own values, a constant input has a deviation of exactly 0.
    const double origin = inputs.x(0, input);
    const Eigen::ArrayXd offsets = inputs.x.col(input).array() - origin;
    const double mean = offsets.mean();
    // Dividing by a power of two changes no digit, and keeps the squares of tiny inputs from vanishing.
    const double largest = offsets.abs().maxCoeff();
    const double size = largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
    return {.origin = origin, .shift = mean, .unit = size * std::sqrt(((offsets - mean) / size).square().mean())};
}

void requireFeatureCount(double count, const QString& remedy) {
    if (count > maxFeatures)
        throw InputError(Tr::tr("This model has %1 features, and the limit is %2. %3")
                             .arg(numberText(count, 7), numberText(maxFeatures), remedy));
}

void appendTerms(std::vector<Term>& terms, Term& prefix, int firstInput, int inputCount, int degreeLeft) {
    if (degreeLeft == 0) {
        terms.push_back(prefix);
        return;
    }
    for (int input = firstInput; input < inputCount; ++input) {
        const int lowest = input + 1 == inputCount ? degreeLeft : 1;
        for (int degree = degreeLeft; degree >= lowest; --degree) {
            prefix.push_back({input, degree});
            appendTerms(terms, prefix, input + 1, inputCount, degreeLeft - degree);
            prefix.pop_back();
        }
    }
}

std::vector<Term> termsUpTo(int degree, int inputCount) {
    const double count = polynomialTermCount(inputCount, degree);
    if (count - 1 > maxFeatures)
        requireFeatureCount(count - 1, Tr::tr("Lower model.degree, or use fewer inputs."));
    std::vector<Term> terms;
    terms.reserve(static_cast<std::size_t>(count));
    Term prefix;
    for (int total = 0; total <= degree; ++total)
        appendTerms(terms, prefix, 0, inputCount, total);
    return terms;
}

template <class Real>
MatrixOf<Real> scaledRows(const std::vector<InputScale>& scales, const MatrixView& x) {
    MatrixOf<Real> z(x.rows(), x.cols());
    for (Index input = 0; input < x.cols(); ++input) {
        for (Index row = 0; row < x.rows(); ++row)
            z(row, input) = scales[input].scaled<Real>(x(row, input));
    }
    return z;
}

Matrix centresAtData(const MatrixView& x) {
    const auto rows = distinctRows(x, maxFeatures);
    if (!rows)
        throw InputError(Tr::tr("A centre at each of these %1 points passes the limit of %2 features. "
                                "Set model.centres to grid, or use fewer points.")
                             .arg(numberText(static_cast<double>(x.rows()), 7), numberText(maxFeatures)));
    return x(rows->first, Eigen::all);
}

Matrix centresOnGrid(int perInput, const std::vector<InputScale>& scales, const TrainingInputs& inputs) {
    const double count = std::pow(perInput, inputs.x.cols());
    requireFeatureCount(count, Tr::tr("Lower model.centre_count, which counts along each input."));
    Matrix centres(static_cast<Index>(count), inputs.x.cols());
    Index period = 1;
    for (Index input = 0; input < centres.cols(); ++input, period *= perInput) {
        const Interval range = rangeOfInput(inputs, input);
        const Interval scaled{scales[input].scaled(range.low), scales[input].scaled(range.high)};
        for (Index row = 0; row < centres.rows(); ++row) {
            const auto step = static_cast<double>(row / period % perInput);
            centres(row, input) = scaled.at(perInput == 1 ? 0.5 : step / (perInput - 1));
        }
    }
    return centres;
}

Matrix centresAsPlaced(const PointList& points, Index inputCount) {
    requireFeatureCount(static_cast<double>(points.size()), Tr::tr("Remove some of model.manual_centres."));
    Matrix centres(points.size(), inputCount);
    for (Index row = 0; row < centres.rows(); ++row) {
        if (std::ssize(points[row]) != inputCount)
            throw InputError(Tr::tr("model.manual_centres: centre %1 has %2 coordinates, but the data has %3 inputs.")
                                 .arg(row + 1)
                                 .arg(points[row].size())
                                 .arg(inputCount));
        centres.row(row) = toVector(points[row]);
    }
    return centres;
}

/// Columns z⁰ … z^degree, or P₀ … P_degree by (k + 1)·Pₖ₊₁ = (2k + 1)·z·Pₖ − k·Pₖ₋₁.
template <class Real>
MatrixOf<Real> familyOf(Basis basis, int degree, const Real* z, Index rows) {
    MatrixOf<Real> values(rows, degree + 1);
    values.col(0).fill(Real(1.0));
    for (int k = 0; k < degree; ++k) {
        const Real* last = &values(0, k);
        Real* next = &values(0, k + 1);
        if (basis == Basis::Polynomial || k == 0) {
            for (Index i = 0; i < rows; ++i)
                next[i] = z[i] * last[i];
        } else {
            const Real* before = &values(0, k - 1);
            const Real share = Real(1.0 * k) / (k + 1.0);
            for (Index i = 0; i < rows; ++i) {
                const Real product = z[i] * last[i];
                next[i] = product + share * (product - before[i]);
            }
        }
    }
    return values;
}

} // namespace

// Each partial product is itself a binomial coefficient, so none is much larger than the result.
double polynomialTermCount(int dimensions, int degree) {
    double count = 1;
    for (int k = 1; k <= std::min(dimensions, degree); ++k)
        count = count * (std::max(dimensions, degree) + k) / k;
    return count;
}

int totalDegree(const Term& term) {
    int total = 0;
    for (const Factor& factor : term)
        total += factor.degree;
    return total;
}

FeatureMap::FeatureMap(const Model& model, const TrainingInputs& inputs)
    : m_basis(model.basis), m_degree(model.degree), m_gamma(model.gamma) {
    for (Index input = 0; input < inputs.x.cols(); ++input)
        m_scales.push_back(learnScale(model.scaling, inputs, input));
    if (m_basis != Basis::Rbf)
        m_terms = termsUpTo(m_degree, static_cast<int>(inputs.x.cols()));
    else if (model.centres == Centres::Grid)
        m_centres = centresOnGrid(model.centreCount, m_scales, inputs);
    else if (model.centres == Centres::Data)
        m_centres = scaledRows<double>(m_scales, centresAtData(inputs.x));
    else
        m_centres = scaledRows<double>(m_scales, centresAsPlaced(model.manualCentres, inputs.x.cols()));
}

FeatureMap FeatureMap::inDataUnits() const {
    FeatureMap plain = *this;
    plain.m_basis = Basis::Polynomial;
    plain.m_scales.assign(m_scales.size(), InputScale{});
    return plain;
}

template <class Real>
MatrixOf<Real> FeatureMap::design(const MatrixView& x) const {
    if (x.rows() == 0)
        return MatrixOf<Real>(0, size());
    const MatrixOf<Real> z = scaledRows<Real>(m_scales, x);
    return m_basis == Basis::Rbf ? bumps(z) : polynomials(z);
}

Matrix FeatureMap::slopePart(const MatrixView& x, const Matrix& weights) const {
    if (m_basis == Basis::Rbf || x.cols() != 2)
        return design(x).rightCols(size() - 1) * weights.bottomRows(size() - 1);
    // In the plane, Σ wᵢⱼ·uᵢ·vⱼ = Σ uᵢ·(Σ wᵢⱼ·vⱼ), which needs no column for each term.
    const Matrix z = scaledRows<double>(m_scales, x);
    const Matrix u = familyOf(m_basis, m_degree, z.col(0).data(), z.rows());
    const Matrix v = familyOf(m_basis, m_degree, z.col(1).data(), z.rows());
    Matrix sums = Matrix::Zero(x.rows(), weights.cols());
    for (Index k = 0; k < weights.cols(); ++k) {
        Matrix byDegrees = Matrix::Zero(m_degree + 1, m_degree + 1);
        for (Index term = 1; term < size(); ++term) {
            std::array<int, 2> degrees{};
            for (const Factor& factor : m_terms[term])
                degrees.at(factor.input) = factor.degree;
            byDegrees(degrees[1], degrees[0]) = weights(term, k);
        }
        for (int i = 0; i <= m_degree && !byDegrees.isZero(0); ++i)
            sums.col(k) +=
                u.col(i).cwiseProduct(v.leftCols(m_degree + 1 - i) * byDegrees.col(i).head(m_degree + 1 - i));
    }
    return sums;
}

template <class Real>
MatrixOf<Real> FeatureMap::polynomials(const MatrixOf<Real>& z) const {
    if (z.cols() == 1)
        return familyOf(m_basis, m_degree, z.data(), z.rows());
    std::vector<MatrixOf<Real>> families;
    families.reserve(z.cols());
    for (Index input = 0; input < z.cols(); ++input)
        families.push_back(familyOf(m_basis, m_degree, &z(0, input), z.rows()));
    const auto valuesOf = [&families](const Factor& factor) { return families[factor.input].col(factor.degree); };
    MatrixOf<Real> features(z.rows(), size());
    features.col(0).fill(Real(1.0));
    for (Index column = 1; column < size(); ++column) {
        features.col(column) = valuesOf(m_terms[column].front());
        for (const Factor& factor : std::span(m_terms[column]).subspan(1))
            features.col(column).array() *= valuesOf(factor).array();
    }
    return features;
}

template <class Real>
MatrixOf<Real> FeatureMap::bumps(const MatrixOf<Real>& z) const {
    MatrixOf<Real> features(z.rows(), size());
    features.col(0).fill(Real(1.0));
    Eigen::Array<Real, Eigen::Dynamic, 1> exponent(z.rows());
    for (Index centre = 0; centre < m_centres.rows(); ++centre) {
        exponent.fill(Real(0.0));
        for (Index input = 0; input < z.cols(); ++input)
            exponent += (z.col(input).array() - Real(m_centres(centre, input))).square();
        exponent *= Real(m_gamma);
        auto column = features.col(centre + 1);
        if constexpr (std::is_same_v<Real, double>)
            column = (-exponent.min(vanishingExponent)).exp();
        for (Index row = 0; row < z.rows(); ++row) {
            if (!(exponent(row) < vanishingExponent))
                column(row) = 0.0;
            else if constexpr (!std::is_same_v<Real, double>)
                column(row) = exp(-exponent(row));
        }
    }
    return features;
}

template MatrixOf<double> FeatureMap::design(const MatrixView&) const;
template MatrixOf<DoubleDouble> FeatureMap::design(const MatrixView&) const;
template MatrixOf<Wide> FeatureMap::design(const MatrixView&) const;

} // namespace fitlab
