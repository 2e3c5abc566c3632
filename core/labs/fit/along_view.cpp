#include "core/labs/fit/along_view.h"

#include "core/data/input_columns.h"
#include "core/scene/edits.h"
#include "core/scene/parameter_rows.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

std::vector<InputColumn> columnsOfScene(const Scene& scene) {
    if (scene.data.table)
        return inputColumnsOf(*scene.data.table);
    return scene.data.showsHiddenInput() ? std::vector<InputColumn>{{"x", 0}, {"v", 1}}
                                         : std::vector<InputColumn>{{"x", 0}};
}

} // namespace

std::vector<Parameter> alongRows() {
    using namespace rows;
    const Condition shown = is(own(&AlongOptions::shown), true);
    const Condition several = [](const Scene& scene) { return columnsOfScene(scene).size() > 1; };
    const Slider inputs{
        [](const Scene& scene) { return Interval{1, static_cast<double>(columnsOfScene(scene).size())}; }, false, 1200};
    return {{"show.along", Tr::tr("The fit along one input"),
             Tr::tr("The fit along one input, with the others held at typical values."), Section::Show,
             flag(own(&AlongOptions::shown)),
             both(labUses(Shared::Basis), [=](const Scene& scene) { return several(scene) || shown(scene); })},
            {"show.along_input", Tr::tr("Along input"),
             Tr::tr("Which input that is, from 1, or the last if there are fewer. A column of labels counts once."),
             Section::Show, number(own(&AlongOptions::input), {1, maxInputs}, inputs),
             both(labUses(Shared::Basis), both(shown, several)),
             [](const Scene& scene) { return columnsOfScene(scene)[alongColumn(scene)].name.left(18).remove('<'); }}};
}

PlotInfo alongPlotInfo() {
    return {"along", Tr::tr("The fit along one input"),
            Tr::tr("The prediction as one input changes, while each other input is held at its mean or its commonest "
                   "label. Each point is moved as if it had those values too, so its gap to the curve is still its "
                   "residual.\n\nTry another input."),
            choosing(&AlongOptions::shown, true)};
}

qsizetype alongColumn(const Scene& scene) {
    return std::min<qsizetype>(scene.own<AlongOptions>().input, std::ssize(columnsOfScene(scene))) - 1;
}

} // namespace fitlab
