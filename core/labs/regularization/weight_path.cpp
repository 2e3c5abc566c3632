#include "core/labs/regularization/weight_path.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

int nonZeroCount(const Vector& weights) {
    return static_cast<int>((weights.tail(weights.size() - 1).array() != 0).count());
}

double penaltyOf(Penalty penalty, const FeatureMap& features, const Vector& weights) {
    const auto slopes = weights.tail(weights.size() - 1);
    switch (penalty) {
    case Penalty::L2: return slopes.squaredNorm();
    case Penalty::L1: return slopes.lpNorm<1>();
    case Penalty::L0: return nonZeroCount(weights);
    case Penalty::Degree:
        for (Index last = weights.size() - 1; last > 0; --last) {
            if (weights(last) != 0)
                return totalDegree(features.terms()[last]);
        }
        break;
    case Penalty::None: break;
    }
    return 0;
}

WeightPath analysePath(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    if (sweep.over != Swept::Lambda)
        throw InputError(Tr::tr("A path follows λ, so it needs a model.penalty: l2, l1, l0 or degree."));
    const Fits fits = fitModel(sweep.model, data.inputsOf(data.train), data.train.y,
                               {.lambdas = sweep.values, .degreesOfFreedom = true}, monitor);
    WeightPath path;
    path.weights = fits.weights();
    path.trainError = toList(meanSquaredErrorsOf(fits, fits.count(), data.train, monitor));
    path.testError = toList(meanSquaredErrorsOf(fits, fits.count(), data.test, monitor));
    for (Index step = 0; step < fits.count(); ++step) {
        path.penalty.push_back(penaltyOf(sweep.model.penalty, fits.features(), path.weights.col(step)));
        path.nonZero.push_back(nonZeroCount(path.weights.col(step)));
        path.degreesOfFreedom.push_back(fits.summary(step).degreesOfFreedom);
        path.converged = path.converged && fits.summary(step).converged;
        path.exhaustive = path.exhaustive && fits.summary(step).exhaustive;
    }
    return path;
}

} // namespace fitlab
