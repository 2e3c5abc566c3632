#include "core/labs/needs.h"

#include "core/data/dataset.h"
#include "core/data/table_split.h"
#include "core/models/basis.h"
#include "core/models/penalty.h"
#include "core/scene/edits.h"
#include "core/scene/point_editor.h"
#include "core/scene/rules.h"

#include <set>

namespace fitlab {

namespace {

Need needOf(const QString& headline, const QString& explanation, const QString& label, const Edit& edit) {
    return {headline, explanation, {"meet-need", label, edit}};
}

void keepFirstTwoClasses(Scene& scene) {
    const std::shared_ptr<const Table> all = scene.data.table;
    const Vector targets = sampleOf(*all).y;
    const std::set<double> classes(targets.begin(), targets.end());
    std::vector<qsizetype> others;
    for (Index row = 0; row < targets.size(); ++row) {
        if (targets(row) > *std::next(classes.begin()))
            others.push_back(row);
    }
    PointEditor(scene, *all).removeAll(others);
}

std::optional<Need> twoClassesNeededBy(const Scene& scene, const Dataset* data) {
    const QString headline = Tr::tr("This lab needs two classes");
    if (!scene.data.table && scene.classes.takesCount() && scene.classes.count > 2)
        return needOf(
            headline,
            Tr::tr("Your data has %n classes, so the plots show data with two.", nullptr, scene.classes.count),
            Tr::tr("Use two classes"), [](Scene& changed) { changed.classes.count = 2; });
    if (!data || data->classes->names.size() <= 2)
        return std::nullopt;
    const QStringList& names = data->classes->names;
    return needOf(headline,
                  Tr::tr("Your table has %n classes, so the plots show only “%1” and “%2”.", nullptr, names.size())
                      .arg(names[0], names[1]),
                  Tr::tr("Remove the other classes"), keepFirstTwoClasses);
}

Need otherSplitNeededBy(const Scene& scene, const SplitError& error) {
    if (scene.data.splitsByTime())
        return needOf(Tr::tr("These rows cannot be split by time"),
                      error.what() + (' ' + Tr::tr("The plots show random test rows.")), Tr::tr("Test on random rows"),
                      [](Scene& changed) { changed.data.split = TestRows::Random; });
    return needOf(Tr::tr("These rows cannot be split by group"),
                  error.what() + (' ' + Tr::tr("The plots show random test rows.")), Tr::tr("Ignore the groups"),
                  [](Scene& changed) { changed.data.keepsGroups = false; });
}

std::optional<Need> basisNeededBy(const Scene& scene, const Dataset& data) {
    Model plain = scene.model;
    plain.basis = Model().basis;
    plain.degree = data.inputCount() > 10 ? 1 : 2;
    bool suitsRows = false;
    try {
        requireSuited(scene.model, data);
        suitsRows = true;
        if (data.inputCount() > 1)
            featuresOf(scene.model, data.inputsOf(data.train));
        return std::nullopt;
    } catch (const InputError& error) {
        return needOf(Tr::tr("This data needs another model"),
                      suitsRows ? Tr::tr("Your model (%1) cannot be used on %n inputs, so the plots show another: %2.",
                                         nullptr, data.inputCount())
                                      .arg(scene.model.name(), plain.name())
                                : error.what() + (' ' + Tr::tr("The plots show another model: %1.").arg(plain.name())),
                      Tr::tr("Use %1").arg(plain.name()), [plain](Scene& changed) { changed.model = plain; });
    }
}

} // namespace

std::optional<Need> objectiveNeededBy(const Scene& scene) {
    if (needsGradient(scene) && scene.model.penalty->counts())
        return needOf(Tr::tr("This lab needs another penalty"),
                      Tr::tr("This penalty has no gradient to follow, so the plots show your model without it."),
                      Tr::tr("Remove the penalty"), [](Scene& changed) { changed.model.penalty = Model().penalty; });
    if (scene.lab->descends && !classifies(scene) && scene.model.loss != Loss::Squared)
        return needOf(Tr::tr("This lab needs squared loss"),
                      Tr::tr("Your model has another loss, so the plots show it with squared loss."),
                      Tr::tr("Use squared loss"), [](Scene& changed) { changed.model.loss = Loss::Squared; });
    return labOf(scene).need ? labOf(scene).need(scene) : std::nullopt;
}

std::optional<Need> neededBy(const Scene& scene, Evaluation& run) {
    if (auto need = objectiveNeededBy(scene); need || !uses(scene, Shared::Basis))
        return need;
    const bool takesTwoClasses = scene.lab->descends && classifies(scene);
    if (auto need = takesTwoClasses ? twoClassesNeededBy(scene, nullptr) : std::nullopt)
        return need;
    SharedDataset data;
    try {
        data = labOf(scene).dataset(scene, run);
    } catch (const SplitError& error) {
        return otherSplitNeededBy(scene, error);
    } catch (const InputError& error) {
        if (!scene.data.table)
            throw;
        return needOf(Tr::tr("This lab needs other data"),
                      error.what() + (' ' + Tr::tr("The plots show generated data.")), Tr::tr("Close the table"),
                      [](Scene& changed) { changed.data.table.reset(); });
    }
    if (auto need = takesTwoClasses ? twoClassesNeededBy(scene, data.get()) : std::nullopt)
        return need;
    return basisNeededBy(scene, *data);
}

} // namespace fitlab
