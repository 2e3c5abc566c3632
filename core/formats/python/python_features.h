#pragma once

#include "core/formats/python/python_text.h"
#include "core/models/feature_spec.h"

namespace fitlab {

/// Lines that make the design F, without the intercept, from the scaled inputs Z.
void writeFeatures(PythonText& python, const FeatureSpec& features);

} // namespace fitlab
