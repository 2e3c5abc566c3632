#include "core/formats/python/python_folds.h"

#include "core/support/input_error.h"

namespace fitlab {

void writeFolds(PythonText& python, const FoldPlan& plan, const Dataset& data) {
    if (data.unit() == Unit::Row)
        return;
    python.lines << (data.unit() == Unit::Time ? "# These rows are in time, and any test rows came after them all."
                                               : "# These rows are in groups, and any test rows were of other groups.");
    try {
        const Folds folds = Folds::of(withFoldsThatFit(plan, data.units()), data);
        python.lines << "# Random folds would give too low an error. To validate as Fitlab does, give cv=folds."
                     << "fold = np.array(" + pythonList({folds.ofRow.begin(), folds.ofRow.end()}) + ')'
                     << QString("folds = [(np.flatnonzero(fold %1 k), np.flatnonzero(fold == k)) for k in range(%2)]")
                            .arg(folds.areInTime ? "<" : "!=", QString::number(folds.count));
    } catch (const InputError&) {
        python.lines << "# They cannot be divided into the scene's folds.";
    }
    python.lines << "";
}

} // namespace fitlab
