#include "core/labs/experiments/experiments.h"

namespace fitlab {

std::vector<Lab> experimentLabs() {
    return {ratingsLab(), surfacesLab(), irrelevantFeaturesLab(), highDimensionsLab(), coincidenceLab()};
}

} // namespace fitlab
