#pragma once

#include "core/models/model.h"
#include "core/models/sample.h"

namespace fitlab::test {

struct ReferenceFit {
    Vector weights;
    Vector predictions;
};

/// Least squares or ridge straight from the definitions: the normal equations, in so many digits that their
/// conditioning does not matter. No penalty is taken as a vanishing λ. Predicts at the rows of `at`.
ReferenceFit referenceFit(const Model& model, const Sample& train, const Matrix& at);

/// The residuals of least squares on the columns of a small design, by Gram–Schmidt. Dependent columns are skipped.
Vector residualsAfter(const Matrix& design, const Vector& y);

} // namespace fitlab::test
