#include "core/labs/classification/classification_lab.h"

#include "core/labs/classification/class_prediction.h"
#include "core/numerics/stats/softmax.h"
#include "core/plots/fit_notes.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> classificationRows() {
    using namespace rows;
    return {
        {"classifier.compare", Tr::tr("Sign beside logistic"), Tr::tr("Draws the other one’s boundary in grey."),
         Section::Lab, flag(own(&ClassificationView::compare))},
        predictAtRow(),
    };
}

} // namespace

std::shared_ptr<const Classifier> classifierOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    return std::dynamic_pointer_cast<const Classifier>(run.made<FitCache>(data)->predictorOf(model, run));
}

QJsonArray classesToJson(const Classifying& classes) {
    QJsonArray labels;
    for (const QString& name : classes.names)
        labels.append(classes.numericLabels ? QJsonValue(name.toDouble()) : QJsonValue(name));
    return labels;
}

ClassificationResult::ClassificationResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), classifier(classifierOf(scene.model, data, run)),
      train(classifier->assess(data->train, run)), test(classifier->assess(data->test, run)) {}

Printout ClassificationResult::printout(const Scene& scene) const {
    Monitor monitor;
    const Matrix probabilities =
        logProbabilities(classifier->scores(data->train.x, monitor)).unaryExpr([](double value) {
            return std::exp(value);
        });
    const bool tellsItself = scene.model.strength() == 0 && data->classes->kind == data->classes->jointKind();
    const auto separable =
        tellsItself ? train.showsSeparation()
                    : isSeparable(scene.model, *data->classes, data->inputsOf(data->train), data->train, monitor);
    Printout printout{
        {{"classes", classesToJson(*data->classes)},
         {"weights",
          classifier->isBinary() ? jsonList(classifier->binaryWeights()) : jsonRows(classifier->weights().transpose())},
         {"probabilities", classifier->hasProbabilities() ? QJsonValue(jsonRows(probabilities)) : QJsonValue()},
         {"train_error", train.mistakes},
         {"test_error", test.mistakes},
         {"train_log_likelihood", train.logLikelihood},
         {"test_log_likelihood", test.logLikelihood},
         {"separable", separable ? QJsonValue(*separable) : QJsonValue()},
         {"finite_optimum", classifier->hasFiniteOptimum()},
         {"converged", classifier->summary().converged}},
        classifierNotes(*classifier, scene.model, *data)};
    if (data->classes->kind != scene.classifier.kind)
        printout.warnings << Tr::tr("For more than two classes, classifier.kind=logistic is softmax.");
    const QString noTest = noTestRowsCause();
    const QString missing = Tr::tr("A class without training rows has probability 0.");
    const QString why = classifier->hasProbabilities() ? missing : Tr::tr("The sign classifier has no probabilities.");
    warnOfNulls(printout, {{"weights", missing},
                           {"probabilities", why},
                           {"separable", Tr::tr("The softmax that would tell has too many weights.")},
                           {"train_log_likelihood", why},
                           {"test_error", noTest},
                           {"test_log_likelihood", test.rows == 0 ? noTest : why}});
    return printout;
}

Lab classificationLab() {
    return {{.id = "classification",
             .title = Tr::tr("Classification"),
             .uses = sharingAllBut({Shared::Probe}),
             .task = Task::Classification},
            classificationPresentation(),
            Tr::tr("Learning"),
            classificationRows(),

            {analysisOf<ClassificationResult>("classify", Tr::tr("One classifier: weights, probabilities and errors")),
             analysisOf<ClassPrediction>("predict", Tr::tr("Classes and their probabilities at given inputs"))},
            adviceOnFit};
}

} // namespace fitlab
