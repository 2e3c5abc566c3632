#include "core/scene/edits.h"

#include "core/data/dataset.h"
#include "core/data/table.h"
#include "core/models/penalty.h"
#include "core/scene/parameter.h"
#include "core/scene/plot_style.h"
#include "core/scene/rules.h"
#include "core/scene/slide_options.h"

#include <set>

namespace fitlab {
namespace {

constexpr int openingClassDegree = 3;

/// The default model makes a poor first picture of two inputs. So until the student chooses one, each lab uses its
/// own.
void lendOpeningModel(Scene& scene) {
    if (scene.data.table || !(scene.modelIsLabDefault || scene.model == Model()))
        return;
    scene.model.degree = classifies(scene) ? openingClassDegree : scene.lab->openingDegree.value_or(Model().degree);
    scene.modelIsLabDefault = scene.model != Model();
}

/// The table's inputs, or even steps through those of synthetic data.
Matrix inputsToSuit(const Scene& scene) {
    if (scene.data.table)
        return sampleOf(*scene.data.table).x;
    const Interval range = uses(scene, Shared::Curve) ? scene.data.range() : Interval{-1, 1};
    return Vector::LinSpaced(201, range.low, range.high).replicate(1, inputCount(scene));
}

void reconcileModel(const Model& before, Scene& scene) {
    Model& model = scene.model;
    for (const Hyperparameter& hyperparameter : model.basis->hyperparameters) {
        if (model.basis != before.basis && !hyperparameter.limits.contains(hyperparameter.valueIn(model)))
            model = hyperparameter.withValue(hyperparameter.limits.clamp(hyperparameter.valueIn(model)), model);
    }
    if (model.basis->reconcile && trainingRowCount(scene) > 0)
        model.basis->reconcile(before, model, [&scene] { return inputsToSuit(scene); });
    if (model.penalty != before.penalty && model.hasPenalty())
        model.lambda = model.lambda == 0 ? Model{}.lambda : model.penalty->lambda->limits.clamp(model.lambda);
}

void reconcileSweep(const Scene& before, Scene& scene) {
    const Hyperparameter& over = sweptIn(scene);
    SweepRange& range = scene.sweep.range;
    if (range.from != before.sweep.range.from || range.to != before.sweep.range.to) {
        if (!sweepRangeApplies(scene))
            scene.sweep.over = nullptr;
        // A range is typed for what is being swept, which the automatic choice would leave for the degree.
        if (before.sweep.range == SweepRange() && scene.model == before.model &&
            sweptIn(scene).id != sweptIn(before).id)
            setFromText(scene, parameterNamed("sweep.over"), sweptIn(before).id);
    } else if (over.id != sweptIn(before).id || sweepRangeApplies(scene) != sweepRangeApplies(before)) {
        range = {};
    } else if (sweepRangeApplies(scene)) {
        range = range.clamped(over.limits);
    }
}

void reconcileLearning(const Scene& before, Scene& scene) {
    if (scene.classes.points == before.classes.points && (scene.seed != before.seed || scene.classes != before.classes))
        scene.classes.points.reset();
    // Two inputs have about degree²/2 terms.
    if (classifies(scene) && !classifies(before) && scene.data.table != before.data.table)
        scene.model.degree = std::min(scene.model.degree, openingClassDegree);
    // Where there is no control for the loss, it must not bar a penalty.
    if (scene.model.hasPenalty() && !before.model.hasPenalty() && !uses(scene, Shared::Loss))
        scene.model.loss = Loss::Squared;
    if (scene.classes.count > 2 && before.classes.count <= 2 && scene.classifier.kind == ClassifierKind::Logistic)
        scene.classifier.kind = ClassifierKind::Softmax;
    if (scene.classes.count < before.classes.count)
        scene.classifier.brush = std::min(scene.classifier.brush, scene.classes.count - 1);
}

/// Placed centres have one coordinate an input, so they cannot outlive a change in the number of inputs.
void dropMisfitCentres(Model& model, int inputs) {
    if (std::erase_if(model.manualCentres, [inputs](const auto& centre) { return std::ssize(centre) != inputs; }) > 0 &&
        model.centres == Centres::Manual)
        model.centres = Centres::Data;
}

const LabRules* firstLabFor(Task task) {
    return *std::ranges::find(labRules(), task, &LabRules::task);
}

bool mayBeClasses(const Table& table) {
    std::set<double> targets;
    for (qsizetype row = 1; row <= table.rowCount() && targets.size() <= maxClasses; ++row)
        targets.insert(table.cells[row * table.columnCount() - 1]);
    return targets.size() <= maxClasses;
}

} // namespace

Scene edited(const Scene& before, const Edit& edit) {
    Scene scene = before;
    edit(scene);
    const bool otherData = scene.seed != before.seed || scene.data != before.data;
    if (scene.data.points == before.data.points && !scene.data.table && !before.data.table && otherData)
        scene.data.points.reset();
    const bool otherTable =
        scene.data.table != before.data.table && !(scene.data.table && !scene.data.table->rowIds.empty());
    const bool otherPage = scene.lab != before.lab || uses(scene, Shared::Basis) != uses(before, Shared::Basis);
    if ((otherPage || otherTable) && scene.title == before.title && scene.caption == before.caption) {
        scene.title = scene.caption = QString();
        if (scene.own<SlideOptions>() == before.own<SlideOptions>())
            scene.own<SlideOptions>() = {};
    }
    // Labels and ranges that were given for one table would be wrong for another.
    if (otherTable && scene.own<PlotStyles>() == before.own<PlotStyles>())
        scene.own<PlotStyles>() = {};
    if (scene.lab == before.lab && (scene.model != before.model || scene.data.table))
        scene.modelIsLabDefault = false;
    else if (classifies(scene) != classifies(before))
        lendOpeningModel(scene);
    if (inputCount(scene) != inputCount(before) && scene.data != before.data) {
        dropMisfitCentres(scene.model, inputCount(scene));
        for (Model& pin : scene.pins)
            dropMisfitCentres(pin, inputCount(scene));
    }
    const bool startsPlacing = scene.model.centres == Centres::Manual && before.model.centres != Centres::Manual;
    if (startsPlacing && scene.model.manualCentres.empty() && !scene.data.table && inputCount(scene) == 1) {
        const Interval range = scene.data.range();
        scene.model.manualCentres = asPoints({range.at(0.25), range.at(0.5), range.at(0.75)});
    }
    reconcileLearning(before, scene);
    reconcileModel(before.model, scene);
    reconcileSweep(before, scene);
    for (const LabRules* lab : labRules()) {
        if (lab->reconcile)
            lab->reconcile(before, scene);
    }
    validate(scene);
    return scene;
}

void enterLab(Scene& scene, const LabRules* lab) {
    scene.lab = lab;
    if (!choosesTask(scene))
        scene.task = classifies(scene) ? Task::Classification : Task::Regression;
    lendOpeningModel(scene);
}

void drawNewData(Scene& scene) {
    scene.seed = static_cast<double>(scene.seed) < maxSeed ? scene.seed + 1 : 1;
}

void useTable(Scene& scene, std::shared_ptr<const Table> table) {
    // A split by time is a choice about one first input, and groups are chosen in order to be kept.
    if (!scene.data.table || scene.data.table->inputNames.front() != table->inputNames.front())
        scene.data.split = TestRows::Random;
    if (!scene.data.table || scene.data.table->groupName != table->groupName)
        scene.data.keepsGroups = true;
    scene.data.table = std::move(table);
    scene.show.probeX.reset();
    if (!uses(scene, Shared::Table) || scene.lab->inputs.value_or(inputCount(scene)) != inputCount(scene))
        enterLab(scene, firstLabFor(Task::Regression));
    if (!scene.data.table->labels.empty() && !classifies(scene))
        enterLab(scene, firstLabFor(Task::Classification));
    // Numbers with many different values are not classes.
    if (classifies(scene) && !mayBeClasses(*scene.data.table)) {
        scene.task = Task::Regression;
        if (classifies(scene))
            enterLab(scene, firstLabFor(Task::Regression));
    }
    // The number of terms grows very fast with the number of inputs.
    if (inputCount(scene) > 1) {
        scene.model.degree = std::min(scene.model.degree, 1);
        scene.pins.clear();
    }
}

void pinFit(Scene& scene) {
    if (std::ranges::find(scene.pins, scene.model) != scene.pins.end())
        return;
    if (std::ssize(scene.pins) == maxPins)
        scene.pins.erase(scene.pins.begin());
    scene.pins.push_back(scene.model);
}

} // namespace fitlab
