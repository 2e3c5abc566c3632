#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <variant>

namespace fitlab {

template <class Value>
struct Field {
    std::function<Value(const Scene&)> get;
    std::function<void(Scene&, const Value&)> set;
};

using Condition = std::function<bool(const Scene&)>;

struct Slider {
    std::function<Interval(const Scene&)> span;
    bool logarithmic = false;
    /// Milliseconds a stop for a button that plays through the values; 0 for no button.
    int playInterval = 0;
};

struct NumberKind {
    /// An empty value is written `auto`.
    Field<std::optional<double>> field;
    bool whole = false;
    bool mayBeAutomatic = false;
    Interval allowed;
    /// Whether 0 is allowed too, although it lies below `allowed`.
    bool mayBeZero = false;
    std::optional<Slider> slider{};
};

struct Choice {
    QString id;
    QString label;
    /// Why this choice is not offered in a scene, or nothing when it is.
    std::function<QString(const Scene&)> objection{};
};

/// The field holds a place among the choices.
struct ChoiceKind {
    Field<int> field;
    std::vector<Choice> choices;
    /// Buttons in a row; 0 for a drop-down list.
    int buttonsPerRow = 0;
};

struct FlagKind {
    Field<bool> field;
};

struct TextKind {
    Field<QString> field;
};

/// A list of numbers, or of points.
struct ListKind {
    Field<PointList> field;
    bool numbersOnly = false;
};

/// Where a parameter's control goes. `None` has no control.
enum class Section { None, Lab, Data, Model, Penalty, Show, Advanced };

/// One row of the parameter table. Its control, help, JSON, `--set`, validation and manual entry all follow from it.
struct Parameter {
    QString key;
    QString label;
    QString help;
    Section section = Section::None;
    std::variant<NumberKind, ChoiceKind, FlagKind, TextKind, ListKind> kind;
    /// When the control is shown; always, if unset.
    Condition applies{};
    /// A remark beside the value, such as the width that a γ means.
    std::function<QString(const Scene&)> remark{};

    /// Whether the scene has a control for it.
    bool isOfferedIn(const Scene& scene) const { return section != Section::None && (!applies || applies(scene)); }
};

/// The shared rows and those of every lab, as labs/catalogue.cpp gathers them.
const std::vector<Parameter>& parameters();

/// Throws InputError, naming the closest key, when there is no such parameter.
const Parameter& parameterNamed(const QString& key);

/// What may be given, in words: "a whole number from 0 to 200".
QString allowedValues(const Parameter& parameter);

/// Throws InputError unless the value is allowed on its own. Rules across keys are checked by validate().
void setFromText(Scene& scene, const Parameter& parameter, const QString& text);

/// The value as setFromText reads it.
QString valueText(const Scene& scene, const Parameter& parameter);

} // namespace fitlab
