#pragma once

#include "core/numerics/linalg/matrix.h"

#include <QStringList>

#include <variant>

namespace fitlab {

struct PolynomialSpec {
    bool isLegendre = false;
    int degree = 0;
    /// The neighbouring 0/1 inputs of each column of labels. A term has at most one factor from each.
    std::vector<std::vector<int>> labelInputs;
};

struct RbfSpec {
    Matrix centres;
    double gamma = 0;
};

struct SigmoidSpec {
    Matrix centres;
    double gamma = 0;
};

struct FourierSpec {
    double period = 0;
    int harmonics = 0;
};

struct SplineSpec {
    /// With each end of the range degree + 1 times.
    std::vector<double> knots;
    int degree = 0;
    bool isNatural = false;
};

struct FormulaSpec {
    /// See Formula::spelledOut.
    QStringList formulas;
};

/// The features of one fit as plain data, from which another program can compute them. Centres are in scaled units.
using FeatureSpec = std::variant<PolynomialSpec, RbfSpec, SigmoidSpec, FourierSpec, SplineSpec, FormulaSpec>;

} // namespace fitlab
