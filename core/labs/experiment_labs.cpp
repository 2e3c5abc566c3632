#include "core/labs/lab.h"

namespace fitlab {

std::vector<Lab> experimentLabs() {
    return {};
}

} // namespace fitlab
