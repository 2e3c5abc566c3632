#pragma once

#include <QStringList>

namespace fitlab {

enum class ClassifierKind { Sign, Logistic, Softmax, Separate };
enum class ClassMeasure { Mistakes, LogLoss };

/// What makes a task one of classification.
struct Classifying {
    /// Sorted. A target of k means the k-th of these.
    QStringList names;
    ClassifierKind kind = ClassifierKind::Logistic;
    ClassMeasure measure = ClassMeasure::Mistakes;
    bool numericLabels = false;
    /// Empty unless the names are translated.
    QStringList englishNames{};

    /// Logistic regression for all the classes at once.
    ClassifierKind jointKind() const { return names.size() > 2 ? ClassifierKind::Softmax : ClassifierKind::Logistic; }
};

} // namespace fitlab
