#include "core/scene/parameter_rows.h"

namespace fitlab::rows {

std::vector<Parameter> experimentRows() {
    return {};
}

} // namespace fitlab::rows
