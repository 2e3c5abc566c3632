#pragma once

// The settings of the descent and classification labs.

#include "core/data/table.h"

#include <memory>
#include <optional>

namespace fitlab {

/// What the labs that can do either are working on.
enum class Task { Regression, Classification };

enum class ClassShape { Blobs, Moons, Rings, Xor, FarCluster, Tanks };
enum class ClassifierKind { Sign, Logistic, Softmax, Separate };
enum class ClassMeasure { Mistakes, LogLoss };
enum class DescentMethod { Full, Incremental, Batched, Stochastic };
enum class DescentAxis { Steps, Examples };

inline constexpr int maxSyntheticClasses = 6;
inline constexpr int maxDescentSteps = 100'000;

/// Synthetic classes in the square from −1 to 1.
struct ClassOptions {
    ClassShape shape = ClassShape::Moons;
    int count = 2;
    int n = 120;
    double overlap = 0.3;
    double labelNoise = 0.06;
    /// Training points that were painted or moved by hand: x₁, x₂ and the class, from 0.
    std::shared_ptr<const Table> points;

    bool operator==(const ClassOptions&) const = default;
};

struct ClassifierOptions {
    ClassifierKind kind = ClassifierKind::Logistic;
    ClassMeasure measure = ClassMeasure::Mistakes;
    /// Also draws the boundary of least squares or, if that is the kind, of logistic regression.
    bool compare = false;
    /// The class that painting adds, from 0.
    int brush = 0;

    bool operator==(const ClassifierOptions&) const = default;
};

/// What decides the steps of one run.
struct DescentPlan {
    DescentMethod method = DescentMethod::Full;
    double rate = 0.1;
    int steps = 200;
    int batch = 4;
    /// Intercept first. The weights that are not listed start at 0.
    std::vector<double> start;

    bool operator==(const DescentPlan&) const = default;
};

struct DescentView {
    bool race = false;
    /// The last, when unset.
    std::optional<int> step;
    DescentAxis axis = DescentAxis::Steps;
    int firstWeight = 0;
    int secondWeight = 1;

    bool operator==(const DescentView&) const = default;
};

} // namespace fitlab
