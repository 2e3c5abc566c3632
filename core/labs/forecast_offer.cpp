#include "core/labs/forecast_offer.h"

#include "core/data/dates.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab {

void offerSplitByTime(Report& report, const Scene& scene) {
    const DataOptions& data = scene.data;
    // Whoever keeps groups together asks about new groups, and not about the future.
    if (!data.table || !datesOf(data.table->timelines, 0) || data.splitsByTime() || data.splitsByGroup() ||
        !uses(scene, Shared::Table))
        return;
    const QString why = Tr::tr("A random split flatters a forecast: the fit sees rows later than those it predicts.");
    // The window folds away all of a verdict but its first sentence.
    if (!report.figures.empty())
        report.figures.front().addAside(why);
    if (report.verdict)
        report.verdict->add(why);
    // A preview without buttons leaves those that are on show.
    if (report.verdict || !report.actions.empty())
        report.actions.push_back({"split-by-time", Tr::tr("Test on the last rows"),
                                  [](Scene& changed) { changed.data.split = TestRows::Last; },
                                  Tr::tr("The model then trains on the past, and is tested on what came after it.")});
}

} // namespace fitlab
