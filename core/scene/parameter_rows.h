#pragma once

// The vocabulary in which the rows of the parameter table are written.

#include "core/scene/lab_rules.h"
#include "core/scene/parameter.h"

namespace fitlab::rows {

/// The member reached through a chain of member pointers, as in member(&Scene::data, &DataOptions::n).
template <class... Path>
auto member(Path... path) {
    return [=](auto& scene) -> auto& { return (scene.*....*path); };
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

template <class Member>
ChoiceKind choice(Member at, std::vector<Choice> choices, int buttonsPerRow = 0) {
    return {fieldOf<int>(at), std::move(choices), buttonsPerRow};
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

template <class... Labs>
Condition inLab(Labs... labs) {
    return [=](const Scene& scene) { return ((scene.lab == labs) || ...); };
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
std::vector<Parameter> labRows();
std::vector<Parameter> learningRows();
std::vector<Parameter> experimentRows();

} // namespace fitlab::rows
