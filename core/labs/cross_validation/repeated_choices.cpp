#include "core/labs/cross_validation/repeated_choices.h"

#include "core/figure/histogram.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/data/bounds.h"
#include "core/scene/rules.h"
#include "core/support/capitalized.h"
#include "core/support/number_text.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr int repeatsPerClick = 100;

Values eachOf(std::span<const RepeatedChoice> choices, double RepeatedChoice::* error) {
    Values values;
    for (const RepeatedChoice& choice : choices)
        values.push_back(std::isnan(choice.*error) ? infinity : choice.*error);
    return values;
}

double medianOf(Values values) {
    std::ranges::sort(values);
    return values.empty() ? undefined : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

RepeatedChoices::RepeatedChoices(const Scene& scene, Sweep sweep, const SharedDataset& data, Evaluation& run)
    : m_scene(scene), m_sweep(std::move(sweep)), m_run(run),
      m_wanted(scene.data.table || data->classes ? 0 : scene.validation.repeats) {
    const ValidationOptions& options = scene.validation;
    const std::tuple experiment(m_sweep, data, options.method, options.folds, options.holdOut, options.chooseOnTest,
                                options.testSize);
    m_choices = run.remember(experiment, [] { return std::vector<RepeatedChoice>(); });
}

void RepeatedChoices::grow() {
    const Index cells = Index{64} * trainingRowCount(m_scene);
    computeInParallel(std::ssize(*m_choices), static_cast<Index>(m_wanted), cells, m_run,
                      [this](Index done, Monitor& own) {
                          return [this, choice = repeatChoice(m_scene, m_sweep, done + 1, own)] {
                              m_choices->push_back(choice);
                              m_run.advance(static_cast<double>(m_choices->size()), static_cast<double>(m_wanted));
                          };
                      });
}

std::span<const RepeatedChoice> RepeatedChoices::choices() const {
    return std::span(*m_choices).first(std::min(m_wanted, m_choices->size()));
}

RepeatedChoice RepeatedChoices::typical() const {
    return {0, medianOf(eachOf(choices(), &RepeatedChoice::claimedError)),
            medianOf(eachOf(choices(), &RepeatedChoice::freshError))};
}

Figure RepeatedChoices::histogramFigure(const PlotInfo& info) const {
    if (choices().empty())
        return info.pendingFigure();
    Figure figure = sweepFigure(info, m_sweep);
    const Role role = m_scene.validation.chooseOnTest ? Role::Test : Role::Validation;
    Bars bars{unlisted(Tr::tr("chosen"), role), m_sweep.values, Values(m_sweep.size())};
    if (m_sweep.size() > 1)
        bars.width = 0.8 * std::abs(figure.x.position(m_sweep.values[1]) - figure.x.position(m_sweep.values[0]));
    for (const RepeatedChoice& choice : choices())
        ++bars.top[choice.step];
    const auto commonest = std::ranges::max_element(bars.top);
    figure.title = Tr::tr("%1 wins %2 of %3 repeats")
                       .arg(capitalized(settingText(m_sweep.over, m_sweep.values[commonest - bars.top.begin()])))
                       .arg(*commonest)
                       .arg(choices().size());
    figure.y = countAxis(Tr::tr("chosen"), bars);
    figure.layers = {std::move(bars)};
    return figure;
}

Figure RepeatedChoices::flatteryFigure(const PlotInfo& info, const Dataset& data) const {
    if (choices().empty())
        return info.pendingFigure();
    const Values claimed = eachOf(choices(), &RepeatedChoice::claimedError);
    const Values fresh = eachOf(choices(), &RepeatedChoice::freshError);
    const auto flattered =
        std::ranges::count_if(choices(), [](const auto& choice) { return choice.claimedError < choice.freshError; });
    Figure figure = info.figure();
    figure.title = Tr::tr("%1 of %2 winners are flattered").arg(flattered).arg(choices().size());
    figure.x = figure.y = errorAxis(typical().claimedError, data);
    figure.x.label = Tr::tr("error claimed");
    figure.y.label = Tr::tr("error on fresh data");
    const Values ends{figure.x.range.low, figure.x.range.high};
    figure.layers = {Line{{Tr::tr("honest"), Role::Neutral, Emphasis::Thin, 1}, ends, ends, false, false},
                     Points{unlisted(Tr::tr("winners"), Role::Test, Emphasis::Thin), claimed, fresh}};
    return figure;
}

std::vector<Reading> RepeatedChoices::readings(const Dataset& data) const {
    if (choices().empty())
        return {};
    const auto own = std::ranges::count(choices(), sweptValue(m_scene.model, m_sweep.over),
                                        [this](const RepeatedChoice& choice) { return m_sweep.values[choice.step]; });
    const double share = static_cast<double>(own) / static_cast<double>(choices().size());
    const RepeatedChoice usual = typical();
    return {{Measure::ShareChosen, share, percentText(share)},
            errorReading(Measure::ClaimedError, usual.claimedError, data),
            errorReading(Measure::FreshError, usual.freshError, data)};
}

LabAction RepeatedChoices::action() const {
    const Edit more = [](Scene& scene) {
        scene.validation.repeats = std::min(scene.validation.repeats + repeatsPerClick, maxValidationRepeats);
    };
    if (m_scene.data.table || m_sweep.classes)
        return {"repeat", Tr::tr("Repeating needs a known curve"), {}};
    if (m_scene.validation.repeats == maxValidationRepeats)
        return {"repeat", Tr::tr("Clear the repeats"), [](Scene& scene) { scene.validation.repeats = 0; }};
    return {"repeat", wanted() ? Tr::tr("Repeat %1 more times").arg(repeatsPerClick) : Tr::tr("Repeat on new data"),
            more};
}

} // namespace fitlab
