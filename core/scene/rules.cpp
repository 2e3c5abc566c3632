#include "core/scene/rules.h"

#include "core/data/dataset.h"
#include "core/data/table_split.h"
#include "core/models/basis.h"
#include "core/models/penalty.h"
#include "core/numerics/formula.h"
#include "core/resampling/sweep_maker.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

void validateModel(const Model& model) {
    for (const Hyperparameter* hyperparameter : model.hyperparameters()) {
        const double value = hyperparameter->valueIn(model);
        if (value != 0 && !hyperparameter->limits.contains(value))
            throw InputError(Tr::tr("%1 cannot be %2. For this model it must be from %3 to %4. %5")
                                 .arg(hyperparameter->key, exactText(value), exactText(hyperparameter->limits.low),
                                      exactText(hyperparameter->limits.high), hyperparameter->beyondLimits)
                                 .trimmed());
    }
    if (const QString objection = model.objection(); !objection.isEmpty())
        throw InputError(objection);
}

void validateData(const DataOptions& data) {
    if (data.table)
        return;
    if (!(data.range().width() >= 1 / maxMagnitude))
        throw InputError(Tr::tr("data.x_min is %1 and data.x_max is %2, but data.x_min must be the lower.")
                             .arg(exactText(data.xMin), exactText(data.xMax)));
    if (data.function == Function::Custom) {
        Formula formula(data.formula);
        for (int step = 0; step <= 200; ++step)
            formula(data.range().at(step / 200.0));
    }
}

bool hasLabels(const DataOptions& data) {
    return data.table && !data.table->labels.empty();
}

void validateSweep(const Scene& scene) {
    const SweepRange& range = scene.sweep.range;
    for (const auto& [key, bound] : {std::pair("sweep.from", range.from), std::pair("sweep.to", range.to)}) {
        if (!bound || !sweepRangeApplies(scene))
            continue;
        const Hyperparameter& over = sweptIn(scene);
        if (!over.limits.contains(*bound) || (over.isCounted() && *bound != std::trunc(*bound)))
            throw InputError(
                (over.isCounted()
                     ? Tr::tr("%1 cannot be %2. For this sweep.over it must be a whole number from %3 to %4.")
                     : Tr::tr("%1 cannot be %2. For this sweep.over it must be a number from %3 to %4."))
                    .arg(key, exactText(*bound), exactText(over.limits.low), exactText(over.limits.high)));
    }
}

} // namespace

bool uses(const Scene& scene, Shared group) {
    using enum Shared;
    const bool ofNumbers = group == Curve || group == SampleSize || group == Noise || group == Loss;
    return !(ofNumbers && classifies(scene)) && scene.lab->uses(scene, group);
}

const Hyperparameter& sweptIn(const Scene& scene) {
    const bool chosen = scene.lab->sweptHyperparameter.isEmpty() && scene.sweep.over;
    const Hyperparameter* wanted =
        scene.model.hyperparameter(chosen ? scene.sweep.over->id : scene.lab->sweptHyperparameter);
    // With several inputs a degree has few values to compare, and a penalty is what a model is tuned by.
    if (!wanted && !scene.sweep.over && scene.sweep.range == SweepRange() && scene.model.hasPenalty() &&
        scene.data.table && scene.data.table->inputNames.size() > 1)
        wanted = &*scene.model.penalty->lambda;
    const bool ignored =
        scene.model.hasPenalty() && wanted == &*scene.model.penalty->lambda && !uses(scene, Shared::Penalty);
    return wanted && !ignored ? *wanted : *scene.model.hyperparameters().front();
}

bool sweepRangeApplies(const Scene& scene) {
    return !scene.sweep.over || scene.sweep.over->id == sweptIn(scene).id;
}

Sweep sweepOf(const Scene& scene, SweepMaker& sweeps, Monitor& monitor, int perDecade) {
    validateSweep(scene);
    return sweeps.over(sweptIn(scene), scene.model, monitor,
                       sweepRangeApplies(scene) ? scene.sweep.range : SweepRange{}, perDecade);
}

bool choosesTask(const Scene& scene) {
    return !scene.lab->task && !hasLabels(scene.data);
}

bool classifies(const Scene& scene) {
    return scene.lab->task.value_or(hasLabels(scene.data) ? Task::Classification : scene.task) == Task::Classification;
}

bool needsGradient(const Scene& scene) {
    return scene.lab->descends || classifies(scene);
}

bool takesClassCount(const Scene& scene) {
    return !scene.lab->descends && scene.classes.takesCount();
}

int syntheticClassCount(const Scene& scene) {
    return takesClassCount(scene) ? scene.classes.count : 2;
}

int inputCount(const Scene& scene) {
    if (scene.data.table)
        return static_cast<int>(scene.data.table->inputNames.size());
    return scene.lab->inputs.value_or(classifies(scene) || scene.data.showsHiddenInput() ? 2 : 1);
}

RowUnits trainingUnitsOf(const Scene& scene) {
    constexpr qsizetype maxQuicklySplitRows = 5000;
    const DataOptions& data = scene.data;
    if ((data.splitsByTime() || data.splitsByGroup()) && data.table->rowCount() <= maxQuicklySplitRows)
        return TableSplit(data, scene.seed).trainingUnits;
    if (data.table)
        return RowUnits(data.table->rowCount() - testRowCount(*data.table, data.testFraction));
    const auto& points = classifies(scene) ? scene.classes.points : data.points;
    if (points)
        return RowUnits(points->rowCount());
    return RowUnits(classifies(scene) ? scene.classes.n : data.n);
}

int trainingRowCount(const Scene& scene) {
    return static_cast<int>(trainingUnitsOf(scene).rowCount());
}

void validate(const Scene& scene) {
    validateData(scene.data);
    validateModel(scene.model);
    for (const Model& pin : scene.pins)
        validateModel(pin);
    validateSweep(scene);
}

} // namespace fitlab
