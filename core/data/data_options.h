#pragma once

#include "core/data/table.h"
#include "core/support/interval.h"

#include <memory>

namespace fitlab {

enum class Function { Linear, Quadratic, Cubic, Sine, Step, Runge, Kink, Chirp, Custom };
enum class Spacing { Even, Random };
/// Which rows of a table are held out: any, or those with the highest first input.
enum class TestRows { Random, Last };
enum class ClassShape { Blobs, Moons, Rings, Xor, FarCluster, Tanks };

inline constexpr int maxSyntheticClasses = 6;

struct DataOptions {
    Function function = Function::Quadratic;
    QString formula = "sin(2*pi*x) * exp(-x)";
    int n = 18;
    double noise = 0.25;
    Spacing spacing = Spacing::Even;
    double xMin = -1;
    double xMax = 1;
    /// y gains this multiple of a second input, uniform in [−1, 1], which the model sees only once it is revealed.
    double hiddenEffect = 0;
    bool hiddenRevealed = false;
    double testFraction = 0.3;
    TestRows split = TestRows::Random;
    /// Whether the rows of a group stay together, if the table has groups.
    bool keepsGroups = true;
    /// Training points that were edited by hand. The function still gives the truth and the test points.
    std::shared_ptr<const Table> points;
    /// Imported rows, which replace everything synthetic.
    std::shared_ptr<const Table> table;

    Interval range() const { return {xMin, xMax}; }
    bool splitsByTime() const { return table && split == TestRows::Last; }
    bool splitsByGroup() const { return table && keepsGroups && !table->groups.empty(); }
    /// Whether the model is given the second, hidden input of synthetic data.
    bool showsHiddenInput() const { return hiddenRevealed && hiddenEffect != 0 && !points && !table; }
    bool operator==(const DataOptions&) const = default;
};

/// Synthetic classes in the square from −1 to 1.
struct ClassOptions {
    ClassShape shape = ClassShape::Moons;
    int count = 2;
    int n = 120;
    double overlap = 0.3;
    double labelNoise = 0.06;
    /// Training points that were painted or moved by hand: x₁, x₂ and the class, from 0.
    std::shared_ptr<const Table> points;

    /// The other shapes always have two classes.
    bool takesCount() const { return shape != ClassShape::FarCluster && shape != ClassShape::Tanks; }
    bool operator==(const ClassOptions&) const = default;
};

inline QString syntheticClassName(int index) {
    return QChar('A' + index);
}

} // namespace fitlab
