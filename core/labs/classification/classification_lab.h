#pragma once

#include "core/labs/shared_steps.h"
#include "core/models/classifier.h"

namespace fitlab {

namespace measures {
inline constexpr Measure testLogLoss{"test_log_loss"};
inline constexpr Measure otherTrainError{"other_train_error"};
} // namespace measures

struct ClassificationView {
    /// Also draws the boundary of least squares or, if that is the kind, of logistic regression.
    bool compare = false;

    bool operator==(const ClassificationView&) const = default;
};

struct ClassificationResult {
    ClassificationResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const Classifier> classifier;
    ClassScores train;
    ClassScores test;
};

std::shared_ptr<const Classifier> classifierOf(const Model& model, const SharedDataset& data, Evaluation& run);
/// Their labels, as numbers if the table has numbers.
QJsonArray classesToJson(const Classifying& classes);

Lab classificationLab();
Presentation classificationPresentation();

} // namespace fitlab
