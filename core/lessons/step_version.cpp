#include "core/lessons/step_version.h"

#include "core/lessons/rewording.h"
#include "core/scene/parameter.h"
#include "core/scene/slide_options.h"
#include "core/support/number_text.h"

#include <span>

namespace fitlab {

namespace {

/// Without the defaults, so that a release that adds a parameter gives the same list.
QStringList changedSettings(const Scene& scene) {
    const Scene defaults;
    QStringList settings;
    for (const Parameter& parameter : parameters()) {
        if (const QString value = valueText(scene, parameter); value != valueText(defaults, parameter))
            settings << parameter.key + '=' + value;
    }
    settings.sort();
    return settings;
}

/// All that decides the scene's results. A large table is known by its size and its first cells.
QStringList substanceOf(Scene scene) {
    constexpr std::size_t maxCellsRead = 1000;
    scene.title = scene.caption = {};
    scene.show = {};
    scene.own<SlideOptions>() = {};
    QStringList parts = changedSettings(scene);
    for (const Model& pin : scene.pins) {
        Scene holder;
        holder.model = pin;
        parts << "pin" << changedSettings(holder);
    }
    for (const auto& table : {scene.data.table, scene.data.points, scene.classes.points}) {
        const std::span<const double> cells = table ? std::span(table->cells) : std::span<const double>();
        parts << QString::number(cells.size());
        for (const double cell : cells.first(std::min(cells.size(), maxCellsRead)))
            parts << exactText(cell);
    }
    return parts;
}

StepKind kindOfStep(const Step& step) {
    if (const Question* question = step.question())
        return question->sketch       ? StepKind::Sketch
               : question->number     ? StepKind::Number
               : question->isFreeText ? StepKind::Words
                                      : StepKind::Choice;
    return step.goal() ? StepKind::Goal : step.isChallenge() ? StepKind::Challenge : StepKind::Reading;
}

StepVersion versionOf(const Step& step) {
    StepVersion version{step.id, kindOfStep(step), step.text};
    QStringList setup = substanceOf(step.scene);
    if (const Question* question = step.question()) {
        version.choices = question->choices;
        version.rightChoice = question->answer;
        setup << substanceOf(question->revealed);
        if (question->number)
            setup << question->number->quantity();
        if (question->sketch)
            setup << question->sketch->plot;
    }
    if (const Goal* goal = step.goal()) {
        for (const Claim& claim : goal->claims)
            setup << QString(claim.text()).remove(' ');
    }
    version.setup = idFromText(setup.join('\n'));
    return version;
}

bool haveOneId(const StepVersion& before, const StepVersion& now) {
    return !now.id.isEmpty() && now.id == (before.id.isEmpty() ? idFromText(before.text) : before.id);
}

/// Steps that both have ids are never matched by guessing.
bool mayBeGuessed(const StepVersion& before, const StepVersion& now) {
    return (before.id.isEmpty() || now.id.isEmpty()) &&
           (before.kind == StepKind::Reading) == (now.kind == StepKind::Reading);
}

class StepMatcher {
public:
    StepMatcher(const std::vector<StepVersion>& before, const std::vector<StepVersion>& now)
        : m_before(before), m_now(now), m_matches(now.size()) {}

    /// Pairs the steps that are still free, the highest score first, and in order where scores tie. 0 is no match.
    void pairBy(const std::function<double(const StepVersion&, const StepVersion&)>& score) {
        std::vector<std::tuple<double, int, int>> pairs;
        for (int now = 0; now < std::ssize(m_now); ++now) {
            for (int before = 0; before < std::ssize(m_before) && !m_matches[now]; ++before) {
                if (const double value = isFree(before) ? score(m_before[before], m_now[now]) : 0; value > 0)
                    pairs.emplace_back(-value, now, before);
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [value, now, before] : pairs) {
            if (!m_matches[now] && isFree(before))
                m_matches[now] = before;
        }
    }

    /// A free step continues a free one that followed the same matched step.
    void pairByPlace() {
        int next = 0;
        for (int now = 0; now < std::ssize(m_now); ++now) {
            for (int before = next; !m_matches[now] && before < std::ssize(m_before) && isFree(before); ++before) {
                if (mayBeGuessed(m_before[before], m_now[now]))
                    m_matches[now] = before;
            }
            next = m_matches[now].value_or(next - 1) + 1;
        }
    }

    const std::vector<std::optional<int>>& matches() const { return m_matches; }

private:
    bool isFree(int before) const { return std::ranges::count(m_matches, std::optional(before)) == 0; }

    const std::vector<StepVersion>& m_before;
    const std::vector<StepVersion>& m_now;
    std::vector<std::optional<int>> m_matches;
};

} // namespace

std::vector<StepVersion> versionsOf(const Lesson& lesson) {
    std::vector<StepVersion> versions;
    std::ranges::transform(lesson.steps, std::back_inserter(versions), versionOf);
    return versions;
}

std::optional<std::vector<int>> placesOfChoices(const StepVersion& before, const StepVersion& now) {
    if (before.choices.size() != now.choices.size())
        return std::nullopt;
    std::vector<int> places(before.choices.size(), -1);
    const auto pairBy = [&](const auto& agree) {
        for (int from = 0; from < before.choices.size(); ++from) {
            for (int to = 0; to < now.choices.size() && places[from] < 0; ++to) {
                if (std::ranges::count(places, to) == 0 && agree(from, to))
                    places[from] = to;
            }
        }
    };
    pairBy([&](int from, int to) { return before.choices[from] == now.choices[to]; });
    pairBy([&](int from, int to) { return differByTypos(before.choices[from], now.choices[to]); });
    pairBy([&](int from, int to) { return from == before.rightChoice && to == now.rightChoice; });
    return std::ranges::count(places, -1) == 0 ? std::optional(places) : std::nullopt;
}

bool askTheSame(const StepVersion& before, const StepVersion& now) {
    if (before.kind != now.kind || before.setup != now.setup)
        return false;
    const auto places = placesOfChoices(before, now);
    if (!places)
        return false;
    if (differByTypos(before.text, now.text))
        return true;
    const bool hasOtherRightChoice = !places->empty() && places->at(before.rightChoice) != now.rightChoice;
    return now.kind != StepKind::Words && !hasOtherRightChoice && sharedWords(before.text, now.text) >= 0.5;
}

std::vector<std::optional<int>> matchSteps(const std::vector<StepVersion>& before,
                                           const std::vector<StepVersion>& now) {
    StepMatcher matcher(before, now);
    matcher.pairBy([](const StepVersion& a, const StepVersion& b) { return a == b ? 2 : haveOneId(a, b) ? 1 : 0; });
    matcher.pairBy([](const StepVersion& a, const StepVersion& b) {
        return askTheSame(a, b) ? 1 + sharedWords(a.text, b.text) : 0;
    });
    matcher.pairBy([](const StepVersion& a, const StepVersion& b) {
        const double shared = mayBeGuessed(a, b) ? sharedWords(a.text, b.text) : 0;
        return shared >= 0.5 ? shared : 0;
    });
    matcher.pairByPlace();
    return matcher.matches();
}

double shareOfStepsKept(const std::vector<StepVersion>& before, const std::vector<StepVersion>& now) {
    const auto isKept = [&now](const StepVersion& old) {
        return std::ranges::any_of(now, [&old](const StepVersion& step) {
            if (haveOneId(old, step))
                return true;
            return askTheSame(old, step) && (differByTypos(old.text, step.text) || step.text.contains(old.text) ||
                                             sharedWords(old.text, step.text) >= 0.75);
        });
    };
    return before.empty()
               ? 0
               : static_cast<double>(std::ranges::count_if(before, isKept)) / static_cast<double>(before.size());
}

} // namespace fitlab
