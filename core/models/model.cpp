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

QString Model::name(bool withLoss) const {
    QStringList parts{basis->describe(*this)};
    if (strength() > 0)
        parts << penalty->name + (penalty->counts() ? ", " : " ") + penalty->lambda->text(lambda);
    if (loss != Loss::Squared || withLoss) {
        const std::array names{Tr::tr("squared loss"), Tr::tr("absolute loss"), Tr::tr("worst-case loss")};
        parts << names.at(static_cast<int>(loss));
    }
    if (scaling != Scaling::Range && basis->spansPolynomials && strength() > 0)
        parts << (scaling == Scaling::None ? Tr::tr("unscaled") : Tr::tr("standardized"));
    return parts.join(", ");
}

QString Model::fullName() const {
    return strength() > 0 ? name() : Tr::tr("%1, no penalty").arg(name());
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
