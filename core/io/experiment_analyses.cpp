#include "core/io/analyses.h"

namespace fitlab {

std::vector<Analysis> experimentAnalyses() {
    return {};
}

} // namespace fitlab
