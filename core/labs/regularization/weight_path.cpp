#include "core/labs/regularization/weight_path.h"

#include "core/models/penalty.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

WeightPath analysePath(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    if (!sweep.turns(&Model::lambda))
        throw InputError(Tr::tr("A path follows λ, so it needs a model.penalty: l2, l1, l0 or degree."));
    const Fits fits = fitModel(sweep.model, data.inputsOf(data.train), data.train.y,
                               {.lambdas = sweep.values, .degreesOfFreedom = true}, monitor);
    WeightPath path;
    path.weights = fits.weights();
    path.trainError = toList(fits.meanLosses(data.train, monitor));
    path.testError = toList(fits.meanLosses(data.test, monitor));
    for (Index step = 0; step < fits.count(); ++step) {
        path.penalty.push_back(sweep.model.penalty->of(path.weights.col(step), fits.features()));
        path.nonZero.push_back(nonZeroCount(path.weights.col(step)));
        path.degreesOfFreedom.push_back(fits.summary(step).degreesOfFreedom);
        path.converged = path.converged && fits.summary(step).converged;
        path.exhaustive = path.exhaustive && fits.summary(step).exhaustive;
    }
    return path;
}

} // namespace fitlab
