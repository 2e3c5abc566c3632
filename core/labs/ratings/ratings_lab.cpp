#include "core/labs/ratings/ratings_lab.h"

#include "core/plots/plot_parts.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> ratingRows() {
    using namespace rows;
    const Condition withWords = is(own(&RatingOptions::view), RatingsView::Words);
    const Condition withStars = std::not_fn(withWords);
    return {
        {"ratings.view", Tr::tr("Look at"),
         Tr::tr("What goes wrong with a ranking by mean stars, how pseudocounts cure it, or the same cure for words."),
         Section::Lab,
         choice(own(&RatingOptions::view),
                {{"ranking", Tr::tr("Ranking")}, {"pseudocounts", Tr::tr("Pseudocounts")}, {"words", Tr::tr("Words")}},
                3)},
        {"ratings.restaurants", Tr::tr("Restaurants"), Tr::tr("How many restaurants are rated."), Section::Data,
         number(own(&RatingOptions::restaurants), {10, 10'000}, logarithmic({10, 1000})), withStars},
        {"ratings.pseudocount", Tr::tr("Pseudocount c"), Tr::tr("How many pretend ratings each restaurant is given."),
         Section::Model, number(own(&RatingOptions::pseudocount), {0, 1e6}, linear({0, 30})), withStars},
        {"ratings.prior", Tr::tr("Prior m"), Tr::tr("The stars of each pretend rating."), Section::Model,
         number(own(&RatingOptions::prior), {1, 5}, linear({1, 5})), withStars},
        {"words.seen", Tr::tr("Words seen"), Tr::tr("The length of the text in which the words are counted."),
         Section::Data, number(own(&WordOptions::seen), {1, 100'000}, logarithmic({5, 2000})), withWords},
        {"words.pseudocount", Tr::tr("Pseudocount c"), Tr::tr("How many pretend occurrences each word is given."),
         Section::Model, number(own(&WordOptions::pseudocount), {0, 1e6}, linear({0, 5})), withWords},
    };
}

} // namespace

RatingsResult::RatingsResult(const Scene& scene, Evaluation& run)
    : pretend{scene.own<RatingOptions>().pseudocount, scene.own<RatingOptions>().prior},
      all(run.cached<drawRestaurants>(scene.seed, scene.own<RatingOptions>().restaurants)),
      curve(run.cached<pseudocountCurve>(all, pretend.prior)) {}

Printout RatingsResult::printout(const Scene& /*scene*/) const {
    const auto each = [this](auto field) { return jsonList(valuesFor(*all, field)); };
    const auto estimate = [this](const Restaurant& place) { return place.estimate(pretend); };
    Printout printout{{{"truth", each(&Restaurant::truth)},
                       {"count", each(&Restaurant::count)},
                       {"mean", each(&Restaurant::mean)},
                       {"estimate", each(estimate)},
                       {"later_mean", each(&Restaurant::laterMean)},
                       {"pseudocounts", jsonList(curve->pseudocounts)},
                       {"true_mse", jsonList(curve->trueError)},
                       {"held_out_mse", jsonList(curve->heldOutError)},
                       {"best_pseudocount", curve->pseudocounts[curve->chosen]}},
                      {}};
    warnOfNulls(printout, {{"held_out_mse", Tr::tr("No restaurant has a second rating to hold out.")}});
    return printout;
}

Lab ratingsLab() {
    return {{.id = "ratings", .title = Tr::tr("Ratings"), .uses = sharing({})},
            ratingPresentation(),
            Tr::tr("Cures"),
            ratingRows(),

            {analysisOf<RatingsResult>("ratings", Tr::tr("Restaurants’ mean stars and pseudocount estimates"))},
            nullptr,
            {"ratings.pseudocount", "words.pseudocount"}};
}

} // namespace fitlab
