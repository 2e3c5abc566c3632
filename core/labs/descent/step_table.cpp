#include "core/labs/descent/descent_plots.h"
#include "core/support/tr.h"

namespace fitlab {

Figure stepTable(const PlotInfo& info, const DescentMoment& moment) {
    const DescentRun& run = moment.run();
    const DescentObjective& objective = moment.history.objective;
    const Index rows = objective.design().rows();
    // Each row costs a pass over the data.
    const std::vector<Index> steps = firstAndLast(moment.step + 1, objective.design().size() > 100'000 ? 8 : 60);
    const std::vector<Index> kept = firstAndLast(run.weights.rows(), 16);
    Grid weights{.name = Tr::tr("weights"),
                 .isMatrix = false,
                 .rowsLeftOut = moment.step + 1 - std::ssize(steps),
                 .columnsLeftOut = run.weights.rows() - std::ssize(kept),
                 .marksLastRow = true};
    for (const Index j : kept)
        weights.columns.push_back({"w" + subscript(static_cast<int>(j)), static_cast<int>(j)});
    Grid gradient = weights;
    gradient.name = Tr::tr("gradient");
    Grid loss{
        .columns = {{Tr::tr("loss")}}, .isMatrix = false, .rowsLeftOut = weights.rowsLeftOut, .marksLastRow = true};
    for (const Index step : steps) {
        const Vector now = run.weights.col(step);
        const bool isFull = run.method == DescentMethod::Full;
        const bool isLast = step == run.lastStep();
        const Batch batch = isLast ? Batch{0, rows} : run.batches[step];
        QString name = Tr::tr("step %1").arg(step);
        if (!isFull && !isLast)
            name = batch.size == 1
                       ? Tr::tr("step %1, row %2").arg(step).arg(batch.first + 1)
                       : Tr::tr("step %1, rows %2–%3").arg(step).arg(batch.first + 1).arg(batch.first + batch.size);
        weights.rows.push_back({name});
        const Vector slope =
            isLast && !isFull ? Vector::Constant(now.size(), undefined) : objective.gradientAt(now, batch);
        for (const Index j : kept) {
            weights.cells.push_back(now(j));
            gradient.cells.push_back(slope(j));
        }
        loss.cells.push_back(objective.valueAt(now));
    }
    gradient.rows = loss.rows = weights.rows;
    Figure figure = info.figure();
    figure.grids = {std::move(weights), std::move(gradient), std::move(loss)};
    figure.notes = {Tr::tr("The next weights are these weights − %1 × this gradient.")
                        .arg(numberText(moment.scene.own<DescentPlan>().rate, 6))};
    return figure;
}

} // namespace fitlab
