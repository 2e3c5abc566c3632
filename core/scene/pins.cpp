#include "core/scene/pins.h"

#include "core/scene/frames.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

void pinFromText(Scene& scene, const QString& changes) {
    if (std::ssize(scene.pins) == maxPins)
        throw InputError(Tr::tr("A scene holds at most %1 pinned models.").arg(maxPins));
    Scene changed = scene;
    for (const QString& change : listItems(changes)) {
        if (!change.startsWith("model.") || !change.contains('='))
            throw InputError(Tr::tr("“%1” is not a change to the model. Write them as in "
                                    "model.basis=spline,model.knot_count=3.")
                                 .arg(change.left(60)));
        setFromText(changed, parameterNamed(change.section('=', 0, 0).trimmed()), unbracketed(change.section('=', 1)));
    }
    scene.pins.push_back(changed.model);
}

Phrase distinctName(const Model& model, const Scene& scene, bool withLoss) {
    Phrase name = model.name(withLoss);
    std::vector<Model> namesakes = scene.pins;
    namesakes.push_back(scene.model);
    std::erase_if(namesakes, [&](const Model& other) { return other == model || other.name(withLoss) != name; });
    if (namesakes.empty())
        return name;
    Scene own = scene;
    own.model = model;
    Scene theirs = scene;
    QStringList differences;
    QStringList settings;
    for (const Parameter& parameter : parameters()) {
        const auto differs = [&](const Model& other) {
            theirs.model = other;
            return valueText(theirs, parameter) != valueText(own, parameter);
        };
        if (parameter.key.startsWith("model.") && parameter.isOfferedIn(own) &&
            std::ranges::any_of(namesakes, differs)) {
            differences << settingInWords(own, parameter);
            settings << parameter.key + '=' + valueText(own, parameter);
        }
    }
    return differences.empty() ? name
                               : Phrase("%1 (%2)").arg(name, Phrase(differences.join(", "), settings.join(", ")));
}

} // namespace fitlab
