#include "tests/core/reference_fit.h"

#include "core/models/bases/polynomial.h"
#include "core/models/bases/rbf.h"

#include <QScopeGuard>
#include <mpreal.h>

#include <algorithm>

namespace fitlab::test {
namespace {

using Exact = mpfr::mpreal;
using ExactRow = std::vector<Exact>;

class ExactFeatures {
public:
    ExactFeatures(const Model& model, const Matrix& x) : m_model(model) {
        for (Index input = 0; input < x.cols(); ++input)
            learnScaling(x.col(input));
        if (model.basis == rbfBasis())
            placeCentres(x);
    }

    ExactRow at(const Vector& x) const {
        const ExactRow z = scaled(x);
        ExactRow features{1};
        for (const ExactRow& centre : m_centres) {
            Exact distance = 0;
            for (std::size_t input = 0; input < z.size(); ++input)
                distance += sqr(z[input] - centre[input]);
            features.push_back(exp(-m_model.gamma * distance));
        }
        if (m_model.basis == rbfBasis())
            return features;
        std::vector<ExactRow> families(z.size());
        std::ranges::transform(z, families.begin(), [this](const Exact& value) { return family(value); });
        for (int total = 1; total <= m_model.degree; ++total)
            appendProducts(features, families, 1, total);
        return features;
    }

private:
    void learnScaling(const Vector& x) {
        Exact middle = 0;
        Exact unit = 1;
        if (m_model.scaling == Scaling::Range) {
            middle = (Exact(x.maxCoeff()) + x.minCoeff()) / 2;
            unit = x.maxCoeff() - middle;
        } else if (m_model.scaling == Scaling::Standard) {
            for (const double value : x)
                middle += value;
            middle /= static_cast<double>(x.size());
            Exact squares = 0;
            for (const double value : x)
                squares += sqr(value - middle);
            unit = sqrt(squares / static_cast<double>(x.size()));
        }
        m_middles.push_back(middle);
        m_units.push_back(unit);
    }

    /// A grid is for one input only.
    void placeCentres(const Matrix& x) {
        for (Index row = 0; m_model.centres == Centres::Data && row < x.rows(); ++row) {
            if (const ExactRow z = scaled(x.row(row)); std::ranges::count(m_centres, z) == 0)
                m_centres.push_back(z);
        }
        for (int step = 0; m_model.centres == Centres::Grid && step < m_model.centreCount; ++step) {
            const Exact place = x.minCoeff() + (Exact(x.maxCoeff()) - x.minCoeff()) * step / (m_model.centreCount - 1);
            m_centres.emplace_back(1, (place - m_middles[0]) / m_units[0]);
        }
        for (const auto& centre : m_model.centres == Centres::Manual ? m_model.manualCentres : PointList())
            m_centres.push_back(scaled(toVector(centre)));
    }

    ExactRow scaled(const Vector& x) const {
        ExactRow z(x.size());
        for (Index input = 0; input < x.size(); ++input)
            z[input] = m_units[input] == 0 ? Exact(0) : (x(input) - m_middles[input]) / m_units[input];
        return z;
    }

    ExactRow family(const Exact& z) const {
        ExactRow values{1, z};
        for (int k = 1; k < m_model.degree; ++k)
            values.push_back(m_model.basis == polynomialBasis()
                                 ? z * values[k]
                                 : ((2 * k + 1) * z * values[k] - k * values[k - 1]) / (k + 1));
        return values;
    }

    static void appendProducts(ExactRow& features, std::span<const ExactRow> families, const Exact& factor, int total) {
        if (families.size() == 1) {
            features.push_back(factor * families[0][total]);
            return;
        }
        for (int degree = total; degree >= 0; --degree)
            appendProducts(features, families.subspan(1), factor * families[0][degree], total - degree);
    }

    Model m_model;
    ExactRow m_middles;
    ExactRow m_units;
    std::vector<ExactRow> m_centres;
};

/// Gauss–Jordan elimination of a positive definite system whose last column is the right-hand side.
ExactRow solvedExactly(std::vector<ExactRow> system) {
    const std::size_t size = system.size();
    for (std::size_t k = 0; k < size; ++k) {
        for (std::size_t row = 0; row < size; ++row) {
            const Exact factor = system[row][k] / system[k][k];
            for (std::size_t column = k; column <= size && row != k; ++column)
                system[row][column] -= factor * system[k][column];
        }
    }
    ExactRow solution(size);
    for (std::size_t k = 0; k < size; ++k)
        solution[k] = system[k][size] / system[k][k];
    return solution;
}

} // namespace

ReferenceFit referenceFit(const Model& model, const Sample& train, const Matrix& at) {
    const auto restore = qScopeGuard([before = Exact::get_default_prec()] { Exact::set_default_prec(before); });
    Exact::set_default_prec(1600);
    const ExactFeatures features(model, train.x);
    const auto size = std::ssize(features.at(train.x.row(0)));
    std::vector<ExactRow> system(size, ExactRow(size + 1, Exact(0)));
    for (Index row = 0; row < train.size(); ++row) {
        ExactRow values = features.at(train.x.row(row));
        values.emplace_back(train.y(row));
        for (Index i = 0; i < size; ++i) {
            for (Index j = 0; j <= size; ++j)
                system[i][j] += values[i] * values[j];
        }
    }
    for (Index k = 1; k < size; ++k)
        system[k][k] += std::max(model.strength(), 1e-200);
    const ExactRow weights = solvedExactly(std::move(system));

    ReferenceFit fit{Vector(size), Vector(at.rows())};
    for (Index k = 0; k < size; ++k)
        fit.weights(k) = weights[k].toDouble();
    for (Index row = 0; row < at.rows(); ++row) {
        const ExactRow values = features.at(at.row(row));
        Exact sum = 0;
        for (Index k = 0; k < size; ++k)
            sum += values[k] * weights[k];
        fit.predictions(row) = sum.toDouble();
    }
    return fit;
}

Vector residualsAfter(const Matrix& design, const Vector& y) {
    std::vector<Vector> basis;
    const auto leftOf = [&basis](Vector values) {
        for (int pass = 0; pass < 2; ++pass) {
            for (const Vector& direction : basis)
                values -= direction.dot(values) * direction;
        }
        return values;
    };
    for (Index column = 0; column < design.cols(); ++column) {
        if (const Vector left = leftOf(design.col(column)); left.norm() > 1e-11 * design.col(column).norm())
            basis.emplace_back(left / left.norm());
    }
    return leftOf(y);
}

} // namespace fitlab::test
