#include "core/models/model.h"

#include "core/models/hyperparameter.h"
#include "core/models/penalty.h"
#include "core/support/tr.h"

#include <array>

namespace fitlab {

bool Model::searches() const {
    return basis->searches && basis->searches(*this);
}

bool Model::isLinearSmoother() const {
    return !searches() && loss == Loss::Squared && (strength() == 0 || penalty->method == Method::Ridge);
}

Phrase Model::name(bool withLoss) const {
    Phrase all = basis->describe(*this);
    const auto add = [&all](const Phrase& part) { all = Phrase("%1, %2").arg(all, part); };
    if (strength() > 0)
        add(Phrase(penalty->counts() ? "%1, %2" : "%1 %2").arg(penalty->name, penalty->lambda->text(lambda)));
    if (loss != Loss::Squared || withLoss) {
        const std::array names{Phrase::tr("squared loss"), Phrase::tr("absolute loss"), Phrase::tr("worst-case loss")};
        add(names.at(static_cast<int>(loss)));
    }
    if (scaling != Scaling::Range && basis->spansPolynomials && strength() > 0)
        add(scaling == Scaling::None ? Phrase::tr("unscaled") : Phrase::tr("standardized"));
    return all;
}

Phrase Model::fullName() const {
    //: %1 is a model, such as “degree 3”.
    return strength() > 0 ? name() : Phrase::tr("%1, no penalty").arg(name());
}

QString Model::objection() const {
    if (loss != Loss::Squared && hasPenalty())
        return Tr::tr("model.loss=%1 is offered only with model.penalty=none: penalties are solved for squared loss.")
            .arg(loss == Loss::Absolute ? "absolute" : "worst-case");
    if (const QString own = basis->objectionToSettings ? basis->objectionToSettings(*this) : QString(); !own.isEmpty())
        return own;
    return penalty->objectionTo ? penalty->objectionTo(*basis) : QString();
}

std::vector<const Hyperparameter*> Model::hyperparameters() const {
    std::vector<const Hyperparameter*> all;
    for (const Hyperparameter& each : basis->hyperparameters) {
        if (!each.applies || each.applies(*this))
            all.push_back(&each);
    }
    if (penalty->lambda)
        all.push_back(&*penalty->lambda);
    return all;
}

const Hyperparameter* Model::hyperparameter(const QString& id) const {
    const std::vector<const Hyperparameter*> all = hyperparameters();
    const auto found = std::ranges::find(all, id, &Hyperparameter::id);
    return found == all.end() ? nullptr : *found;
}

} // namespace fitlab
