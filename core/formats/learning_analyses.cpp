#include "core/data/class_data.h"
#include "core/labs/descent/descent.h"
#include "core/labs/analyses.h"
#include "core/formats/json_lists.h"
#include "core/plots/fit_notes.h"
#include "core/numerics/logistic.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

std::function<Printout()> runDescent(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::Descent);
    const Dataset data = datasetFor(scene);
    const DescentObjective objective(scene.model, data);
    const DescentRun run = descend(objective, scene.descent, scene.seed, monitor);
    std::vector<double> loss;
    for (const auto& weights : run.weights.colwise())
        loss.push_back(objective.valueAt(weights));
    return [=, optimum = optimumOf(scene, data, objective, monitor)] {
        Printout printout{{{"weights", jsonRows(run.weights.transpose())},
                           {"loss", jsonList(loss)},
                           {"examples", jsonList(run.examples)},
                           {"diverged", run.diverged},
                           {"stable_rate", run.stableRate},
                           {"optimum", optimum.finite ? QJsonValue(jsonList(optimum.weights)) : QJsonValue()},
                           {"optimum_loss", optimum.value}},
                          {}};
        if (run.diverged)
            printout.warnings
                << Tr::tr("Descent diverged. It is stable with descent.rate below %1.").arg(numberText(run.stableRate));
        warnOfNulls(printout, {{"optimum", Tr::tr("the classes can be separated, so no finite optimum exists")}});
        return printout;
    };
}

std::function<Printout()> runClassify(const Scene& given) {
    Monitor monitor;
    const Scene scene = analysedIn(given, LabId::Classification);
    const Dataset data = makeClassDataset(scene);
    const Classifier classifier(scene.model, *data.classes, data.inputsOf(data.train), data.train.y, monitor);
    const Matrix probabilities = logProbabilities(classifier.scores(data.train.x, monitor)).unaryExpr([](double value) {
        return std::exp(value);
    });
    return [=, train = classifier.assess(data.train, monitor), test = classifier.assess(data.test, monitor),
            separable = isSeparable(scene.model, data, monitor)] {
        QJsonArray classes;
        for (const QString& name : data.classes->names)
            classes.append(data.classes->numericLabels ? QJsonValue(name.toDouble()) : QJsonValue(name));
        Printout printout{
            {{"classes", classes},
             {"weights", classifier.isBinary() ? jsonList(classifier.binaryWeights())
                                               : jsonRows(classifier.weights().transpose())},
             {"probabilities", classifier.hasProbabilities() ? QJsonValue(jsonRows(probabilities)) : QJsonValue()},
             {"train_error", train.mistakes},
             {"test_error", test.mistakes},
             {"train_log_likelihood", train.logLikelihood},
             {"test_log_likelihood", test.logLikelihood},
             {"separable", separable ? QJsonValue(*separable) : QJsonValue()},
             {"finite_optimum", classifier.hasFiniteOptimum()},
             {"converged", classifier.summary().converged}},
            classifierNotes(classifier, scene.model, data)};
        if (data.classes->kind != scene.classifier.kind)
            printout.warnings << Tr::tr("For more than two classes, classifier.kind=logistic is softmax.");
        const QString noTest = noTestRowsCause();
        const QString missing = Tr::tr("a class without training rows has probability 0");
        const QString why =
            classifier.hasProbabilities() ? missing : Tr::tr("the sign classifier has no probabilities");
        warnOfNulls(printout, {{"weights", missing},
                               {"probabilities", why},
                               {"separable", Tr::tr("the softmax that would tell has too many weights")},
                               {"train_log_likelihood", why},
                               {"test_error", noTest},
                               {"test_log_likelihood", test.rows == 0 ? noTest : why}});
        return printout;
    };
}

} // namespace

std::vector<Analysis> learningAnalyses() {
    return {{"descent", Tr::tr("The weights and loss at each step of gradient descent"), runDescent},
            {"classify", Tr::tr("One classifier: weights, probabilities and errors"), runClassify}};
}

} // namespace fitlab
