#pragma once

#include "core/models/classifier.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// Every model of a sweep, trained on some rows and scored on others: by squared error or, for classes, by their
/// measure. Error curves, validation and learning curves need no more than this, so they serve both tasks.
class SweepScorer {
public:
    SweepScorer(const Sweep& sweep, const Sample& train, std::span<const Interval> ranges, Monitor& monitor);

    /// A row for each example, and a column for each step.
    Matrix losses(const Sample& sample, Monitor& monitor) const;
    /// Undefined when the sample is empty.
    Vector meanLosses(const Sample& sample, Monitor& monitor) const;

private:
    std::optional<SweepFits> m_fits;
    std::vector<Classifier> m_classifiers;
    ClassMeasure m_measure = ClassMeasure::Mistakes;
};

} // namespace fitlab
