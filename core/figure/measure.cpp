#include "core/figure/measure.h"

namespace fitlab {

Measure measureNamed(const QString& key) {
    using enum Measure;
    using Named = std::pair<const char*, Measure>;
    static const std::vector<Named> keys{{"train_error", TrainError},
                                         {"test_error", TestError},
                                         {"noise", Noise},
                                         {"best", Best},
                                         {"best_test_error", BestTestError},
                                         {"pinned_train_error", PinnedTrainError},
                                         {"pinned_test_error", PinnedTestError},
                                         {"largest_weight", LargestWeight},
                                         {"bump_width", BumpWidth},
                                         {"bias2", Bias2},
                                         {"variance", Variance},
                                         {"first_train_error", FirstTrainError},
                                         {"freedom", Freedom},
                                         {"non_zero", NonZero},
                                         {"ridge_non_zero", RidgeNonZero},
                                         {"validation_error", ValidationError},
                                         {"share_chosen", ShareChosen},
                                         {"claimed_error", ClaimedError},
                                         {"fresh_error", FreshError},
                                         {"lowest_loss", LowestLoss},
                                         {"stable_rate", StableRate},
                                         {"test_log_loss", TestLogLoss},
                                         {"other_train_error", OtherTrainError},
                                         {"train_accuracy", TrainAccuracy},
                                         {"test_accuracy", TestAccuracy},
                                         {"top_so_far", TopSoFar},
                                         {"top_later", TopLater},
                                         {"error_of_means", ErrorOfMeans},
                                         {"error_of_estimates", ErrorOfEstimates},
                                         {"ball_fraction", BallFraction},
                                         {"distance_spread", DistanceSpread},
                                         {"terms", Terms},
                                         {"intercept", Intercept},
                                         {"slope", Slope},
                                         {"leverage", Leverage},
                                         {"outlier_effect", OutlierEffect},
                                         {"band_width", BandWidth},
                                         {"confidence_width", ConfidenceWidth},
                                         {"search_error", SearchError}};
    const auto found = std::ranges::find_if(keys, [&key](const Named& named) { return key == named.first; });
    return found == keys.end() ? None : found->second;
}

} // namespace fitlab
