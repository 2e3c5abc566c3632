#pragma once

#include "core/models/classifier.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// The classifiers that have been trained on one data set. The error curve trains every step of its sweep, so a marker
/// that is dragged along it finds its model here, and a curve that is widened or interrupted keeps what it has.
class TrainedClassifiers {
public:
    struct Trained {
        Model model;
        Classifier classifier;
        ClassScores train;
        ClassScores test;
    };

    explicit TrainedClassifiers(std::shared_ptr<const Dataset> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Trained> of(const Model& model, Monitor& monitor);
    SweepErrors errorsAlong(const Sweep& sweep, Monitor& monitor);

private:
    std::shared_ptr<const Trained> known(const Model& model) const;
    std::shared_ptr<const Trained> train(const Model& model, Monitor& monitor) const;
    void keep(const std::shared_ptr<const Trained>& trained);

    std::shared_ptr<const Dataset> m_data;
    std::vector<std::shared_ptr<const Trained>> m_kept;
};

} // namespace fitlab
