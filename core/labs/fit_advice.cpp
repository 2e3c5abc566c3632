#include "core/labs/fit_wording.h"
#include "core/labs/shared_steps.h"
#include "core/models/penalty.h"
#include "core/scene/point_editor.h"

namespace fitlab {

namespace {

constexpr std::size_t maxAdvice = 3;

QString labelOf(const Remedy& remedy, const Model& model, std::size_t outliers) {
    if (remedy.removesOutliers)
        return outliers == 1 ? Tr::tr("Remove the outlier") : Tr::tr("Remove the two outliers");
    if (remedy.rows > 0) {
        if (remedy.model == model)
            return Tr::tr("Draw %Ln points", nullptr, remedy.rows);
        //: To draw at random. %1 lists settings, such as “degree 3”.
        return Tr::tr("Draw %Ln points and use %1", nullptr, remedy.rows).arg(changesText(model, remedy.model));
    }
    Model penalized = model;
    penalized.penalty = remedy.model.penalty;
    penalized.lambda = remedy.model.lambda;
    if (!model.hasPenalty() && penalized.hasPenalty() && penalized == remedy.model)
        //: As in “Add ridge with λ = 0.1”.
        return Tr::tr("Add %1 with %2").arg(penalized.penalty->name, penalized.penalty->lambda->text(penalized.lambda));
    //: %1 lists settings, such as “degree 3 and no penalty”.
    return Tr::tr("Use %1").arg(changesText(model, remedy.model));
}

Edit removing(std::vector<Index> rows, const Scene& scene, const Dataset& data) {
    for (Index& row : rows)
        row = data.tableRows.empty() ? row : data.tableRows[row];
    return [rows = std::vector<qsizetype>(rows.begin(), rows.end()),
            shown = scene.data.table ? scene.data.table : scene.data.points](Scene& changed) {
        PointEditor(changed, *shown).removeAll(rows);
    };
}

Edit applying(const Remedy& remedy) {
    return [remedy](Scene& changed) {
        changed.model = remedy.model;
        if (remedy.rows > 0)
            (classifies(changed) ? changed.classes.n : changed.data.n) = static_cast<int>(remedy.rows);
    };
}

} // namespace

LabAction triedAdvice(std::size_t place, const QString& label, const Edit& edit, const QString& before,
                      const QString& after, const QString& errorName) {
    return {QString("advice-%1").arg(place + 1), label, edit,
            //: %1 is an error with its article, such as “the test MSE”.
            Tr::tr("Fitlab has tried this: %1 falls from %2 to %3.").arg(errorName, before, after)};
}

std::vector<LabAction> adviceOnFit(const Scene& scene, const Verdict& verdict, Evaluation& run) {
    // A lab may have a verdict of its own in the place of the shared one.
    if (!verdict.judgesTheFit)
        return {};
    const SharedDataset data = labOf(scene).dataset(scene, run);
    const auto fit = assessmentOf(scene.model, data, run);
    std::vector<LabAction> advice;
    for (const Remedy& remedy : fit->remedies | std::views::take(maxAdvice)) {
        advice.push_back(triedAdvice(advice.size(), labelOf(remedy, scene.model, fit->outliers.size()),
                                     remedy.removesOutliers ? removing(fit->outliers, scene, *data) : applying(remedy),
                                     judgedErrorText(fit->testError, *data), judgedErrorText(remedy.error, *data),
                                     judgedErrorName(*data)));
    }
    return advice;
}

} // namespace fitlab
