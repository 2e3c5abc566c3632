#pragma once

// The elephant of Mayer, Khairy and Howard, “Drawing an elephant with four complex parameters”, American Journal of
// Physics 78 (2010). Each coordinate of its outline is a short Fourier series in t, and so a linear model.

#include <QPointF>

#include <array>
#include <vector>

namespace fitlab {

/// Von Neumann's elephant, which the fit lab shows in the place of its data.
struct ElephantOptions {
    bool shown = false;
    int terms = 8;
    double wiggle = 0;
    std::vector<double> weights;

    bool operator==(const ElephantOptions&) const = default;
};

struct ElephantTerm {
    bool upright;
    bool sine;
    int frequency;
    double weight;
};

/// The real and imaginary parts of the four parameters, largest first.
inline constexpr std::array<ElephantTerm, 8> elephantTerms{{{false, false, 1, -60},
                                                            {true, true, 1, -50},
                                                            {false, true, 1, -30},
                                                            {true, true, 2, -18},
                                                            {true, false, 5, 14},
                                                            {true, false, 3, -12},
                                                            {false, true, 3, -10},
                                                            {false, true, 2, 8}}};

inline constexpr QPointF elephantEye{20, 20};

/// One for each term: the scene's own, or else the published one, and 0 for a term that is not in use.
std::vector<double> elephantWeights(const ElephantOptions& options);

/// Points at equal steps of t from 0 to 2π, both included.
std::vector<QPointF> elephantOutline(const ElephantOptions& options, int steps);

/// The mean squared distance from the published outline, at equal t.
double elephantError(const ElephantOptions& options);

} // namespace fitlab
