#include "core/scene/rules.h"

#include "core/data/bounds.h"
#include "core/data/formula.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

void validateModel(const Model& model) {
    if (model.basis == Basis::Polynomial && model.degree > maxPolynomialDegree)
        throw InputError(
            Tr::tr("model.degree cannot be %1. It must be from 0 to %2, or to %3 with model.basis=legendre.")
                .arg(model.degree)
                .arg(maxPolynomialDegree)
                .arg(maxLegendreDegree));
    if (model.strength() != 0 && !lambdaRange(model).contains(model.lambda))
        throw InputError(Tr::tr("model.lambda cannot be %1. With model.penalty=l1 it must be 0, or at least %2.")
                             .arg(exactText(model.lambda), exactText(minLassoLambda)));
    if (const QString objection = objectionTo(model); !objection.isEmpty())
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

bool doesEitherTask(LabId lab) {
    return lab == LabId::LearningCurves || lab == LabId::CrossValidation || lab == LabId::Descent;
}

bool hasLabels(const DataOptions& data) {
    return data.table && !data.table->labels.empty();
}

void validateSweepBound(const Scene& scene, const QString& key, const std::optional<double>& bound) {
    const Swept over = sweptIn(scene);
    const Interval limits = sweepLimits(scene.model, over);
    if (bound && (!limits.contains(*bound) || (isCounted(over) && *bound != std::trunc(*bound))))
        throw InputError(Tr::tr("%1 cannot be %2. For this sweep.over it must be %3 from %4 to %5.")
                             .arg(key, exactText(*bound),
                                  isCounted(over) ? Tr::tr("a whole number") : Tr::tr("a number"),
                                  exactText(limits.low), exactText(limits.high)));
}

} // namespace

Interval degreeRange(const Model& model) {
    return {0, 1.0 * (model.basis == Basis::Legendre ? maxLegendreDegree : maxPolynomialDegree)};
}

Interval lambdaRange(const Model& model) {
    return {model.penalty == Penalty::L1 ? minLassoLambda : minLambda, maxLambda};
}

QString objectionTo(const Model& model) {
    if (model.loss != Loss::Squared && model.penalty != Penalty::None)
        return Tr::tr("model.loss=%1 is offered only with model.penalty=none: penalties are solved for squared loss.")
            .arg(model.loss == Loss::Absolute ? "absolute" : "worst-case");
    if (model.basis == Basis::Rbf && model.penalty == Penalty::Degree)
        return Tr::tr("model.penalty=degree is not offered with model.basis=rbf: bumps have no degree.");
    return {};
}

bool canSweep(const Model& model, Swept over) {
    switch (over) {
    case Swept::Degree: return model.basis != Basis::Rbf;
    case Swept::Gamma: return model.basis == Basis::Rbf;
    case Swept::Lambda: return model.penalty != Penalty::None;
    case Swept::CentreCount: return model.basis == Basis::Rbf && model.centres == Centres::Grid;
    case Swept::Automatic: break;
    }
    return false;
}

Swept sweptIn(const Scene& scene) {
    const Swept wanted = scene.lab == LabId::Regularization ? Swept::Lambda : scene.sweep.over;
    if (canSweep(scene.model, wanted))
        return wanted;
    return scene.model.basis == Basis::Rbf ? Swept::Gamma : Swept::Degree;
}

bool sweepBoundsApply(const Scene& scene) {
    return scene.sweep.over == Swept::Automatic || scene.sweep.over == sweptIn(scene);
}

bool isCounted(Swept over) {
    return over == Swept::Degree || over == Swept::CentreCount;
}

Interval sweepLimits(const Model& model, Swept over) {
    switch (over) {
    case Swept::Gamma: return {minGamma, maxGamma};
    case Swept::Lambda: return lambdaRange(model);
    case Swept::CentreCount: return {1, maxCentreCount};
    default: return degreeRange(model);
    }
}

QString sweptKey(Swept over) {
    switch (over) {
    case Swept::Gamma: return "model.gamma";
    case Swept::Lambda: return "model.lambda";
    case Swept::CentreCount: return "model.centre_count";
    default: return "model.degree";
    }
}

double sweptValue(const Model& model, Swept over) {
    switch (over) {
    case Swept::Gamma: return model.gamma;
    case Swept::Lambda: return model.lambda;
    case Swept::CentreCount: return model.centreCount;
    default: return model.degree;
    }
}

Model withSweptValue(Model model, Swept over, double value) {
    switch (over) {
    case Swept::Gamma: model.gamma = value; break;
    case Swept::Lambda: model.lambda = value; break;
    case Swept::CentreCount: model.centreCount = qRound(value); break;
    default: model.degree = qRound(value);
    }
    return model;
}

bool choosesTask(const Scene& scene) {
    return doesEitherTask(scene.lab) && !hasLabels(scene.data);
}

bool classifies(const Scene& scene) {
    return scene.lab == LabId::Classification ||
           (doesEitherTask(scene.lab) && (scene.task == Task::Classification || hasLabels(scene.data)));
}

bool needsGradient(const Scene& scene) {
    return scene.lab == LabId::Descent || classifies(scene);
}

bool takesClassCount(const Scene& scene) {
    const ClassShape shape = scene.classes.shape;
    return scene.lab != LabId::Descent && shape != ClassShape::FarCluster && shape != ClassShape::Tanks;
}

int syntheticClassCount(const Scene& scene) {
    return takesClassCount(scene) ? scene.classes.count : 2;
}

QString syntheticClassName(int index) {
    return QChar('A' + index);
}

bool seesHiddenInput(const DataOptions& data) {
    return data.hiddenRevealed && data.hiddenEffect != 0 && !data.points && !data.table;
}

int inputCount(const Scene& scene) {
    if (scene.data.table)
        return static_cast<int>(scene.data.table->inputNames.size());
    return classifies(scene) || scene.lab == LabId::Surfaces || seesHiddenInput(scene.data) ? 2 : 1;
}

int testRowCount(const Table& table, double testFraction) {
    const auto imported = table.rowCount() - std::ranges::count(table.rowIds, Table::addedRow);
    return std::min(qRound(testFraction * static_cast<double>(imported)), static_cast<int>(table.rowCount()) - 1);
}

int trainingRowCount(const Scene& scene) {
    const DataOptions& data = scene.data;
    if (data.table)
        return static_cast<int>(data.table->rowCount()) - testRowCount(*data.table, data.testFraction);
    const auto& points = classifies(scene) ? scene.classes.points : data.points;
    if (points)
        return static_cast<int>(points->rowCount());
    return classifies(scene) ? scene.classes.n : data.n;
}

int foldCount(const Scene& scene) {
    switch (scene.validation.method) {
    case Splitting::HoldOut: return 1;
    case Splitting::KFold: return std::min(scene.validation.folds, trainingRowCount(scene));
    default: return trainingRowCount(scene);
    }
}

void validate(const Scene& scene) {
    validateData(scene.data);
    validateModel(scene.model);
    for (const Model& pin : scene.pins)
        validateModel(pin);
    if (sweepBoundsApply(scene)) {
        validateSweepBound(scene, "sweep.from", scene.sweep.from);
        validateSweepBound(scene, "sweep.to", scene.sweep.to);
    }
}

} // namespace fitlab
