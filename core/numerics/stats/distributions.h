#pragma once

namespace fitlab {

/// The value below which the standard normal distribution has this probability.
double normalQuantile(double probability);
/// The t for which Student's distribution has the probability `level` between −t and t.
double tCriticalValue(double level, double degreesOfFreedom);
/// The probability that Student's distribution is further from 0 than t. Undefined for a t that is not finite.
double tTestPValue(double t, double degreesOfFreedom);
/// The probability that Fisher's distribution is above f.
double fTestPValue(double f, double numeratorDegrees, double denominatorDegrees);

} // namespace fitlab
