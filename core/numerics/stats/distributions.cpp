#include "core/numerics/stats/distributions.h"

#include "core/support/interval.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace fitlab {

double normalQuantile(double probability) {
    return quantile(boost::math::normal(), probability);
}

double tCriticalValue(double level, double degreesOfFreedom) {
    return quantile(complement(boost::math::students_t(degreesOfFreedom), (1 - level) / 2));
}

double tTestPValue(double t, double degreesOfFreedom) {
    return std::isfinite(t) ? 2 * cdf(complement(boost::math::students_t(degreesOfFreedom), std::abs(t))) : undefined;
}

double fTestPValue(double f, double numeratorDegrees, double denominatorDegrees) {
    if (!(f > 0) || std::isinf(f))
        return f > 0 ? 0 : 1;
    return cdf(complement(boost::math::fisher_f(numeratorDegrees, denominatorDegrees), f));
}

} // namespace fitlab
