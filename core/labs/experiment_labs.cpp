#include "core/plots/plot_parts.h"

namespace fitlab {

std::vector<Lab> experimentLabs() {
    return {ratingsLab(), surfacesLab(), irrelevantFeaturesLab(), highDimensionsLab(), coincidenceLab()};
}

} // namespace fitlab
