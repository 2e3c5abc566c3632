#include "core/models/polynomial_features.h"

#include "core/numerics/linalg/vector_operations.h"
#include "core/numerics/solvers/ladder.h"
#include "core/support/formula_text.h"
#include "core/support/overloaded.h"

#include <array>
#include <map>
#include <numbers>

namespace fitlab {

namespace {

/// One factor of a polynomial term: z^degree, or P_degree(z), of one input.
struct Factor {
    int input = 0;
    int degree = 0;

    auto operator<=>(const Factor&) const = default;
};

/// A product of factors in ascending order of input. The empty product is the intercept.
using Term = std::vector<Factor>;

/// `groups` is TrainingInputs::labelGroups, with one for each input. A 0/1 input is its own square, and two from one
/// column are never both 1, so a term has at most one factor from each column of labels.
void appendTerms(std::vector<Term>& terms, Term& prefix, int firstInput, std::span<const int> groups, int degreeLeft) {
    if (degreeLeft == 0) {
        terms.push_back(prefix);
        return;
    }
    const int inputCount = static_cast<int>(groups.size());
    for (int input = firstInput; input < inputCount; ++input) {
        const bool isLabel = groups[input] != 0;
        if (isLabel && !prefix.empty() && groups[prefix.back().input] == groups[input])
            continue;
        const int lowest = input + 1 == inputCount ? degreeLeft : 1;
        for (int degree = isLabel ? 1 : degreeLeft; degree >= lowest; --degree) {
            prefix.push_back({input, degree});
            appendTerms(terms, prefix, input + 1, groups, degreeLeft - degree);
            prefix.pop_back();
        }
    }
}

/// The inputs of each column of labels.
std::map<int, std::vector<int>> inputsByGroup(std::span<const int> groups) {
    std::map<int, std::vector<int>> inputs;
    for (int input = 0; input < std::ssize(groups); ++input) {
        if (groups[input] != 0)
            inputs[groups[input]].push_back(input);
    }
    return inputs;
}

double termCountOf(int degree, std::span<const int> groups) {
    // The number of products of k labels, each from another column.
    std::vector<double> products(degree + 1);
    products[0] = 1;
    for (const auto& [group, inputs] : inputsByGroup(groups)) {
        for (int k = degree; k > 0; --k)
            products[k] += static_cast<double>(inputs.size()) * products[k - 1];
    }
    double count = 0;
    for (int k = 0; k <= degree && products[k] > 0; ++k)
        count += products[k] * polynomialTermCount(static_cast<int>(std::ranges::count(groups, 0)), degree - k);
    return count;
}

std::vector<Term> termsUpTo(int degree, std::span<const int> groups) {
    const double count = termCountOf(degree, groups);
    if (count - 1 > maxFeatures)
        requireFeatureCount(count - 1, Tr::tr("Lower model.degree, or use fewer inputs."));
    std::vector<Term> terms;
    terms.reserve(static_cast<std::size_t>(count));
    Term prefix;
    for (int total = 0; total <= degree; ++total)
        appendTerms(terms, prefix, 0, groups, total);
    return terms;
}

/// Columns z⁰ … z^degree, or P₀ … P_degree by (k + 1)·Pₖ₊₁ = (2k + 1)·z·Pₖ − k·Pₖ₋₁.
template <class Real>
MatrixOf<Real> familyOf(PolynomialFamily family, int degree, const Real* z, Index rows) {
    MatrixOf<Real> values(rows, degree + 1);
    values.col(0).fill(Real(1.0));
    for (int k = 0; k < degree; ++k) {
        const Real* last = &values(0, k);
        Real* next = &values(0, k + 1);
        if (family == PolynomialFamily::Powers || k == 0) {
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

class Polynomials : public InEveryArithmetic<Polynomials, Features> {
public:
    Polynomials(PolynomialFamily family, int degree, Scaling scaling, const TrainingInputs& inputs)
        : InEveryArithmetic(scaling, inputs), m_family(family),
          m_groups(inputs.labelGroups.begin(), inputs.labelGroups.end()) {
        m_groups.resize(inputs.x.cols());
        m_terms = termsUpTo(degree, m_groups);
        m_degree = degreeOf(size() - 1);
    }

    Index size() const final { return std::ssize(m_terms); }
    bool isBounded() const override { return false; }
    int degreeOf(Index feature) const final {
        int total = 0;
        for (const Factor& factor : m_terms[feature])
            total += factor.degree;
        return total;
    }

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        const MatrixOf<Real> z = scaled<Real>(x);
        if (z.cols() == 1)
            return familyOf(m_family, m_degree, z.data(), z.rows());
        std::vector<MatrixOf<Real>> families;
        families.reserve(z.cols());
        for (Index input = 0; input < z.cols(); ++input)
            families.push_back(familyOf(m_family, m_degree, &z(0, input), z.rows()));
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

    Matrix slopePart(const MatrixView& x, const Matrix& weights) const override {
        if (x.cols() != 2)
            return Features::slopePart(x, weights);
        // In the plane, Σ wᵢⱼ·uᵢ·vⱼ = Σ uᵢ·(Σ wᵢⱼ·vⱼ), which needs no column for each term.
        const Matrix z = scaled<double>(x);
        const Matrix u = familyOf(m_family, m_degree, z.col(0).data(), z.rows());
        const Matrix v = familyOf(m_family, m_degree, z.col(1).data(), z.rows());
        Matrix sums = Matrix::Zero(x.rows(), weights.cols());
        Matrix inner(x.rows(), m_degree + 1);
        for (Index k = 0; k < weights.cols(); ++k) {
            if (weights.col(k).tail(size() - 1).isZero(0))
                continue;
            inner.setZero();
            for (Index term = 1; term < size(); ++term) {
                std::array<int, 2> degrees{};
                for (const Factor& factor : m_terms[term])
                    degrees.at(factor.input) = factor.degree;
                addMultiple(&inner(0, degrees[0]), weights(term, k), &v(0, degrees[1]), x.rows());
            }
            for (int i = 0; i <= m_degree; ++i)
                sums.col(k) += u.col(i).cwiseProduct(inner.col(i));
        }
        return sums;
    }

    QString nameOf(Index feature, const QStringList& variables) const override {
        QStringList factors;
        for (const auto& [input, degree] : m_terms[feature]) {
            if (isLegendre())
                factors << "P" + subscript(degree) + "(" + variables[input] + ")";
            else if (degree > 1)
                factors << asFactor(variables[input]) + superscript(degree);
            else
                factors << (m_terms[feature].size() > 1 ? asFactor(variables[input]) : variables[input]);
        }
        return factors.join("·");
    }

    QString indexLabel() const override {
        if (scales().size() > 1)
            return Tr::tr("term");
        return isLegendre() ? Tr::tr("Legendre polynomial") : Tr::tr("power");
    }

    /// Chebyshev points, which are densest toward the ends, where a polynomial oscillates fastest.
    std::vector<double> landmarks(const Interval& span, int /*steps*/) const override {
        std::vector<double> x;
        for (int step = 1; step < 10 * m_degree; ++step)
            x.push_back(span.at((1 - std::cos(std::numbers::pi * step / (10 * m_degree))) / 2));
        return x;
    }

    FeatureSpec spec() const override {
        PolynomialSpec terms{isLegendre(), m_degree, {}};
        for (const auto& [group, inputs] : inputsByGroup(m_groups))
            terms.labelInputs.push_back(inputs);
        return terms;
    }

    /// Legendre polynomials over the data's own range lose the fewest digits.
    std::shared_ptr<const Features> wellConditionedOn(const MatrixView& x) const override {
        return std::make_shared<Polynomials>(PolynomialFamily::Legendre, m_degree, Scaling::Range,
                                             TrainingInputs{x, {}, m_groups});
    }

    std::shared_ptr<const Features> inDataUnits() const override {
        const Matrix noRows(0, scales().size());
        return std::make_shared<Polynomials>(PolynomialFamily::Powers, m_degree, Scaling::None,
                                             TrainingInputs{noRows, {}, m_groups});
    }

    Matrix rewritten(const PreciseWeights& weights, const Features& other) const override {
        const auto& to = dynamic_cast<const Polynomials&>(other);
        prepareBigFloat();
        return std::visit(
            Overloaded{[&](const Matrix& values) { return rounded(changeBasis(widened<DoubleDouble>(values), to)); },
                       [&](const auto& values) { return rounded(changeBasis(values, to)); }},
            weights.values);
    }

private:
    bool isLegendre() const { return m_family == PolynomialFamily::Legendre; }

    /// Column k holds the k-th polynomial of one input, written in that input's polynomials in `to`.
    /// The two scaled inputs are related by u = slope·t + offset, so running our own recurrence needs only
    /// multiplication by t, which in Legendre terms is t·Pⱼ = ((j + 1)·Pⱼ₊₁ + j·Pⱼ₋₁) / (2j + 1).
    template <class Real>
    MatrixOf<Real> familyIn(const Polynomials& to, Index input) const {
        const InputScale& source = scales()[input];
        const InputScale& target = to.scales()[input];
        Real slope = 0.0;
        Real offset = 0.0;
        if (source.unit != 0) {
            slope = Real(target.unit) / source.unit;
            offset = (Real(target.origin) - source.origin + target.shift - source.shift) / source.unit;
        }
        const int degree = m_degree;
        MatrixOf<Real> family = MatrixOf<Real>::Constant(degree + 1, degree + 1, Real(0.0));
        family(0, 0) = 1.0;
        for (int k = 0; k < degree; ++k) {
            for (int j = 0; j <= k; ++j) {
                family(j, k + 1) += offset * family(j, k);
                const Real raised = slope * family(j, k);
                const Real down = to.isLegendre() ? Real(raised * (1.0 * j) / (2.0 * j + 1)) : Real(0.0);
                family(j + 1, k + 1) += raised - down;
                if (j > 0)
                    family(j - 1, k + 1) += down;
            }
            if (isLegendre() && k > 0) {
                for (int j = 0; j <= k + 1; ++j)
                    family(j, k + 1) = (family(j, k + 1) * (2.0 * k + 1) - family(j, k - 1) * (1.0 * k)) / (k + 1.0);
            }
        }
        return family;
    }

    /// The weights in `to` of the polynomials that have these weights, a column each. Both have the same terms.
    template <class Real>
    MatrixOf<Real> changeBasis(const MatrixOf<Real>& weights, const Polynomials& to) const {
        std::map<Term, Index> rowOf;
        for (Index row = 0; row < to.size(); ++row)
            rowOf.emplace(to.m_terms[row], row);
        std::vector<MatrixOf<Real>> families;
        families.reserve(scales().size());
        for (Index input = 0; input < std::ssize(scales()); ++input)
            families.push_back(familyIn<Real>(to, input));

        MatrixOf<Real> result = MatrixOf<Real>::Constant(weights.rows(), weights.cols(), Real(0.0));
        Term lower;
        // Multiplies out the factors of term `row`, from the one at `place` on.
        const auto expand = [&](const auto& self, Index row, std::size_t place, const Real& share) -> void {
            const Term& term = m_terms[row];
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
        for (Index row = 0; row < size(); ++row)
            expand(expand, row, 0, Real(1.0));
        return result;
    }

    PolynomialFamily m_family;
    /// That of the highest term, which labels alone may keep below the model's.
    int m_degree = 0;
    std::vector<int> m_groups;
    std::vector<Term> m_terms;
};

/// As far as the data can tell degrees apart, and no further than a few hundred terms.
Interval usefulDegrees(const Model&, const DataShape& data) {
    const auto wanted = static_cast<int>(std::clamp<Index>(data.rows - 1, 4, data.hasClasses ? 9 : 15));
    const double maxTerms = std::clamp(2.0 * static_cast<double>(data.rows), 30.0, 300.0);
    int degree = 1;
    while (degree < wanted && polynomialTermCount(static_cast<int>(data.inputs), degree + 1) <= maxTerms)
        ++degree;
    return {0, 1.0 * degree};
}

} // namespace

std::shared_ptr<const Features> polynomialFeatures(PolynomialFamily family, const Model& model,
                                                   const TrainingInputs& inputs) {
    return std::make_shared<Polynomials>(family, model.degree, model.scaling, inputs);
}

Hyperparameter degreeHyperparameter(int highest, const QString& beyondLimits) {
    return {.id = "degree",
            .key = "model.degree",
            .setting = &Model::degree,
            .name = Tr::tr("degree"),
            .phrase = Tr::tr("degree %1"),
            .absence = Tr::tr("This basis has no degree."),
            .limits = {0, 1.0 * highest},
            .usefulRange = usefulDegrees,
            .beyondLimits = beyondLimits};
}

// Each partial product is itself a binomial coefficient, so none is much larger than the result.
double polynomialTermCount(int dimensions, int degree) {
    double count = 1;
    for (int k = 1; k <= std::min(dimensions, degree); ++k)
        count = count * (std::max(dimensions, degree) + k) / k;
    return count;
}

} // namespace fitlab
