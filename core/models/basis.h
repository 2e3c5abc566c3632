#pragma once

#include "core/models/dial.h"
#include "core/models/features.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

/// A family of features. Each has a file in bases/, and an entry in catalogue.cpp.
struct Basis {
    /// The value of model.basis.
    QString id;
    QString label;
    /// The first is what is swept unless another is asked for.
    std::vector<Dial> dials;
    /// Such as "Legendre degree 4".
    QString (*describe)(const Model&);
    /// Learns what it needs from the inputs. Throws InputError when the model does not suit them, or passes a limit.
    std::shared_ptr<const Features> (*learnFeatures)(const Model&, const TrainingInputs&);
    /// Whether it reads model.centres and the settings that go with it.
    bool hasCentres = false;
    /// Whether its models are all the polynomials up to model.degree, for which there are fast paths.
    bool spansPolynomials = false;
    bool takesSeveralInputs = true;

    /// Why it cannot be used on this many inputs, or nothing when it can.
    QString objectionTo(Index inputs) const {
        if (takesSeveralInputs || inputs == 1)
            return {};
        return Tr::tr("The basis “%1” takes one input, and this data has %2. Choose another basis.")
            .arg(id)
            .arg(inputs);
    }
};

/// The model's features for a fit to these inputs. Throws InputError.
inline std::shared_ptr<const Features> featuresOf(const Model& model, const TrainingInputs& inputs) {
    if (const QString objection = model.basis->objectionTo(inputs.x.cols()); !objection.isEmpty())
        throw InputError(objection);
    return model.basis->learnFeatures(model, inputs);
}

} // namespace fitlab
