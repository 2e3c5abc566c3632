#pragma once

#include <vector>

namespace fitlab {

enum class Basis { Polynomial, Legendre, Rbf };
enum class Centres { Data, Grid, Manual };
enum class Scaling { Range, Standard, None };
enum class Loss { Squared, Absolute, WorstCase };
enum class Penalty { None, L2, L1, L0, Degree };

/// Points in the data's own units, with one coordinate for each input.
using PointList = std::vector<std::vector<double>>;

/// Points with one coordinate each.
inline PointList asPoints(const std::vector<double>& values) {
    PointList points;
    for (const double value : values)
        points.emplace_back(1, value);
    return points;
}

/// Everything that decides a fit, except the data. docs/mathematics.md defines each choice.
struct Model {
    Basis basis = Basis::Polynomial;
    int degree = 12;
    double gamma = 10;
    Centres centres = Centres::Data;
    int centreCount = 9;
    PointList manualCentres;
    Scaling scaling = Scaling::Range;
    Loss loss = Loss::Squared;
    Penalty penalty = Penalty::None;
    double lambda = 0.01;

    /// λ as it acts: a λ that is kept while the penalty is off does nothing.
    double strength() const { return penalty == Penalty::None ? 0 : lambda; }

    /// Whether the penalty counts terms or degrees, and so has no gradient.
    bool penaltyCounts() const { return penalty == Penalty::L0 || penalty == Penalty::Degree; }

    /// Whether the predictions are a linear function of the targets.
    bool isLinearSmoother() const { return loss == Loss::Squared && (strength() == 0 || penalty == Penalty::L2); }

    bool operator==(const Model&) const = default;
};

/// Features of one model, not counting the intercept.
inline constexpr int maxFeatures = 2000;
/// Up to this many features the best subset is certain; past it the search is greedy.
inline constexpr int maxExactSubsetFeatures = 20;

} // namespace fitlab
