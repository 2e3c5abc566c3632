#pragma once

#include "core/numerics/solvers/objective.h"
#include "core/support/tr.h"

#include <QString>

#include <optional>
#include <vector>

namespace fitlab {

struct Basis;
struct Hyperparameter;
struct Penalty;

enum class Centres { Data, Grid, Manual };
enum class Knots { Even, Quantile, Manual, Greedy, Best };
enum class Scaling { Range, Standard, None };

/// Points in the data's own units, with one coordinate for each input.
using PointList = std::vector<std::vector<double>>;

/// Points with one coordinate each.
inline PointList asPoints(const std::vector<double>& values) {
    PointList points;
    for (const double value : values)
        points.emplace_back(1, value);
    return points;
}

/// All that there are. The first of each is the default.
const std::vector<const Basis*>& bases();
const std::vector<const Penalty*>& penalties();

/// Everything that decides a fit, except the data. Settings that the basis or the penalty does not read are kept, so
/// that they are there again when the choice changes back. docs/mathematics.md defines each.
struct Model {
    const Basis* basis = bases().front();
    int degree = 12;
    double gamma = 10;
    Centres centres = Centres::Data;
    int centreCount = 9;
    PointList manualCentres;
    int splineDegree = 3;
    Knots knots = Knots::Even;
    int knotCount = 4;
    std::vector<double> manualKnots;
    bool natural = false;
    /// The width of the input's range, when unset.
    std::optional<double> period;
    /// Separated by semicolons.
    QString formulas = "x; x^2";
    /// How many of them are used, from the first. All, when unset.
    std::optional<int> formulaCount;
    Scaling scaling = Scaling::Range;
    Loss loss = Loss::Squared;
    const Penalty* penalty = penalties().front();
    double lambda = 0.01;

    bool hasPenalty() const { return penalty != penalties().front(); }
    /// λ as it acts: a λ that is kept while the penalty is off does nothing.
    double strength() const { return hasPenalty() ? lambda : 0; }
    /// Whether the features depend on the training targets, as the cuts of a tree do.
    bool searches() const;
    /// Whether the predictions are a linear function of the targets.
    bool isLinearSmoother() const;
    /// A short name such as "degree 14, ridge λ = 0.01". The loss is named where it is not squared, or on request.
    Phrase name(bool withLoss = false) const;
    /// The same, which also says when there is no penalty.
    Phrase fullName() const;
    /// Why this combination of basis, loss and penalty is not offered, or nothing when it is.
    QString objection() const;

    /// The numbers that can be swept: those of the basis, its main one first, and then λ.
    std::vector<const Hyperparameter*> hyperparameters() const;
    /// Null when it has none with this id.
    const Hyperparameter* hyperparameter(const QString& id) const;

    bool operator==(const Model&) const = default;
};

} // namespace fitlab
