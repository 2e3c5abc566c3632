#include "core/lessons/test_looks.h"

#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/lessons/staging.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

void requireNoForbiddenLook(const Step& step, const Scene& before, const Scene& after) {
    const auto results = stagingOf(step, false).results;
    if (step.scene.lab != labNamed("cross-validation") || !results ||
        std::ranges::count(*results, measures::bestTestError) > 0)
        return;
    if (after.lab != before.lab)
        throw InputError(Tr::tr("Another lab would show the test errors. Leave the lesson first."));
    if (after.own<ValidationOptions>().peeks > before.own<ValidationOptions>().peeks)
        throw InputError(Tr::tr("In this step you cannot reveal the test set."));
}

} // namespace fitlab
