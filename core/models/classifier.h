#pragma once

#include "core/models/classifying.h"
#include "core/models/fits.h"

namespace fitlab {

struct ClassScores {
    /// The share of rows that get the wrong class.
    double mistakes = undefined;
    /// Σ log p(true class). Undefined for the sign classifier, which has no probabilities.
    double logLikelihood = undefined;
    Index rows = 0;

    /// Unpenalized softmax drives its loss toward 0 exactly when the classes can be separated.
    bool showsSeparation() const { return logLikelihood > -0.5; }
    double logLoss() const { return -logLikelihood / static_cast<double>(rows); }
    double under(ClassMeasure measure) const { return measure == ClassMeasure::Mistakes ? mistakes : logLoss(); }
};

/// A score for each class, linear in the features. The highest wins, and the first of those that tie.
/// A class without training rows has the score −∞.
class Classifier : public Predictor {
public:
    /// Throws InputError for a penalty that classifiers do not offer. See Learner::learnFrom for `neighbour`.
    Classifier(const Model& model, const Classifying& classes, const TrainingInputs& inputs, const Vector& labels,
               Monitor& monitor, const Classifier* neighbour = nullptr);

    const Features& features() const { return *m_features; }
    /// A column for each class.
    const Matrix& weights() const { return m_weights; }
    /// Whether the model is one weight vector, which scores the second of two classes against the first.
    bool isBinary() const { return m_binary; }
    Vector binaryWeights() const { return m_weights.col(m_weights.cols() - 1) - m_weights.col(0); }
    bool hasProbabilities() const { return m_kind != ClassifierKind::Sign; }
    const FitSummary& summary() const { return m_summary; }
    bool hasFiniteOptimum() const { return m_finiteOptimum; }
    const std::vector<int>& missingClasses() const { return m_missing; }

    Matrix scores(const MatrixView& x, Monitor& monitor) const;
    Index count() const override { return 1; }
    Matrix predict(const MatrixView& x, Monitor& monitor) const override;
    /// Each row's mistake (0 or 1) or log loss, as the task's measure says.
    Matrix losses(const Sample& sample, Monitor& monitor) const override;
    Vector meanLosses(const Sample& sample, Monitor& monitor) const override;
    bool hasHugeWeights(Index /*model*/) const override {
        return !m_finiteOptimum || (m_signFits && m_signFits->hasHugeWeights(0));
    }
    ClassScores assess(const Sample& sample, Monitor& monitor) const;

private:
    void fitSigns(const Model& model, const TrainingInputs& inputs, const Vector& labels, Monitor& monitor);
    void fitLikelihood(const Model& model, const TrainingInputs& inputs, const Vector& labels,
                       const Classifier* neighbour, Monitor& monitor);

    std::shared_ptr<const Features> m_features;
    ClassifierKind m_kind;
    ClassMeasure m_measure;
    bool m_binary;
    Matrix m_weights;
    std::vector<int> m_present;
    std::vector<int> m_missing;
    /// Least squares predicts through its own, more precise, weights.
    std::optional<Fits> m_signFits;
    FitSummary m_summary;
    bool m_finiteOptimum = true;
};

/// Learns one column of classes.
class ClassLearner : public Learner {
public:
    explicit ClassLearner(Classifying classes) : m_classes(std::move(classes)) {}

    SharedPredictor learn(const Model& model, const TrainingInputs& inputs, const MatrixView& targets,
                          Monitor& monitor) const override {
        return std::make_shared<Classifier>(model, m_classes, inputs, targets.col(0), monitor);
    }
    bool hasWarmStart(const Model& model) const override {
        return m_classes.kind != ClassifierKind::Sign && model.strength() > 0;
    }
    SharedPredictor learnFrom(const Predictor& neighbour, const Model& model, const TrainingInputs& inputs,
                              const MatrixView& targets, Monitor& monitor) const override {
        return std::make_shared<Classifier>(model, m_classes, inputs, targets.col(0), monitor,
                                            dynamic_cast<const Classifier*>(&neighbour));
    }

private:
    Classifying m_classes;
};

/// Each row's mistake (0 or 1) or log loss, given a row of class scores for each.
Vector classLosses(const Matrix& scores, const Vector& labels, ClassMeasure measure);

/// The class with the highest score in each row.
std::vector<int> winnersOf(const Matrix& scores);

/// Whether some weights of these features put every training row strictly on its own side. Nothing when the
/// model that tells is past the limits of a classifier.
std::optional<bool> isSeparable(Model model, const Classifying& classes, const TrainingInputs& inputs,
                                const Sample& train, Monitor& monitor);

} // namespace fitlab
