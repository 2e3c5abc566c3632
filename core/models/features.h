#pragma once

#include "core/models/feature_spec.h"
#include "core/models/model.h"
#include "core/numerics/linalg/feature_map.h"
#include "core/numerics/linalg/input_scale.h"
#include "core/support/interval.h"

#include <memory>
#include <span>

namespace fitlab {

struct PreciseWeights;

/// The inputs that one fit trains on, a row an example. Whatever is learned from data is learned from these alone.
struct TrainingInputs {
    MatrixView x;
    /// The scene's own range, for each input. Without it the range is learned.
    std::span<const Interval> ranges;
    /// The 0/1 inputs that come from one column of labels share a number, and the other inputs have 0. May be empty.
    std::span<const int> labelGroups{};
    /// For features that are found by a search: each row's number or class.
    std::span<const double> targets{};
    bool areClasses = false;

    Interval rangeOf(Index input) const { return ranges.empty() ? Interval::around(x.col(input)) : ranges[input]; }
};

/// The features of one fit: their values, and how they are named, drawn and written in Python.
class Features : public FeatureMap {
public:
    Features(Scaling scaling, const TrainingInputs& inputs);

    const std::vector<InputScale>& scales() const { return m_scales; }
    template <class Real>
    MatrixOf<Real> scaled(const MatrixView& x) const {
        MatrixOf<Real> z(x.rows(), x.cols());
        for (Index input = 0; input < x.cols(); ++input) {
            for (Index row = 0; row < x.rows(); ++row)
                z(row, input) = m_scales[input].scaled<Real>(x(row, input));
        }
        return z;
    }

    /// Such as "z²" or "φ₄", for a feature other than the intercept. `variables` names the scaled inputs.
    virtual QString nameOf(Index feature, const QStringList& variables) const = 0;
    /// What the names stand for, if they do not say so themselves.
    virtual QString definition(const QStringList& /*variables*/) const { return {}; }
    /// A feature after the intercept as a formula of the unscaled inputs, for features that have no inDataUnits().
    virtual QString formulaOf(Index feature, const QStringList& inputs) const { return nameOf(feature, inputs); }
    /// What the weights are numbered by, as the label of an axis. Empty if their names say it better.
    virtual QString indexLabel() const = 0;
    /// For one input: where the features change too fast for a curve drawn at `steps` equal steps over the span.
    virtual std::vector<double> landmarks(const Interval& span, int steps) const = 0;
    /// For one input: where the basis's Handles stand, in the data's units.
    virtual std::vector<double> positions() const { return {}; }
    /// Where they are not quite what the model asked for, in sentences.
    virtual QStringList remarks() const { return {}; }
    virtual FeatureSpec spec() const = 0;

    /// Other features with the same span, which lose fewer digits on these inputs. Null if there are none.
    virtual std::shared_ptr<const Features> wellConditionedOn(const MatrixView& /*x*/) const { return nullptr; }
    /// Other features with the same span, written in the unscaled inputs. Null if there are none.
    virtual std::shared_ptr<const Features> inDataUnits() const { return nullptr; }
    /// The weights that give the same functions in `other`, which has the same span.
    virtual Matrix rewritten(const PreciseWeights& weights, const Features& other) const;

private:
    std::vector<InputScale> m_scales;
};

/// Throws InputError, which ends with the remedy, past the limit on features.
void requireFeatureCount(double count, const QString& remedy);

} // namespace fitlab
