#include "core/labs/cross_validation/repeated_choices.h"

#include "core/figure/histogram.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/capitalized.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr int repeatsPerClick = 100;

Values eachOf(std::span<const RepeatedChoice> choices, double RepeatedChoice::* error) {
    return valuesFor(choices,
                     [error](const auto& choice) { return std::isnan(choice.*error) ? infinity : choice.*error; });
}

double medianOf(Values values) {
    std::ranges::sort(values);
    return values.empty() ? undefined : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

RepeatedChoice ChoiceExperiment::choose(std::int64_t replicate, Monitor& monitor) const {
    const Process& process = *data.process;
    Dataset drawn = data;
    drawn.train = process.draw(data.train.size(), process.options().spacing, trainingStreams, replicate);
    const SharedPredictor fits = drawn.learn(sweep, drawn.train, monitor);
    const Values errors =
        testSize ? toList(fits->meanLosses(process.draw(*testSize, Spacing::Random, testStreams, replicate), monitor))
                 : crossValidate(sweep, drawn, Folds::of(plan, drawn, replicate), monitor).error;
    const Index step = bestStep(sweep, errors, roundingLevelOf(drawn.train)).value_or(0);
    const Sample fresh = process.draw(syntheticTestSize, Spacing::Random, freshStreams, replicate);
    return {step, errors[step], fits->meanLosses(fresh, monitor)(step)};
}

RepeatedChoices::RepeatedChoices(const Scene& scene, Sweep sweep, const SharedDataset& data, Evaluation& run)
    : m_scene(scene), m_sweep(std::move(sweep)), m_run(run),
      m_wanted(data->process ? scene.own<ValidationOptions>().repeats : 0) {
    const auto& options = scene.own<ValidationOptions>();
    m_experiment = run.made<ChoiceExperiment>(m_sweep, data, options.plan,
                                              options.chooseOnTest ? std::optional(options.testSize) : std::nullopt);
}

void RepeatedChoices::grow() {
    const Index cells = Index{64} * trainingRowCount(m_scene);
    computeInParallel(std::ssize(m_experiment->choices), static_cast<Index>(m_wanted), cells, m_run,
                      [this](Index done, Monitor& own) {
                          return [this, choice = m_experiment->choose(done + 1, own)] {
                              m_experiment->choices.push_back(choice);
                              m_run.advance(static_cast<double>(m_experiment->choices.size()),
                                            static_cast<double>(m_wanted));
                          };
                      });
}

std::span<const RepeatedChoice> RepeatedChoices::choices() const {
    return std::span(m_experiment->choices).first(std::min(m_wanted, m_experiment->choices.size()));
}

RepeatedChoice RepeatedChoices::typical() const {
    return {0, medianOf(eachOf(choices(), &RepeatedChoice::claimedError)),
            medianOf(eachOf(choices(), &RepeatedChoice::freshError))};
}

Figure RepeatedChoices::histogramFigure(const PlotInfo& info) const {
    if (choices().empty())
        return info.pendingFigure();
    Figure figure = sweepFigure(info, m_sweep);
    const bool peeks = m_scene.own<ValidationOptions>().chooseOnTest;
    const Series series{Phrase::tr("chosen"), peeks ? Role::Test : Role::Validation, Emphasis::Normal, 0, false, peeks};
    Bars bars{series, m_sweep.values, Values(m_sweep.size())};
    if (m_sweep.size() > 1)
        bars.width = 0.8 * std::abs(figure.x.position(m_sweep.values[1]) - figure.x.position(m_sweep.values[0]));
    for (const RepeatedChoice& choice : choices())
        ++bars.top[choice.step];
    const auto commonest = std::ranges::max_element(bars.top);
    //: %1 is a model, such as “Degree 3”.
    figure.title = Tr::tr("%1 wins %2 of %n repeats", nullptr, std::ssize(choices()))
                       .arg(capitalized(m_sweep.over->text(m_sweep.values[commonest - bars.top.begin()])))
                       .arg(*commonest);
    if (const auto tied = std::ranges::count(bars.top, *commonest); tied > 1)
        figure.title = Tr::tr("%n models tie, with %1 of %2 repeats each", nullptr, tied)
                           .arg(*commonest)
                           .arg(std::ssize(choices()));
    figure.y = countAxis(Tr::tr("times chosen"), bars);
    figure.layers = {std::move(bars)};
    return figure;
}

Figure RepeatedChoices::optimismFigure(const PlotInfo& info, const Dataset& data) const {
    if (choices().empty())
        return info.pendingFigure();
    const Values claimed = eachOf(choices(), &RepeatedChoice::claimedError);
    const Values fresh = eachOf(choices(), &RepeatedChoice::freshError);
    const auto optimistic =
        std::ranges::count_if(choices(), [](const auto& choice) { return choice.claimedError < choice.freshError; });
    const Values both = joined(claimed, fresh);
    Figure figure = info.figure();
    figure.title = Tr::tr("%n of %1 winning scores are too optimistic", nullptr, optimistic).arg(choices().size());
    figure.x = figure.y = errorAxis(both, data);
    figure.x.label = Tr::tr("MSE when chosen");
    figure.y.label = Tr::tr("MSE on fresh data");
    const Values ends{figure.x.range.low, figure.x.range.high};
    figure.layers = {Line{{Phrase::tr("both the same"), Role::Neutral, Emphasis::Thin, 1}, ends, ends, false, false},
                     Points{secret(unlisted(Phrase::tr("winners"), Role::Test, Emphasis::Thin)), claimed, fresh}};
    return figure;
}

std::vector<Reading> RepeatedChoices::readings(const Dataset& data) const {
    if (choices().empty())
        return {};
    const auto own = std::ranges::count(choices(), m_sweep.over->valueIn(m_scene.model),
                                        [this](const RepeatedChoice& choice) { return m_sweep.values[choice.step]; });
    const double share = static_cast<double>(own) / static_cast<double>(choices().size());
    const RepeatedChoice usual = typical();
    return {{measures::shareChosen, share, percentText(share)},
            errorReading(measures::claimedError, usual.claimedError, data),
            errorReading(measures::freshError, usual.freshError, data)};
}

LabAction RepeatedChoices::action() const {
    const Edit more = [](Scene& scene) {
        scene.own<ValidationOptions>().repeats =
            std::min(scene.own<ValidationOptions>().repeats + repeatsPerClick, maxValidationRepeats);
    };
    if (!m_experiment->data.process)
        return {"repeat", Tr::tr("Repeating needs generated numbers"), {}};
    if (m_scene.own<ValidationOptions>().repeats == maxValidationRepeats)
        return {"repeat", Tr::tr("Clear the repeats"), choosing(&ValidationOptions::repeats, 0)};
    return {"repeat",
            wanted() ? Tr::tr("Repeat %n more times", nullptr, repeatsPerClick) : Tr::tr("Repeat on new data"),
            more,
            {},
            LabAction::Kind::Ordinary,
            measures::shareChosen};
}

} // namespace fitlab
