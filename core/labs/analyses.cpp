#include "core/labs/analyses.h"

#include "core/resampling/cross_validation.h"
#include "core/resampling/ensemble.h"
#include "core/resampling/fit.h"
#include "core/data/class_data.h"
#include "core/resampling/learning_curve.h"
#include "core/labs/regularization/weight_path.h"
#include "core/formats/json_lists.h"
#include "core/plots/fit_notes.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

using Printer = std::function<Printout()>;

QString errorField(const Dataset& data) {
    if (!data.classes)
        return "mse";
    return data.classes->measure == ClassMeasure::Mistakes ? "error" : "log_loss";
}

/// Checks for nulls. Without test rows, whatever comes from them is null for that reason.
Printout finished(Printout printout, const Dataset& data) {
    const QString noTestRows = noTestRowsCause();
    const QString missing = Tr::tr("a class without training rows has probability 0, and an infinite log loss");
    if (data.test.size() == 0)
        warnOfNulls(printout,
                    {{"test_" + errorField(data), noTestRows}, {"diagnosis", noTestRows}, {"log_loss", missing}});
    else
        warnOfNulls(printout, {{"test_log_loss", missing}, {"log_loss", missing}});
    return printout;
}

/// Starts a printout with the sweep, and says so when that is not the one asked for.
Printout sweepPrintout(const Scene& scene, const Sweep& sweep) {
    const Parameter& over = parameterNamed("sweep.over");
    Scene used = scene;
    used.sweep.over = sweep.over;
    Printout printout{{{"over", valueText(used, over)}, {"values", jsonList(sweep.values)}}, {}};
    if (!sweepBoundsApply(scene))
        printout.warnings << Tr::tr("sweep.over=%1 does not apply here, so the sweep is over %2.")
                                 .arg(valueText(scene, over), valueText(used, over));
    return printout;
}

/// The analyses of one input's curve do not draw the points of these labs.
QStringList otherDataWarnings(const Scene& scene, bool takesClasses) {
    if (scene.data.table)
        return {};
    if (scene.lab == LabId::Surfaces)
        return {Tr::tr("This is the Fit lab’s curve. To get the surface’s points, export them as CSV.")};
    if (classifies(scene) && !takesClasses)
        return {Tr::tr("This fits the Fit lab’s curve. For the classes, compute classify.")};
    return {};
}

Printer runData(const Scene& scene) {
    return [data = datasetFor(scene), warnings = otherDataWarnings(scene, true)] {
        return Printout{{{"x", jsonRows(data.train.x)},
                         {"y", jsonList(data.train.y)},
                         {"test_x", jsonRows(data.test.x)},
                         {"test_y", jsonList(data.test.y)},
                         {"inputs", QJsonArray::fromStringList(data.inputNames)},
                         {"target", data.targetName}},
                        warnings};
    };
}

Printer runFit(const Scene& scene) {
    Monitor monitor;
    Dataset data = makeDataset(scene.data, scene.seed);
    FitResult fit = analyseFit(scene.model, data, monitor);
    QJsonObject fields;
    if (data.inputCount() == 1) {
        const Vector x = curveInputs(fit.fits.features(), curveSpan(scene.model, data), data.train);
        fields["curve"] = QJsonObject{{"x", jsonList(x)}, {"y", jsonList(Vector(fit.fits.predict(x, monitor)))}};
    }
    if (scene.model.basis != Basis::Rbf)
        fields["coefficients"] = jsonList(Vector(fit.fits.coefficients()));
    return
        [fields, data = std::move(data), fit = std::move(fit), warnings = otherDataWarnings(scene, false)]() mutable {
            const FitSummary& summary = fit.fits.summary();
            fields["weights"] = jsonList(fit.weights);
            fields["fitted"] = jsonList(fit.fitted);
            fields["train_mse"] = fit.train.meanSquared;
            fields["train_mae"] = fit.train.meanAbsolute;
            fields["train_max_error"] = fit.train.worst;
            fields["test_mse"] = fit.testError;
            fields["rank"] = summary.rank;
            fields["converged"] = summary.converged;
            fields["degrees_of_freedom"] = summary.degreesOfFreedom;
            return finished({fields, warnings + solverWarnings(fit.model, summary)}, data);
        };
}

/// Without the truth, bias² and noise are known only as their sum.
Printout bootstrapPrintout(Printout printout, const Decomposition& sampled, const Matrix& grid) {
    QJsonObject& fields = printout.fields;
    const QJsonArray unknown = jsonList(std::vector(sampled.variance.size(), std::numeric_limits<double>::quiet_NaN()));
    fields["method"] = "bootstrap";
    fields["variance"] = jsonList(sampled.variance);
    fields["bias2_plus_noise"] = jsonList(sampled.bias2);
    fields["bias2"] = unknown;
    fields["noise"] = unknown;
    fields["grid"] = jsonList(grid.col(0));
    fields["truth"] = QJsonValue();
    fields["truth_at_inputs"] = QJsonValue();
    const QString noTruth = Tr::tr("a table has no known truth");
    const QString onlyTheSum = Tr::tr("without the truth, only bias2_plus_noise can be estimated");
    warnOfNulls(printout, {{"bias2", onlyTheSum},
                           {"noise", onlyTheSum},
                           {"truth", noTruth},
                           {"truth_at_inputs", noTruth},
                           {"bias2_plus_noise", Tr::tr("data.test_fraction holds no rows out")}});
    return printout;
}

Printer runBiasVariance(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::BiasVariance);
    const Dataset data = makeDataset(scene.data, scene.seed);
    const auto ensemble = std::make_shared<Ensemble>(scene, data, sweepOf(scene, data), Ensemble::averagingGrid(data));
    ensemble->grow(monitor);
    return [=, sampled = ensemble->sampled(), exact = ensemble->closedForm(monitor)] {
        Printout printout = sweepPrintout(scene, ensemble->sweep());
        if (ensemble->isBootstrap())
            return bootstrapPrintout(printout, sampled, ensemble->grid());
        QJsonObject& fields = printout.fields;
        fields["method"] = "simulation";
        fields["bias2"] = jsonList(sampled.bias2);
        fields["variance"] = jsonList(sampled.variance);
        fields["noise"] = jsonList(std::vector(sampled.bias2.size(), ensemble->noise()));
        fields["grid"] = jsonList(ensemble->grid().col(0));
        fields["truth"] = jsonList(ensemble->truth());
        fields["truth_at_inputs"] = jsonList(ensemble->truthAtInputs());
        if (exact)
            fields["exact"] = QJsonObject{{"bias2", jsonList(exact->bias2)}, {"variance", jsonList(exact->variance)}};
        return finished(printout, data);
    };
}

Printer runLearningCurve(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::LearningCurves);
    const Dataset data = datasetFor(scene);
    LearningCurve curve(scene, data);
    curve.grow(monitor);
    const Vector train = curve.trainErrors().rowwise().mean();
    const Vector test = curve.testErrors().rowwise().mean();
    const auto diagnosis =
        diagnose(train(Eigen::last), test(Eigen::last), errorFloor(scene, data, monitor), data.train);
    return [=, sizes = curve.sizes()] {
        const std::array names{"underfitting", "good", "overfitting"};
        return finished({{{"sizes", jsonList(sizes)},
                          {"train_" + errorField(data), jsonList(train)},
                          {"test_" + errorField(data), jsonList(test)},
                          {"diagnosis", diagnosis ? names.at(static_cast<int>(*diagnosis)) : QJsonValue()}},
                         {}},
                        data);
    };
}

Printer runCrossValidation(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::CrossValidation);
    const Dataset data = datasetFor(scene);
    const Sweep sweep = sweepOf(scene, data);
    const Folds folds = Folds::of(scene, data);
    return [=, curve = crossValidate(sweep, data.train, data.ranges, folds, monitor)] {
        Printout printout = sweepPrintout(scene, sweep);
        QJsonObject& fields = printout.fields;
        fields["fold"] = jsonList(folds.ofRow);
        if (scene.validation.chooseOnTest)
            printout.warnings << Tr::tr(
                "cv.choose_on_test changes only the lab: this analysis never looks at the test rows.");
        fields[errorField(data)] = jsonList(curve.error);
        fields["standard_error"] = jsonList(curve.standardError);
        fields["best"] = sweep.values[curve.best];
        fields["best_1se"] = sweep.values[curve.withinOneError];
        if (folds.count == 1 && folds.validating(0).size() == 1)
            warnOfNulls(printout, {{"standard_error", Tr::tr("only one row validates")}});
        else
            printout = finished(printout, data);
        return printout;
    };
}

Printer runPath(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::Regularization);
    const Dataset data = makeDataset(scene.data, scene.seed);
    const Sweep sweep = sweepOf(scene, data);
    return [=, path = analysePath(sweep, data, monitor)] {
        Printout printout = sweepPrintout(scene, sweep);
        QJsonObject& fields = printout.fields;
        fields["weights"] = jsonRows(path.weights.transpose());
        fields["train_mse"] = jsonList(path.trainError);
        fields["test_mse"] = jsonList(path.testError);
        fields["penalty"] = jsonList(path.penalty);
        fields["degrees_of_freedom"] = jsonList(path.degreesOfFreedom);
        fields["non_zero"] = jsonList(path.nonZero);
        fields["converged"] = path.converged;
        printout.warnings << solverWarnings(sweep.model, {.converged = path.converged, .exhaustive = path.exhaustive});
        return finished(printout, data);
    };
}

} // namespace

Scene analysedIn(Scene scene, LabId lab) {
    if (scene.lab == LabId::Classification)
        scene.task = Task::Classification;
    scene.lab = lab;
    validate(scene);
    return scene;
}

const std::vector<Analysis>& analyses() {
    static const std::vector<Analysis> all = [] {
        std::vector<Analysis> found{
            {"data", Tr::tr("The training and test rows"), runData},
            {"fit", Tr::tr("One fit: weights, predictions and errors"), runFit},
            {"bias-variance", Tr::tr("Bias², variance and noise along the sweep"), runBiasVariance},
            {"learning-curve", Tr::tr("Errors against the training size, and a diagnosis"), runLearningCurve},
            {"cross-validation", Tr::tr("Validation error along the sweep, and what it chooses"), runCrossValidation},
            {"path", Tr::tr("The weights along a sweep of λ"), runPath},
        };
        std::ranges::move(learningAnalyses(), std::back_inserter(found));
        std::ranges::move(experimentAnalyses(), std::back_inserter(found));
        return found;
    }();
    return all;
}

const Analysis& analysisNamed(const QString& id) {
    QStringList ids;
    for (const Analysis& analysis : analyses()) {
        if (analysis.id == id)
            return analysis;
        ids << analysis.id;
    }
    throw InputError(Tr::tr("There is no analysis “%1”. It must be one of %2.").arg(id, ids.join(", ")));
}

} // namespace fitlab
