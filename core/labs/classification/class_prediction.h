#pragma once

#include "core/labs/classification/classification_lab.h"
#include "core/labs/fit/prediction.h"

namespace fitlab {

/// What the scene's classifier predicts at the places that the user names.
struct ClassPrediction {
    ClassPrediction(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const Classifier> classifier;
    PredictionPlaces places;
    /// A row for each place, and a column for each class.
    Matrix scores;
    std::vector<int> winners;
};

/// Marks on the plot of the boundary each place that lies in it.
void markClassPredictions(Figure& figure, const ClassPrediction& result);
Figure classPredictionTable(const PlotInfo& info, const ClassPrediction& result);

} // namespace fitlab
