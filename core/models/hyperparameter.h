#pragma once

#include "core/models/model.h"
#include "core/support/index.h"
#include "core/support/interval.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"

#include <variant>

namespace fitlab {

/// As much of the data as it takes to choose the range of a sweep.
struct DataShape {
    Index rows = 0;
    Index inputs = 1;
    double inputWidth = 0;
    double targetVariance = 0;
    bool hasClasses = false;
};

/// A number that makes a model more or less flexible, and that a sweep can vary. A basis or a penalty owns it.
struct Hyperparameter {
    /// The value of sweep.over. Hyperparameters of different owners that vary the same setting have the same id.
    QString id;
    /// The parameter that holds the value.
    QString key;
    /// A whole number is swept through every value, and any other in equal steps of its logarithm.
    std::variant<int Model::*, double Model::*, std::optional<int> Model::*> setting;
    /// As on an axis: "degree".
    QString name;
    /// One value in a sentence: "degree 3".
    Phrase (*text)(double value);
    /// Why a model without this hyperparameter cannot be swept over it.
    QString absence;
    Interval limits;
    /// The values that are worth comparing on such data.
    Interval (*usefulRange)(const Model&, const DataShape&);
    bool largerIsMoreFlexible = true;
    /// Said after the name, where the direction is not plain: "larger is narrower".
    QString direction{};
    /// Said after the limits, to someone who has passed them.
    QString beyondLimits{};
    /// Always, if unset.
    bool (*applies)(const Model&) = nullptr;
    /// The width of a feature at this value, in scaled units, if the hyperparameter sets one.
    double (*width)(double value) = nullptr;
    /// For a setting that may be unset: the highest value that makes a difference, which it then has.
    double (*maxValue)(const Model&) = nullptr;

    bool isCounted() const { return !std::holds_alternative<double Model::*>(setting); }
    Interval limitsFor(const Model& model) const { return {limits.low, maxValue ? maxValue(model) : limits.high}; }
    double valueIn(const Model& model) const {
        const auto value =
            std::visit([&model](auto member) -> std::optional<double> { return model.*member; }, setting);
        return maxValue ? std::min(value.value_or(infinity), maxValue(model)) : *value;
    }
    Model withValue(double value, Model model) const {
        std::visit(Overloaded{[&](double Model::* member) { model.*member = value; },
                              [&](auto member) { model.*member = qRound(value); }},
                   setting);
        return model;
    }
};

} // namespace fitlab
