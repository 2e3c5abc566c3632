#include "core/scene/edits.h"

#include "core/data/bounds.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"

#include <set>

namespace fitlab {
namespace {

bool sameData(const Scene& a, const Scene& b) {
    return a.seed == b.seed && a.data == b.data;
}

void reconcileModel(const Model& before, Model& model) {
    if (model.basis != before.basis && model.basis == Basis::Polynomial)
        model.degree = std::min(model.degree, maxPolynomialDegree);
    if (model.penalty != before.penalty && model.penalty != Penalty::None)
        model.lambda = model.lambda == 0 ? Model{}.lambda : lambdaRange(model).clamp(model.lambda);
}

void reconcileSweep(const Scene& before, Scene& scene) {
    const Swept over = sweptIn(scene);
    const bool boundsKept = scene.sweep.from == before.sweep.from && scene.sweep.to == before.sweep.to;
    if (!boundsKept) {
        if (!sweepBoundsApply(scene))
            scene.sweep.over = Swept::Automatic;
    } else if (over != sweptIn(before) || sweepBoundsApply(scene) != sweepBoundsApply(before)) {
        scene.sweep = {.over = scene.sweep.over, .from = {}, .to = {}, .count = {}};
    } else if (sweepBoundsApply(scene)) {
        for (std::optional<double>* bound : {&scene.sweep.from, &scene.sweep.to}) {
            if (bound->has_value())
                *bound = sweepLimits(scene.model, over).clamp(bound->value_or(0));
        }
    }
}

/// A test set is sealed again when it is new, and when the model changes after a look at it.
void reconcileSeal(const Scene& before, Scene& scene) {
    ValidationOptions& validation = scene.validation;
    const bool newTestSet = !sameData(before, scene) || scene.classes != before.classes || scene.task != before.task;
    if (newTestSet)
        validation.peeks = 0;
    if (newTestSet || scene.classifier.kind != before.classifier.kind || scene.model != before.model)
        validation.testRevealed = false;
    if ((validation.testRevealed && !before.validation.testRevealed) ||
        (validation.chooseOnTest && !before.validation.chooseOnTest))
        ++validation.peeks;
}

void reconcileLearning(const Scene& before, Scene& scene) {
    if (scene.classes.points == before.classes.points && (scene.seed != before.seed || scene.classes != before.classes))
        scene.classes.points.reset();
    Model& model = scene.model;
    // Two inputs have about degree²/2 terms.
    if (classifies(scene) && !classifies(before))
        model.degree = std::min(model.degree, 3);
    if (needsGradient(scene) && !needsGradient(before)) {
        model.loss = Loss::Squared;
        if (model.penaltyCounts())
            model.penalty = Penalty::None;
    }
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
    if (scene.data.points == before.data.points && !scene.data.table && !before.data.table && !sameData(before, scene))
        scene.data.points.reset();
    const bool otherTable =
        scene.data.table != before.data.table && !(scene.data.table && !scene.data.table->rowIds.empty());
    const bool otherPage = scene.lab != before.lab || scene.elephant.shown != before.elephant.shown;
    if ((otherPage || otherTable) && scene.title == before.title && scene.caption == before.caption)
        scene.title = scene.caption = QString();
    if (inputCount(scene) != inputCount(before)) {
        dropMisfitCentres(scene.model, inputCount(scene));
        for (Model& pin : scene.pins)
            dropMisfitCentres(pin, inputCount(scene));
    }
    const bool startsPlacing = scene.model.centres == Centres::Manual && before.model.centres != Centres::Manual;
    if (startsPlacing && scene.model.manualCentres.empty() && !scene.data.table && inputCount(scene) == 1) {
        const Interval range = scene.data.range();
        scene.model.manualCentres = asPoints({range.at(0.25), range.at(0.5), range.at(0.75)});
    }
    if (scene.guess.active && !before.guess.active)
        scene.guess.optimumShown = false;
    reconcileLearning(before, scene);
    reconcileModel(before.model, scene.model);
    reconcileSweep(before, scene);
    reconcileSeal(before, scene);
    validate(scene);
    return scene;
}

void enterLab(Scene& scene, LabId lab) {
    scene.lab = lab;
    if (!choosesTask(scene))
        scene.task = classifies(scene) ? Task::Classification : Task::Regression;
    if (lab == LabId::Regularization && scene.model.penalty == Penalty::None) {
        scene.model.penalty = Penalty::L2;
        scene.model.loss = Loss::Squared;
    }
    // This lab has no control for the loss, and any other would bar its penalties.
    if (lab == LabId::IrrelevantFeatures)
        scene.model.loss = Loss::Squared;
    // With two inputs, degree 5 already has 21 terms.
    if (lab == LabId::Surfaces && scene.model.degree > 4)
        scene.model.degree = 2;
}

void drawNewData(Scene& scene) {
    scene.seed = static_cast<double>(scene.seed) < maxSeed ? scene.seed + 1 : 1;
}

void useTable(Scene& scene, std::shared_ptr<const Table> table) {
    scene.data.table = std::move(table);
    scene.show.probeX.reset();
    scene.elephant.shown = false;
    if (!uses(scene, Shared::Table) || (scene.lab == LabId::Surfaces && inputCount(scene) != 2))
        enterLab(scene, LabId::Fit);
    if (!scene.data.table->labels.empty() && !classifies(scene))
        enterLab(scene, LabId::Classification);
    // Numbers with many different values are not classes.
    if (classifies(scene) && !mayBeClasses(*scene.data.table)) {
        scene.task = Task::Regression;
        if (scene.lab == LabId::Classification)
            enterLab(scene, LabId::Fit);
    }
    // The number of terms explodes with the number of inputs.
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
