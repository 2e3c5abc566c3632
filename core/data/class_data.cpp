#include "core/data/dataset.h"
#include "core/models/classifier.h"
#include "core/support/bidi_text.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"

#include <numbers>
#include <set>

namespace fitlab {
namespace {

using Eigen::Vector2d;

Vector2d onCircle(double turns, double radius) {
    return radius * Vector2d(std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns));
}

/// One point of a class. `along` is uniform in [0, 1), and `scatter` is standard normal.
Vector2d pointOfClass(const ClassOptions& options, int label, int count, double along, const Vector2d& scatter,
                      bool training) {
    const double overlap = options.overlap;
    const double side = label % 2 == 0 ? 1 : -1;
    switch (options.shape) {
    case ClassShape::Blobs:
        return onCircle(0.57 + 1.0 * label / count, 0.5) + (0.08 + 0.5 * overlap) / std::sqrt(count / 2.0) * scatter;
    case ClassShape::Moons: {
        const double radius = 1.6 / (count + 1);
        const Vector2d arc = onCircle(along / 2, 1);
        return Vector2d((label + 1 + arc.x()) * radius - 0.8, side * (0.7 * arc.y() - 0.18)) +
               (0.02 + 0.55 * overlap * radius) * scatter;
    }
    case ClassShape::Rings:
        return onCircle(along, 0.85 * (label + 0.3) / (count - 0.6)) + (0.01 + 0.6 * overlap / count) * scatter;
    case ClassShape::Xor:
        return onCircle((label + 0.5) / (2 * count) + (along < 0.5 ? 0 : 0.5), 0.65) +
               (0.1 + 0.8 * overlap) / count * scatter;
    case ClassShape::FarCluster:
        if (label == 1 && along < 0.35)
            return Vector2d(0.85, -0.75) + 0.06 * scatter;
        return Vector2d(-0.55 - 0.17 * side, 0.3) + (0.03 + 0.2 * overlap) * Vector2d(scatter.x(), 4 * scatter.y());
    case ClassShape::Tanks: break;
    }
    // Every training photo of a tank was taken in the sun. In the test photos the weather is a toss of a coin.
    const bool sunny = training ? label == 1 : along < 0.5;
    return {-0.25 * side + (0.1 + 0.4 * overlap) * scatter.x(), (sunny ? 0.5 : -0.5) + 0.14 * scatter.y()};
}

/// Every point takes the same number of draws, so raising N adds points and the sliders only move them.
Sample drawClasses(const ClassOptions& options, std::int64_t seed, Index size, bool training,
                   std::int64_t replicate = 0) {
    const Streams streams = training ? trainingStreams : testStreams;
    RandomStream places(seed, streams.inputs, replicate);
    RandomStream scatters(seed, streams.noise, replicate);
    RandomStream flips(seed, streams.hidden, replicate);
    const int count = options.count;
    Sample sample{Matrix(size, 2), Vector(size)};
    for (Index row = 0; row < size; ++row) {
        const int label = static_cast<int>(row % count);
        const double across = scatters.normal();
        sample.x.row(row) =
            pointOfClass(options, label, count, places.uniform(), {across, scatters.normal()}, training);
        const int other = (label + 1 + static_cast<int>(flips.uniform() * (count - 1))) % count;
        sample.y(row) = flips.uniform() < options.labelNoise ? other : label;
    }
    return sample;
}

/// Bayes' rule. Given `along`, a class's points are normal around one place, so its density is a sum over `along`.
Matrix trueClassScores(const ClassOptions& options, const MatrixView& x, bool training) {
    constexpr int steps = 200;
    Eigen::ArrayXXd density = Eigen::ArrayXXd::Constant(x.rows(), options.count, 1e-290);
    Eigen::ArrayXd bell;
    for (int label = 0; label < options.count; ++label) {
        Vector2d last = Vector2d::Constant(infinity);
        for (int step = 0; step < steps; ++step) {
            const auto pointAt = [&](double scatter) {
                return pointOfClass(options, label, options.count, (step + 0.5) / steps, Vector2d::Constant(scatter),
                                    training);
            };
            if (const Vector2d mean = pointAt(0); std::exchange(last, mean) != mean) {
                const Vector2d deviation = pointAt(1) - mean;
                const auto squared = [&](int axis) {
                    return ((x.col(axis).array() - mean(axis)) / deviation(axis)).square();
                };
                bell = (-0.5 * (squared(0) + squared(1)).min(1200)).exp() * (1 / deviation.prod());
            }
            density.col(label) += bell;
        }
    }
    const Eigen::ArrayXXd shares = density.colwise() / density.rowwise().sum();
    return ((1 - options.labelNoise) * shares + options.labelNoise * (1 - shares) / (options.count - 1))
        .max(1e-300)
        .log();
}

Dataset syntheticClasses(const ClassOptions& options, std::int64_t seed, Classifying& classes) {
    Dataset data;
    const int count = options.count;
    const bool tanks = options.shape == ClassShape::Tanks;
    for (int index = 0; index < count; ++index) {
        //: An army’s tank, in a photograph.
        const Phrase kind = tableWords(index == 0 ? Phrase::tr("no tank") : Phrase::tr("tank"));
        classes.names << (tanks ? kind.shown() : syntheticClassName(index));
        if (tanks)
            classes.englishNames << kind.english();
    }
    data.train = options.points ? sampleOf(*options.points) : drawClasses(options, seed, options.n, true);
    data.test = drawClasses(options, seed, syntheticTestSize, false);
    if (data.train.y.maxCoeff() >= count)
        throw InputError(Tr::tr("classes.points has more than the %n classes that apply here.", nullptr, count));
    data.ranges = {{-1, 1}, {-1, 1}};
    data.inputNames = tanks ? QStringList{tableWords(Phrase::tr("outline")), tableWords(Phrase::tr("brightness"))}
                            : QStringList{"x₁", "x₂"};
    data.targetName = tableWords(Phrase::tr("class"));
    data.seed = seed;
    data.trueScores = [options](const MatrixView& x, bool training) { return trueClassScores(options, x, training); };
    data.draw = [options, seed](Index rows, std::int64_t replicate) {
        return drawClasses(options, seed, rows, true, replicate);
    };
    data.isEdited = options.points != nullptr;
    return data;
}

Dataset tableClasses(const DataOptions& source, std::int64_t seed, Classifying& classes) {
    const Table& table = *source.table;
    Dataset data = splitTable(source, seed);
    std::set<double> values;
    for (const Vector* labels : {&data.train.y, &data.test.y}) {
        for (const double value : *labels) {
            if (values.insert(value).second && std::ssize(values) > maxClasses)
                throw InputError(Tr::tr("The target “%1” has more than %2 different values, too many to be classes. "
                                        "Choose a column of labels, or use the Fit lab.")
                                     .arg(table.targetName)
                                     .arg(maxClasses));
        }
    }
    for (const double value : values)
        classes.names << (table.labels.empty() ? exactText(value) : isolated(table.labels[qRound(value)]));
    classes.numericLabels = table.labels.empty();
    const auto indexOf = [&values](double value) {
        return static_cast<double>(std::distance(values.begin(), values.find(value)));
    };
    data.train.y = data.train.y.unaryExpr(indexOf);
    data.test.y = data.test.y.unaryExpr(indexOf);
    return data;
}

} // namespace

Dataset makeClassDataset(const DataOptions& source, const ClassOptions& synthetic, ClassifierKind kind,
                         ClassMeasure measure, std::int64_t seed) {
    Classifying classes{{}, kind, measure};
    Dataset data = source.table ? tableClasses(source, seed, classes) : syntheticClasses(synthetic, seed, classes);
    if (classes.kind == ClassifierKind::Logistic)
        classes.kind = classes.jointKind();
    if (classes.kind == ClassifierKind::Sign)
        classes.measure = ClassMeasure::Mistakes;
    data.classes = classes;
    data.learner = std::make_shared<ClassLearner>(classes);
    return data;
}

} // namespace fitlab
