#include "core/labs/classification/class_prediction.h"
#include "core/labs/classification/classifier_plots.h"
#include "core/plots/class_plot.h"
#include "core/plots/fit_notes.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct ClassificationPlots {
    PlotInfo boundary{
        "boundary", Tr::tr("The decision boundary"),
        Tr::tr("The colour is the predicted class, and its depth the probability. The boundary is where two scores "
               "w·φ(x) are equal: it is straight in the features, and bends only because they do. Pale points are test "
               "points.\n\nTry painting a few points of one class into another.")};
    PlotInfo errors{
        "class-errors",
        Tr::tr("Error against complexity"),
        Tr::tr(
            "The error rate (the share of mistakes), or the log loss, of each model on training and test rows.\n\nTry "
            "the log loss: it punishes confident mistakes long before their number grows."),
        {},
        Tr::tr("Error against %1")};
    PlotInfo scores{
        "likelihood", Tr::tr("Scores"),
        Tr::tr("The likelihood is the product of the probabilities given to the true classes. It shrinks with every "
               "row, so its logarithm is used.\n\nTry one wrong point deep inside another class.")};
    PlotInfo curve{"score-curve", Tr::tr("The logistic curve"),
                   Tr::tr("p = 1 / (1 + e⁻ˢ), with each training point at its score s. With more than two classes, s "
                          "is the log-odds of the point’s own class, so mistakes lie on the left.\n\nTry raising λ.")};
    PlotInfo weights{"class-weights", Tr::tr("Weights"),
                     Tr::tr("The weight of each feature; for several classes, a bar for each.\n\nTry the lasso.")};
    PlotInfo confusion{
        "confusion", Tr::tr("Confusion matrix"),
        Tr::tr("How many rows of each true class got each prediction. The diagonal is right.\n\nTry more overlap.")};
    PlotInfo predictions{"class-predictions", Tr::tr("Predictions"),
                         Tr::tr("The predicted class at the inputs that you name, and the probability of each "
                                "class.\n\nTry a place on the boundary."),
                         [](Scene& scene) {
                             if (!hasPlacesToPredict(scene))
                                 scene.own<PredictionOptions>().at = {std::vector<double>(inputCount(scene), 0.0)};
                         }};
};

class ClassificationPage : public LabPage<ClassificationPlots, ClassificationResult> {
public:
    using LabPage::LabPage;

    Report evaluate() {
        m_report.scores = {given(scoreOf(Tr::tr("Training error rate"), m_result.train.mistakes, Role::Training,
                                         measures::trainError, percentText)),
                           secret(scoreOf(Tr::tr("Test error rate"), m_result.test.mistakes, Role::Test,
                                          measures::testError, percentText))};
        if (m_classifier.hasProbabilities())
            m_report.scores.push_back(
                secret(scoreOf(Tr::tr("Test log loss"), m_result.test.logLoss(), Role::Test, measures::testLogLoss)));
        m_report.equation = equation();
        m_report.hint = m_scene.data.table ? Tr::tr("Drag the marker")
                                           : Tr::tr("Drag to paint or move points · right-click to remove");
        m_report.figures = {boundaryFigure(),
                            m_plots.errors.pendingFigure(),
                            scoreCurveFigure(m_plots.curve, m_classifier, *m_data, m_run),
                            classWeightsFigure(m_plots.weights, m_classifier, *m_data),
                            confusionFigure(m_plots.confusion, m_classifier, *m_data, m_run),
                            likelihoodFigure(m_plots.scores, m_result.train, m_result.test)};
        if (hasPlacesToPredict(m_scene)) {
            const ClassPrediction prediction(m_scene, m_run);
            markClassPredictions(m_report.figures.front(), prediction);
            m_report.figures.insert(m_report.figures.begin() + 2,
                                    classPredictionTable(m_plots.predictions, prediction));
        }
        if (m_run.skips(m_plots.errors))
            return placed(m_report);
        m_run.offerPreview([this] { return placed(m_report); });

        const Sweep sweep = sweepOf(m_scene, m_data, m_run);
        const SweepErrors errors = errorsOf(sweep, m_data, m_run);
        m_report.figures[1] = errorFigure(m_plots.errors, sweep, errors, m_scene.model, *m_data);
        m_report.verdict = comparison().value_or(verdict());
        return placed(m_report);
    }

private:
    static Report placed(Report report) {
        const std::array<QRectF, 6> cells{{{0, 0, 0.55, 0.68},
                                           {0.55, 0, 0.45, 0.46},
                                           {0, 0.68, 0.33, 0.32},
                                           {0.33, 0.68, 0.35, 0.32},
                                           {0.68, 0.68, 0.32, 0.32},
                                           {0.55, 0.46, 0.45, 0.22}}};
        // The predictions take the place of the scores, which join the bottom row.
        const bool predicts = report.figures.size() > cells.size();
        for (std::size_t index = 0; index < report.figures.size(); ++index) {
            const QRectF inBottomRow(0.25 * (static_cast<double>(index) - 3), 0.68, 0.25, 0.32);
            report.figures[index].cell = !predicts || index < 2 ? cells.at(index)
                                         : index == 2           ? cells.back()
                                                                : inBottomRow;
        }
        return report;
    }

    Classifier trained(const Classifying& classes) const {
        return {m_scene.model, classes, m_data->inputsOf(m_data->train), m_data->train.y, m_run};
    }

    Equation equation() const {
        if (!m_classifier.isBinary()) {
            const QString rule =
                m_classifier.hasProbabilities() ? "p(k) = exp(wₖ·φ) / Σⱼ exp(wⱼ·φ)" : Tr::tr("the highest wₖ·φ wins");
            return {rule, {}, m_scene.model.name()};
        }
        return equationOf(m_classifier.features(), m_classifier.binaryWeights(), *m_data);
    }

    Figure boundaryFigure() {
        ClassPlot plot = plotOfClassifier(m_plots.boundary, *m_data, m_classifier, m_run);
        QStringList notes = classifierNotes(m_classifier, m_scene.model, *m_data);
        if (m_data->classes->kind != m_scene.classifier.kind)
            notes << Tr::tr("For more than two classes, logistic regression is softmax.");
        plot.addNotes(notes);
        if (m_scene.own<ClassificationView>().compare) {
            const bool ownIsSign = !m_classifier.hasProbabilities();
            const QStringList& names = m_data->classes->names;
            const Classifier other = trained({names, ownIsSign ? m_data->classes->jointKind() : ClassifierKind::Sign});
            plot.addBoundary(
                [&](const Matrix& x) { return other.scores(x, m_run); },
                {ownIsSign ? Phrase::tr("logistic") : Phrase::tr("least squares"), Role::Pinned, Emphasis::Bold});
            m_signAndLogistic = {other.assess(m_data->train, m_run).mistakes, m_result.train.mistakes};
            m_report.readings = {
                {measures::otherTrainError, m_signAndLogistic->first, percentText(m_signAndLogistic->first)}};
            if (ownIsSign)
                std::swap(m_signAndLogistic->first, m_signAndLogistic->second);
        }
        if (m_scene.show.test)
            plot.addPoints(m_data->test, Emphasis::Faint, false);
        plot.addEditablePoints(m_scene);
        Figure figure = plot.take();
        //: %1 is a model, such as “degree 3” or “cubic spline, 4 knots”.
        figure.exportTitles = {Tr::tr("The decision boundary of %1").arg(m_scene.model.name()),
                               Tr::tr("The decision boundary")};
        return figure;
    }

    std::optional<Verdict> comparison() const {
        if (!m_signAndLogistic || m_signAndLogistic->first <= m_signAndLogistic->second + 0.02)
            return std::nullopt;
        return Verdict{Role::Model, Tr::tr("Least squares makes more mistakes"),
                       Tr::tr("Its loss also grows for points far on the correct side. It gets %1 of the training "
                              "points wrong, and logistic regression %2.")
                           .arg(percentText(m_signAndLogistic->first), percentText(m_signAndLogistic->second))};
    }

    Verdict verdict() const {
        Verdict verdict = verdictOnFit(m_scene, m_data, m_run);
        const bool sunny = !m_scene.data.table && m_scene.classes.shape == ClassShape::Tanks;
        // No change of the model and no more of these photos would help, so there is no advice.
        if (verdict.diagnosis != Diagnosis::Underfitting && sunny &&
            m_result.test.mistakes > m_result.train.mistakes + 0.15)
            return {Role::Test, Tr::tr("Overfitting"),
                    Tr::tr("Brightness gives the class away in the training photos, but not in the test photos."),
                    Diagnosis::Overfitting};
        if (verdict.diagnosis != Diagnosis::Unknown && !m_classifier.hasFiniteOptimum())
            verdict.add(Tr::tr("Larger weights always lower its training loss, so they grow without end."));
        return verdict;
    }

    const SharedDataset& m_data = m_result.data;
    const Classifier& m_classifier = *m_result.classifier;
    /// The training mistakes of both, when they are compared.
    std::optional<std::pair<double, double>> m_signAndLogistic;
    Report m_report;
};

} // namespace

Presentation classificationPresentation() {
    const ClassificationPlots plots;
    return {
        {plots.boundary, plots.errors, plots.scores, plots.curve, plots.weights, plots.confusion, plots.predictions},
        presenting<ClassificationPage>,
        {measures::testLogLoss, measures::otherTrainError}};
}

} // namespace fitlab
