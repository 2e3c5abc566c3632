// Every basis and every penalty, in the order in which they are offered.

#include "core/models/bases/custom.h"
#include "core/models/bases/fourier.h"
#include "core/models/bases/legendre.h"
#include "core/models/bases/polynomial.h"
#include "core/models/bases/rbf.h"
#include "core/models/bases/sigmoid.h"
#include "core/models/bases/spline.h"
#include "core/models/penalty.h"

namespace fitlab {

const std::vector<const Basis*>& bases() {
    static const std::vector<const Basis*> all{
        polynomialBasis(), legendreBasis(), rbfBasis(), sigmoidBasis(), splineBasis(), fourierBasis(), customBasis(),
    };
    return all;
}

const std::vector<const Penalty*>& penalties() {
    static const std::vector<const Penalty*> all{
        noPenalty(), ridgePenalty(), lassoPenalty(), weightCountPenalty(), highestPowerPenalty(),
    };
    return all;
}

} // namespace fitlab
