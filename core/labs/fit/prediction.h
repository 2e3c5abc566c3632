#pragma once

#include "core/labs/shared_steps.h"
#include "core/plots/data_plot.h"
#include "core/resampling/inference.h"

namespace fitlab {

// What a fit predicts at places that the user names, and how sure it is.

struct PredictionOptions {
    PointList at;
    double level = 0.95;
    bool intervals = false;
    /// How far the plot reaches to each side of the data, as a share of the data's width.
    double beyond = 0;
    bool operator==(const PredictionOptions&) const = default;
};

/// The places of `predict.at`, as rows of inputs.
struct PredictionPlaces {
    /// Throws InputError unless there are places, each with a number for every input.
    PredictionPlaces(const Scene& scene, const Dataset& data);
    /// The JSON fields `at` and `extrapolated`.
    QJsonObject placeFields() const;
    QString placeText(Index row) const;
    /// A warning of the places that are extrapolated, if any are.
    QStringList extrapolationNotes() const;

    Matrix at;
    /// Whether some input lies outside the range that it has in the training rows.
    std::vector<bool> extrapolated;
    /// Those of the data.
    std::map<qsizetype, Timeline> timelines;
};

struct PredictionResult {
    PredictionResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const FitResult> fit;
    PredictionPlaces places;
    Predictions predictions;
};

Parameter predictAtRow();
Parameter intervalLevelRow(const Condition& applies);
/// "95%".
QString levelText(const Scene& scene);
std::vector<Parameter> predictionRows();
/// Whether `predict.at` has places, and they have as many inputs as the data.
bool hasPlacesToPredict(const Scene& scene);
/// Refuses places that do not suit the data, and forgets those that were meant for other data.
void reconcilePrediction(const Scene& before, Scene& scene);

/// The stretch of the one input that the plot of the fit shows.
Interval shownSpan(const Scene& scene, const Dataset& data);
/// Widens a plot to that stretch, and to the predictions if there are any.
void reachBeyond(DataPlot& plot, const Scene& scene, const Dataset& data, const PredictionResult* result);
/// The bands of one fit, if it has any. `series` is that of its curve.
void addIntervals(DataPlot& plot, const Scene& scene, const FitResult& fit, const Dataset& data, const Series& series,
                  bool isPinned, Monitor& monitor);
/// Marks each prediction, which can be dragged along x.
void markPredictions(Figure& figure, const PredictionResult& result, const Interval& span);
Figure predictionTable(const PlotInfo& info, const Scene& scene, const PredictionResult& result);

} // namespace fitlab
