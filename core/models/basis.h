#pragma once

#include "core/models/features.h"
#include "core/models/hyperparameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <functional>

namespace fitlab {

/// Places along the one input that can be dragged, such as centres.
struct Handles {
    /// As in a legend, and a few words on how to touch them once they are placed by hand.
    Phrase name;
    QString hint;
    /// Nothing while a rule places them.
    std::optional<std::vector<double>> (*placed)(const Model&);
    void (*place)(Model&, const std::vector<double>&);
    /// Whether they cut the inputs into pieces, and so stay within them and apart. Otherwise each has a feature.
    bool divide = false;
};

/// A family of features. Each has a file in bases/, and an entry in catalogue.cpp.
struct Basis {
    /// The value of model.basis.
    QString id;
    QString label;
    /// The first is what is swept unless another is asked for.
    std::vector<Hyperparameter> hyperparameters;
    /// Such as "Legendre degree 4".
    Phrase (*describe)(const Model&);
    /// Learns what it needs from the inputs. Throws InputError when the model does not suit them, or passes a limit.
    std::shared_ptr<const Features> (*learnFeatures)(const Model&, const TrainingInputs&);
    /// Whether it reads model.centres and the settings that go with it.
    bool hasCentres = false;
    /// Whether its models are all the polynomials up to model.degree, for which there are fast paths.
    bool spansPolynomials = false;
    bool takesSeveralInputs = true;
    const Handles* handles = nullptr;
    /// Why its own settings do not go together, or nothing when they do.
    QString (*objectionToSettings)(const Model&) = nullptr;
    /// Throws InputError unless the settings suit every row of the data, whether it is trained on or not.
    void (*requireSuited)(const Model&, const MatrixView& x) = nullptr;
    /// Brings its settings into line after an edit in the window, or refuses the edit. `x` gives the data's inputs.
    void (*reconcile)(const Model& before, Model&, const std::function<Matrix()>& x) = nullptr;
    /// Whether the model's features are found by a search on the training targets. Never, if unset.
    bool (*searches)(const Model&) = nullptr;

    /// Whether it reads model.scaling.
    bool isScaled() const { return hasCentres || spansPolynomials; }
    /// Why it cannot be used on this many inputs, or nothing when it can.
    QString objectionTo(Index inputs) const {
        if (takesSeveralInputs || inputs == 1)
            return {};
        return Tr::tr("The basis “%1” takes one input, and this data has %2. Choose another basis.")
            .arg(id)
            .arg(inputs);
    }
};

/// A Basis::learnFeatures for features that learn all that they need when they are constructed.
template <class Kind>
std::shared_ptr<const Features> constructedFeatures(const Model& model, const TrainingInputs& inputs) {
    return std::make_shared<Kind>(model, inputs);
}

/// The model's features for a fit to these inputs. Throws InputError.
inline std::shared_ptr<const Features> featuresOf(const Model& model, const TrainingInputs& inputs) {
    if (const QString objection = model.basis->objectionTo(inputs.x.cols()); !objection.isEmpty())
        throw InputError(objection);
    return model.basis->learnFeatures(model, inputs);
}

} // namespace fitlab
