#include "core/lessons/quantity_labels.h"

#include "core/lessons/rewording.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct LabelledQuantity {
    QString key;
    QString label;
};

std::vector<LabelledQuantity> labelledQuantities() {
    std::vector<LabelledQuantity> all{{"train_error", Tr::tr("Training error")},
                                      {"test_error", Tr::tr("Test error")},
                                      {"validation_error", Tr::tr("Validation error")},
                                      {"noise", Tr::tr("Noise floor")},
                                      {"best", Tr::tr("Best value on the error curve")},
                                      {"best_test_error", Tr::tr("Lowest test error on the curve")},
                                      {"best_validation_error", Tr::tr("Lowest validation error")},
                                      {"standard_error", Tr::tr("Standard error of the validation error")},
                                      {"best_1se", Tr::tr("Choice of the one-standard-error rule")},
                                      {"looks", Tr::tr("Looks at the test set")},
                                      {"log_evidence", Tr::tr("Log evidence")},
                                      {"pinned_train_error", Tr::tr("Training error of the pinned fit")},
                                      {"pinned_test_error", Tr::tr("Test error of the pinned fit")},
                                      {"largest_weight", Tr::tr("Largest weight")},
                                      {"bump_width", Tr::tr("Width of a bump")},
                                      {"search_error", Tr::tr("Error from the search for cuts")},
                                      {"confidence_width", Tr::tr("Half-width of the confidence interval")},
                                      {"band_width", Tr::tr("Half-width of the prediction interval")},
                                      {"bias2", Tr::tr("Squared bias")},
                                      {"variance", Tr::tr("Variance")},
                                      {"first_train_error", Tr::tr("Training error with the fewest points")},
                                      {"freedom", Tr::tr("Effective parameters")},
                                      {"non_zero", Tr::tr("Non-zero weights")},
                                      {"ridge_non_zero", Tr::tr("Non-zero weights under ridge")},
                                      {"share_chosen", Tr::tr("Share of repeats that chose this model")},
                                      {"claimed_error", Tr::tr("Median error that the winner claims")},
                                      {"fresh_error", Tr::tr("Median error of the winner on new data")},
                                      {"lowest_loss", Tr::tr("Lowest possible loss")},
                                      {"stable_rate", Tr::tr("Largest stable step size")},
                                      {"intercept", Tr::tr("Intercept")},
                                      {"slope", Tr::tr("Slope")},
                                      {"leverage", Tr::tr("Highest leverage")},
                                      {"outlier_effect", Tr::tr("Ratio of the outliers’ effects")},
                                      {"test_log_loss", Tr::tr("Test log loss")},
                                      {"other_train_error", Tr::tr("Training error of the other classifier")},
                                      {"ball_fraction", Tr::tr("Share of the cube inside the ball")},
                                      {"distance_spread", Tr::tr("Spread of the distances")},
                                      {"terms", Tr::tr("Number of terms")},
                                      {"train_accuracy", Tr::tr("Training accuracy")},
                                      {"test_accuracy", Tr::tr("Test accuracy")},
                                      {"top_so_far", Tr::tr("Rating of the top ones so far")},
                                      {"top_later", Tr::tr("Rating of the top ones later")},
                                      {"error_of_means", Tr::tr("Error of the plain means")},
                                      {"error_of_estimates", Tr::tr("Error of the estimates")}};
    for (const Parameter& parameter : parameters()) {
        if (std::holds_alternative<NumberKind>(parameter.kind))
            all.push_back({parameter.key, parameter.label});
    }
    return all;
}

} // namespace

QString quantityLabel(const QString& key) {
    const std::vector<LabelledQuantity> all = labelledQuantities();
    const auto found = std::ranges::find(all, key, &LabelledQuantity::key);
    return found == all.end() ? key : found->label;
}

QStringList quantitiesIn(const Facts& facts) {
    QStringList keys;
    for (const Reading& reading : facts.readings) {
        if (reading.measure != measures::none && std::isfinite(reading.value))
            keys << QString::fromUtf8(reading.measure.key.data(), std::ssize(reading.measure.key));
    }
    // The scores come last among the readings, and are the most asked for.
    const std::vector<LabelledQuantity> all = labelledQuantities();
    std::ranges::stable_sort(
        keys, {}, [&all](const QString& key) { return std::ranges::find(all, key, &LabelledQuantity::key); });
    keys.removeDuplicates();
    for (const Parameter& parameter : parameters()) {
        const auto* kind = std::get_if<NumberKind>(&parameter.kind);
        if (kind && parameter.isOfferedIn(facts.scene) && parameter.section != Section::Advanced &&
            parameter.section != Section::Show && kind->field.get(facts.scene))
            keys << parameter.key;
    }
    return keys;
}

void refuseNearMiss(const QString& typed) {
    const auto spaced = [](QString text) { return text.replace('_', ' ').replace('.', ' '); };
    const QString words = spaced(typed);
    for (const auto& [key, label] : labelledQuantities()) {
        if (differByTypos(words, label) || differByTypos(words, spaced(key)) ||
            differByTypos(words, spaced(key.section('.', -1))))
            throw InputError(Tr::tr("“%1” is not the name of a quantity. Did you mean %2?").arg(typed.left(80), key));
    }
}

} // namespace fitlab
