#pragma once

#include "core/models/model.h"
#include "core/scene/experiment_options.h"
#include "core/scene/learning_options.h"
#include "core/data/table.h"
#include "core/support/interval.h"

#include <memory>
#include <optional>

namespace fitlab {

enum class LabId {
    Fit,
    BiasVariance,
    LearningCurves,
    Regularization,
    CrossValidation,
    Ratings,
    Surfaces,
    IrrelevantFeatures,
    HighDimensions,
    Coincidence,
    Descent,
    Classification
};
enum class Function { Linear, Quadratic, Cubic, Sine, Step, Runge, Kink, Chirp, Custom };
enum class Spacing { Even, Random };
enum class Swept { Automatic, Degree, Gamma, Lambda, CentreCount };
enum class EnsembleInputs { Fixed, Redrawn };
enum class Splitting { HoldOut, KFold, LeaveOneOut };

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
    /// Training points that were edited by hand. The function still gives the truth and the test points.
    std::shared_ptr<const Table> points;
    /// Imported rows, which replace everything synthetic.
    std::shared_ptr<const Table> table;

    Interval range() const { return {xMin, xMax}; }
    bool operator==(const DataOptions&) const = default;
};

/// What is left unset is chosen to suit the model and the data.
struct SweepOptions {
    Swept over = Swept::Automatic;
    std::optional<double> from;
    std::optional<double> to;
    std::optional<int> count;

    bool operator==(const SweepOptions&) const = default;
};

struct EnsembleOptions {
    int size = 100;
    EnsembleInputs inputs = EnsembleInputs::Fixed;

    bool operator==(const EnsembleOptions&) const = default;
};

struct LearningOptions {
    int sizes = 14;
    int repeats = 30;
    /// The training size whose fit is shown; all rows when unset.
    std::optional<int> marker;

    bool operator==(const LearningOptions&) const = default;
};

struct RegularizationOptions {
    bool compare = false;
    bool contours = false;
    int firstWeight = 1;
    int secondWeight = 2;

    bool operator==(const RegularizationOptions&) const = default;
};

struct ValidationOptions {
    Splitting method = Splitting::KFold;
    int folds = 5;
    double holdOut = 0.3;
    /// The fold shown large, from 1; 0 shows them all.
    int shownFold = 0;
    bool testRevealed = false;
    int peeks = 0;
    /// Data sets on which the whole choice is repeated.
    int repeats = 0;
    /// The mistake of choosing by the error on a small test set.
    bool chooseOnTest = false;
    int testSize = 10;

    bool operator==(const ValidationOptions&) const = default;
};

/// "Fit it yourself": weights set by hand. Those not listed are 0.
struct GuessOptions {
    bool active = false;
    bool optimumShown = false;
    std::vector<double> weights;

    bool operator==(const GuessOptions&) const = default;
};

/// Von Neumann's elephant, which the fit lab shows in the place of its data.
struct ElephantOptions {
    bool shown = false;
    int terms = 8;
    double wiggle = 0;
    std::vector<double> weights;

    bool operator==(const ElephantOptions&) const = default;
};

struct ShowOptions {
    bool truth = true;
    bool test = true;
    bool residuals = false;
    bool squares = false;
    bool weightedFeatures = false;
    bool probe = false;
    bool losses = false;
    std::optional<double> probeX;

    bool operator==(const ShowOptions&) const = default;
};

inline constexpr int maxPins = 6;

/// Everything that the window shows follows from this value. It is cheap to copy.
struct Scene {
    QString title;
    QString caption;
    LabId lab = LabId::Fit;
    std::int64_t seed = 2;
    DataOptions data;
    Model model;
    /// Models kept for comparison, and refitted whenever the data changes.
    std::vector<Model> pins;
    SweepOptions sweep;
    EnsembleOptions ensemble;
    LearningOptions learning;
    RegularizationOptions regularization;
    ValidationOptions validation;
    GuessOptions guess;
    ElephantOptions elephant;
    Task task = Task::Regression;
    ClassOptions classes;
    ClassifierOptions classifier;
    DescentPlan descent;
    DescentView descentView;
    ExperimentOptions experiments;
    ShowOptions show;
    /// A curve that a student has drawn as a prediction, in ascending order of x.
    PointList sketch;

    bool operator==(const Scene&) const = default;
};

} // namespace fitlab
