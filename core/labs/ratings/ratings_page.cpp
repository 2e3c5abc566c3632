#include "core/labs/ratings/ratings_lab.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct RatingPlots {
    static Edit on(RatingsView view) { return choosing(&RatingOptions::view, view); }

    PlotInfo means{
        "stars-by-count", Tr::tr("Mean stars against ratings"),
        Tr::tr("Each restaurant’s mean rating. The mean of n ratings strays from the truth by about 1/√n stars, so the "
               "extremes belong to those with few.\n\nTry New data: most of the top ten stay on the left."),
        on(RatingsView::Ranking)};
    PlotInfo later{"later-ratings", Tr::tr("What happens next"),
                   Tr::tr("The mean of 30 later ratings against the mean so far. Luck does not repeat, so the points "
                          "lie flatter than the line later = earlier: regression to the mean.\n\nTry more restaurants: "
                          "the winners get luckier, not better."),
                   on(RatingsView::Ranking)};
    PlotInfo topMeans{"top-by-mean", Tr::tr("Top ten by mean"),
                      Tr::tr("The ten highest means, Σ stars / n, best first, beside their true quality. In each bar "
                             "stands its number of ratings.\n\nTry to find one that is as good as it looks."),
                      on(RatingsView::Ranking)};
    PlotInfo topEstimates{"top-by-estimate", Tr::tr("Top ten by estimate"),
                          Tr::tr("The ten highest values of (n · mean + c · m) / (n + c), beside their true quality. "
                                 "In each bar stands its number of ratings.\n\nTry c = 0, and raise it slowly."),
                          on(RatingsView::Ranking)};
    PlotInfo pulled{
        "estimates-by-count", Tr::tr("Shrinkage to the prior"),
        Tr::tr("c pretend ratings of m stars move each mean the share c / (n + c) of the way to m. A mean of few "
               "ratings moves far, and a mean of many hardly at all.\n\nTry a poor prior, such as 1."),
        on(RatingsView::Pseudocounts)};
    PlotInfo error{"pseudocount-error", Tr::tr("True error (MSE)"),
                   Tr::tr("The mean of (estimate − truth)² over the restaurants, which only a simulation can "
                          "know.\n\nTry dragging the marker to both ends."),
                   on(RatingsView::Pseudocounts)};
    PlotInfo heldOut{
        "pseudocount-validation", Tr::tr("Validation error (MSE)"),
        Tr::tr("Leave-one-out: each rating is predicted from the restaurant’s others, and (stars − estimate)² is "
               "averaged. It needs no truth.\n\nTry New data, and compare its choice with the lowest true error."),
        on(RatingsView::Pseudocounts)};
};

template <class Field>
double averageOver(const RestaurantList& places, Field field) {
    const Values values = valuesFor(places, field);
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Axis starAxis(const QString& label) {
    return {label, {0.75, 5.25}, Scale::Linear, Hold::Still, true};
}

class RatingPage : public LabPage<RatingPlots, RatingsResult> {
public:
    using LabPage::LabPage;

    Report evaluate() const {
        const PageRow rankings{0.46,
                               {{topFigure(m_plots.topMeans, m_byMean, {}, Role::Training), 1},
                                {topFigure(m_plots.topEstimates, m_byEstimate, m_result.pretend, Role::Model), 1}}};
        if (m_scene.own<RatingOptions>().view == RatingsView::Ranking)
            return {rankingVerdict(),
                    {given(scoreOf(Tr::tr("Top ten so far"), averageOver(m_byMean, &Restaurant::mean), Role::Training,
                                   measures::topSoFar)),
                     secret(scoreOf(Tr::tr("Top ten later"), averageOver(m_byMean, &Restaurant::laterMean), Role::Test,
                                    measures::topLater))},
                    arranged({{0.54, {{meansFigure(), 1.3}, {laterFigure(), 1}}}, rankings}),
                    {},
                    Tr::tr("Press New data for other restaurants")};

        return {cureVerdict(),
                {given(scoreOf(Tr::tr("MSE of the means"), m_result.curve->trueError.front(), Role::Training,
                               measures::errorOfMeans)),
                 scoreOf(Tr::tr("MSE of the estimates"), errorAgainstTruth(*m_result.all, m_result.pretend),
                         Role::Model, measures::errorOfEstimates)},
                arranged({{0.54, {{pulledFigure(), 0.4}, {trueErrorFigure(), 0.3}, {heldOutFigure(), 0.3}}}, rankings}),
                {},
                Tr::tr("Drag a marker to change the pseudocount"),
                {{"use-chosen-pseudocount",
                  Tr::tr("Use c = %1").arg(numberText(chosen())),
                  !validates() || chosen() == m_result.pretend.count ? Edit()
                                                                     : choosing(&RatingOptions::pseudocount, chosen()),
                  {},
                  LabAction::Kind::Ordinary,
                  measures::best}}};
    }

private:
    bool validates() const { return !std::isnan(m_result.curve->heldOutError.front()); }
    double chosen() const { return m_result.curve->pseudocounts[m_result.curve->chosen]; }

    Verdict rankingVerdict() const {
        const auto thin = std::ranges::count_if(m_byMean, [](const Restaurant& place) { return place.count <= 2; });
        const double soFar = averageOver(m_byMean, &Restaurant::mean);
        const double later = averageOver(m_byMean, &Restaurant::laterMean);
        const bool lucky = soFar - later >= 0.2;
        Verdict verdict{lucky ? Role::Test : Role::Truth,
                        lucky ? Tr::tr("The top ten were lucky") : Tr::tr("The top ten keep their stars"),
                        Tr::tr("They have a mean of %1 stars so far, and %2 in later ratings.")
                            .arg(scoreText(soFar), scoreText(later))};
        if (thin > 1)
            verdict.add(Tr::tr("%n of them have only one or two ratings so far.", nullptr, thin));
        return verdict;
    }

    Verdict cureVerdict() const {
        const double error = errorAgainstTruth(*m_result.all, m_result.pretend);
        const auto best = std::ranges::min_element(m_result.curve->trueError);
        Verdict verdict{Role::Bias, Tr::tr("Underfitting"),
                        Tr::tr("The pseudocount pulls the estimates too far toward the prior."),
                        Diagnosis::Underfitting};
        if (error <= 1.15 * *best)
            verdict = {Role::Truth, Tr::tr("A good pseudocount"),
                       Tr::tr("With this prior, no pseudocount on the curve has a much lower MSE.")};
        else if (m_result.pretend.count < m_result.curve->pseudocounts[best - m_result.curve->trueError.begin()])
            verdict = {Role::Test, Tr::tr("Overfitting"),
                       Tr::tr("The estimates depend too much on a few ratings, which may be high or low by chance."),
                       Diagnosis::Overfitting};
        if (validates())
            verdict.add(Tr::tr("Validation on held-out ratings picks c = %1.").arg(numberText(chosen())));
        return verdict;
    }

    static Figure countFigure(const PlotInfo& info, const QString& label) {
        return info.figure({Tr::tr("number of ratings"), {0.8, 360}, Scale::Log, Hold::Still, true}, starAxis(label));
    }

    template <class Across, class Up>
    void addRestaurants(Figure& figure, const Series& top, Across across, Up up) const {
        const Series all{Phrase::tr("restaurants"), top.role, Emphasis::Faint, 0, false, top.isSecret};
        figure.add(Points{all, valuesFor(*m_result.all, across), valuesFor(*m_result.all, up)});
        figure.add(Points{top, valuesFor(m_byMean, across), valuesFor(m_byMean, up)});
    }

    Figure meansFigure() const {
        Figure figure = countFigure(m_plots.means, Tr::tr("mean stars"));
        addRestaurants(figure, {Phrase::tr("top ten"), Role::Training}, &Restaurant::count, &Restaurant::mean);
        // Several of the ten usually share one spot.
        const auto sharing = [this](const Restaurant& place) {
            return std::ranges::count_if(m_byMean, [&place](const Restaurant& other) {
                return other.count == place.count && other.mean == place.mean;
            });
        };
        if (const Restaurant crowded = std::ranges::max(m_byMean, {}, sharing); sharing(crowded) > 1) {
            const Series times = unlisted("×" + QString::number(sharing(crowded)), Role::Training, Emphasis::Bold);
            figure.add(Sketch{times, {{Sketch::Kind::Text, times, {1.0 * crowded.count}, {crowded.mean + 0.55}}}});
        }
        figure.y.range.high = 5.9;
        figure.given = Figure::Given::All;
        figure.key = {Tr::tr("Each point is a restaurant.")};
        return figure;
    }

    Figure laterFigure() const {
        Figure figure =
            m_plots.later.figure(starAxis(Tr::tr("mean stars so far")), starAxis(Tr::tr("mean stars later")));
        figure.layers = {Line{{Phrase::tr("no change"), Role::Noise}, {1, 5}, {1, 5}}};
        addRestaurants(figure, secret({Phrase::tr("top ten"), Role::Test}), &Restaurant::mean, &Restaurant::laterMean);
        return figure;
    }

    Figure pulledFigure() const {
        Figure figure = countFigure(m_plots.pulled, Tr::tr("stars"));
        const Values counts = valuesFor(*m_result.all, &Restaurant::count);
        const auto estimate = [this](const Restaurant& place) { return place.estimate(m_result.pretend); };
        figure.layers = {
            Points{{Phrase::tr("mean"), Role::Training, Emphasis::Faint},
                   counts,
                   valuesFor(*m_result.all, &Restaurant::mean)},
            Points{{Phrase::tr("estimate"), Role::Model, Emphasis::Thin}, counts, valuesFor(*m_result.all, estimate)},
            Rule{{Phrase::tr("prior"), Role::Penalty}, m_result.pretend.prior}};
        return figure;
    }

    static Figure topFigure(const PlotInfo& info, const RestaurantList& top, const RatingPrior& pretend, Role role) {
        Figure figure = info.figure(
            {Tr::tr("rank  (in each bar, its number of ratings)"), {0.4, 10.6}, Scale::Linear, Hold::Never, true},
            {Tr::tr("stars"), {1, 5.2}, Scale::Linear, Hold::Still, true});
        Bars bars{unlisted(Phrase::tr("score"), role, Emphasis::Faint), {}, {}, Values(top.size(), 1)};
        Sketch counts{unlisted(Phrase::tr("ratings"), role)};
        for (const Restaurant& place : top) {
            bars.x.push_back(static_cast<double>(bars.x.size() + 1));
            bars.top.push_back(place.estimate(pretend));
            counts.shapes.push_back({Sketch::Kind::Text, {QString::number(place.count)}, {bars.x.back()}, {1.45}});
        }
        counts.numbers = {{counts.series.name, {bars.x, valuesFor(top, &Restaurant::count), {}}}};
        const Phrase truth = Phrase::tr("truth, mean %1").arg(scoreText(averageOver(top, &Restaurant::truth)));
        figure.layers = {bars, counts,
                         Points{secret({truth, Role::Truth}), bars.x, valuesFor(top, &Restaurant::truth)}};
        return figure;
    }

    Figure curveFigure(const PlotInfo& info, const QString& label, const Series& series, const Values& errors) const {
        Figure figure = info.figure();
        figure.x = {Tr::tr("pseudocount c"), {-0.2, 115}, Scale::SignedLog, Hold::Still, true};
        // A poor prior sends the far end up steeply, which would hide the minimum.
        Interval heights = Interval::around(errors);
        heights.high = std::min(heights.high, heights.low + 3 * std::max(errors.front() - heights.low, 0.02));
        figure.y = {label, padded(heights, 0.12)};
        figure.y = squeezedToHold(figure.y, errors);
        figure.layers = {parameterMarker("ratings.pseudocount", m_result.pretend.count, {0, 100}),
                         Line{series, m_result.curve->pseudocounts, errors}};
        if (std::isfinite(errors[m_result.curve->chosen]))
            figure.add(Points{plotting(measures::best, {Phrase::tr("chosen"), Role::Validation}),
                              {chosen()},
                              {errors[m_result.curve->chosen]}});
        return figure;
    }

    Figure trueErrorFigure() const {
        return curveFigure(m_plots.error, Tr::tr("(estimate − truth)²"),
                           secret(unlisted(Phrase::tr("True error"), Role::Test, Emphasis::Bold)),
                           m_result.curve->trueError);
    }

    Figure heldOutFigure() const {
        return curveFigure(m_plots.heldOut, Tr::tr("(estimate − rating)²"),
                           unlisted(Phrase::tr("Held-out error"), Role::Validation, Emphasis::Bold),
                           m_result.curve->heldOutError);
    }

    RestaurantList m_byMean = topTen(*m_result.all, {});
    RestaurantList m_byEstimate = topTen(*m_result.all, m_result.pretend);
};

Report presentRatings(const Scene& scene, Evaluation& run) {
    return scene.own<RatingOptions>().view == RatingsView::Words ? wordReport(scene)
                                                                 : RatingPage(scene, run).evaluate();
}

} // namespace

Presentation ratingPresentation() {
    const RatingPlots plots;
    std::vector all{plots.means,  plots.later, plots.topMeans, plots.topEstimates,
                    plots.pulled, plots.error, plots.heldOut};
    addPlots(all, wordPlots(), RatingPlots::on(RatingsView::Words));
    return {all,
            presentRatings,
            {measures::topSoFar, measures::topLater, measures::errorOfMeans, measures::errorOfEstimates}};
}

} // namespace fitlab
