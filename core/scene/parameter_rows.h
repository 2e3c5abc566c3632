#pragma once

// The vocabulary in which the rows of the parameter table are written.

#include "core/scene/lab_rules.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"

namespace fitlab::rows {

/// The member reached through a chain of member pointers, as in member(&Scene::data, &DataOptions::n).
template <class... Path>
auto member(Path... path) {
    return [=](auto& scene) -> auto& { return (scene.*....*path); };
}

/// The same within a lab's own options, as in own(&CoinOptions::flips).
template <class Options, class Value, class... Path>
auto own(Value Options::* first, Path... rest) {
    return [=](auto& scene) -> auto& { return ((scene.template own<Options>().*first).*....*rest); };
}

template <class Member>
using TypeOf = std::remove_cvref_t<std::invoke_result_t<Member, Scene&>>;

template <class Value, class Member>
Field<Value> fieldOf(Member at) {
    return {[at](const Scene& scene) { return static_cast<Value>(at(scene)); },
            [at](Scene& scene, const Value& value) { at(scene) = static_cast<TypeOf<Member>>(value); }};
}

template <class Member>
NumberKind number(Member at, Interval allowed, std::optional<Slider> slider = {}) {
    using Stored = TypeOf<Member>;
    NumberKind kind{.field = {}, .allowed = allowed, .slider = std::move(slider)};
    if constexpr (std::is_arithmetic_v<Stored>) {
        kind.field = {[at](const Scene& scene) { return static_cast<double>(at(scene)); },
                      [at](Scene& scene, auto value) { at(scene) = static_cast<Stored>(value.value_or(0)); }};
        kind.whole = std::is_integral_v<Stored>;
    } else {
        kind.field = fieldOf<std::optional<double>>(at);
        kind.whole = std::is_integral_v<typename Stored::value_type>;
        kind.mayBeAutomatic = true;
    }
    return kind;
}

/// The choices are listed in the order of their enumeration.
template <class Member>
ChoiceKind choice(Member at, std::vector<Choice> choices, int buttonsPerRow = 0) {
    return {fieldOf<int>(at), std::move(choices), buttonsPerRow};
}

/// A choice of one of `items`, which `describe` turns into Choices.
template <class Member, class Describe>
ChoiceKind choiceAmong(Member at, const std::vector<TypeOf<Member>>& items, Describe describe, int buttonsPerRow = 0) {
    ChoiceKind kind{
        {[=](const Scene& scene) { return static_cast<int>(std::ranges::find(items, at(scene)) - items.begin()); },
         [=](Scene& scene, const int& place) { at(scene) = items[place]; }},
        {},
        buttonsPerRow};
    std::ranges::transform(items, std::back_inserter(kind.choices), describe);
    return kind;
}

template <class Member>
FlagKind flag(Member at) {
    return {fieldOf<bool>(at)};
}

template <class Member>
TextKind text(Member at) {
    return {fieldOf<QString>(at)};
}

template <class Member>
ListKind numberList(Member at) {
    const auto set = [at](Scene& scene, const PointList& points) {
        at(scene).clear();
        for (const auto& point : points)
            at(scene).push_back(point.front());
    };
    return {{[at](const Scene& scene) { return asPoints(at(scene)); }, set}, true};
}

inline Slider linear(Interval span) {
    return {[span](const Scene&) { return span; }};
}

inline Slider logarithmic(Interval span) {
    return {[span](const Scene&) { return span; }, true};
}

inline bool synthetic(const Scene& scene) {
    return !scene.data.table;
}

/// Holds while an option has this value.
template <class Member>
Condition is(Member at, TypeOf<Member> value) {
    return [=](const Scene& scene) { return at(scene) == value; };
}

inline Condition labUses(Shared group) {
    return [group](const Scene& scene) { return uses(scene, group); };
}

template <class First, class Second>
Condition both(First first, Second second) {
    return [first = std::move(first), second = std::move(second)](const Scene& scene) {
        return first(scene) && second(scene);
    };
}

std::vector<Parameter> dataRows();
std::vector<Parameter> modelRows();
std::vector<Parameter> classRows();
std::vector<Parameter> pageRows();
std::vector<Parameter> sweepRows();

} // namespace fitlab::rows
