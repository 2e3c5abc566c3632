// Every lab, in the order in which they are offered, and the lists that follow from them.

#include "core/labs/bayes/bayes_lab.h"
#include "core/labs/bias_variance/bias_variance_lab.h"
#include "core/labs/classification/classification_lab.h"
#include "core/labs/coincidence/coincidence_lab.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/labs/descent/descent_lab.h"
#include "core/labs/fit/fit_lab.h"
#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/labs/irrelevant_features/irrelevant_features_lab.h"
#include "core/labs/learning_curves/learning_curves_lab.h"
#include "core/labs/ratings/ratings_lab.h"
#include "core/labs/regularization/regularization_lab.h"
#include "core/labs/surfaces/surfaces_lab.h"
#include "core/labs/working/working_lab.h"
#include "core/scene/parameter_rows.h"

namespace fitlab {

const std::vector<Lab>& labs() {
    static const std::vector<Lab> all{
        fitLab(),
        biasVarianceLab(),
        learningCurvesLab(),
        regularizationLab(),
        crossValidationLab(),
        ratingsLab(),
        surfacesLab(),
        irrelevantFeaturesLab(),
        highDimensionsLab(),
        coincidenceLab(),
        descentLab(),
        classificationLab(),
        workingLab(),
        bayesLab(),
    };
    return all;
}

const std::vector<const LabRules*>& labRules() {
    static const auto all = [] {
        std::vector<const LabRules*> found;
        for (const Lab& lab : labs())
            found.push_back(&lab);
        return found;
    }();
    return all;
}

Measure measureNamed(const QString& key) {
    std::vector<Measure> all(sharedMeasures.begin(), sharedMeasures.end());
    for (const Lab& lab : labs())
        all.insert(all.end(), lab.ownMeasures.begin(), lab.ownMeasures.end());
    const auto found = std::ranges::find(all, key.toStdString(), &Measure::key);
    return found == all.end() ? measures::none : *found;
}

const std::vector<Parameter>& parameters() {
    static const auto table = [] {
        std::vector<Parameter> all;
        for (const auto group : {rows::dataRows, rows::modelRows, rows::pageRows, rows::classRows})
            std::ranges::move(group(), std::back_inserter(all));
        for (const Lab& lab : labs()) {
            for (const Parameter& row : lab.rows) {
                const Condition inLab = [&lab, &row](const Scene& scene) {
                    return scene.lab == &lab && (!row.applies || row.applies(scene));
                };
                // A row that two labs list has one control, which is shown in both.
                if (const auto first = std::ranges::find(all, row.key, &Parameter::key); first != all.end())
                    first->applies = [before = first->applies, inLab](const Scene& scene) {
                        return before(scene) || inLab(scene);
                    };
                else
                    all.emplace_back(row).applies = inLab;
            }
        }
        std::ranges::move(rows::sweepRows(), std::back_inserter(all));
        return all;
    }();
    return table;
}

} // namespace fitlab
