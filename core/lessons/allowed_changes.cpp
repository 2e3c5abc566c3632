#include "core/lessons/allowed_changes.h"

#include "core/scene/parameter.h"
#include "core/scene/plot_style.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// No result depends on such a parameter.
bool onlyChoosesWhatIsDrawn(const Parameter& parameter) {
    static const QStringList changeResults{"lab", "guess.active", "classifier.measure", "predict.level", "predict.at"};
    static const QStringList markers{"probe.x", "cv.shown_fold", "classifier.brush"};
    const bool isOfView = parameter.section == Section::Show || parameter.section == Section::None;
    return isOfView ? !changeResults.contains(parameter.key) : markers.contains(parameter.key);
}

bool areEqualTables(const std::shared_ptr<const Table>& a, const std::shared_ptr<const Table>& b) {
    return a == b || (a && b && *a == *b);
}

/// Edited points go whenever the data is drawn again, so their absence is no change.
bool hasOtherPoints(const Scene& scene, const Scene& start) {
    return !areEqualTables(scene.data.table, start.data.table) ||
           (scene.data.points && !areEqualTables(scene.data.points, start.data.points)) ||
           (scene.classes.points && !areEqualTables(scene.classes.points, start.classes.points));
}

class AllowedChanges {
public:
    explicit AllowedChanges(const Step& step)
        : m_start(step.scene), m_controls(controlsInHomework(step)), m_editsPoints(mayEditPoints(step)) {}

    /// The step's scene, with all that may be changed as it is in `scene`.
    Scene appliedFrom(const Scene& scene) const {
        const Edit copyControls = [&](Scene& target) {
            for (const Parameter& parameter : parameters()) {
                if (!allows(parameter))
                    continue;
                if (const QString value = valueText(scene, parameter); value != valueText(target, parameter))
                    setFromText(target, parameter, value);
            }
        };
        Scene applied = edited(m_start, copyControls);
        // `edited` adjusts dependent settings, which the student may have set again since.
        copyControls(applied);
        applied.pins = scene.pins;
        applied.own<PlotStyles>() = scene.own<PlotStyles>();
        if (m_editsPoints) {
            applied.data.table = scene.data.table;
            applied.data.points = scene.data.points;
            applied.classes.points = scene.classes.points;
        }
        validate(applied);
        return applied;
    }

    /// Each setting that may not be changed must be as in one of the two references.
    void require(const Scene& scene, const Scene& one, const Scene& other) const {
        for (const Parameter& parameter : parameters()) {
            if (allows(parameter))
                continue;
            const QString value = valueText(scene, parameter);
            if (value != valueText(one, parameter) && value != valueText(other, parameter))
                throw InputError(Tr::tr("“%1” cannot be changed in this step.").arg(parameter.label));
        }
        if (!m_editsPoints && hasOtherPoints(scene, m_start))
            throw InputError(Tr::tr("The points cannot be changed in this step."));
        // A goal may compare with the first pinned fit.
        if (!m_start.pins.empty() && (scene.pins.empty() || scene.pins.front() != m_start.pins.front()))
            throw InputError(Tr::tr("The pinned fit cannot be removed in this step."));
    }

private:
    bool allows(const Parameter& parameter) const {
        return m_controls.contains(parameter.key) || onlyChoosesWhatIsDrawn(parameter);
    }

    const Scene& m_start;
    QStringList m_controls;
    bool m_editsPoints;
};

} // namespace

QStringList controlsInHomework(const Step& step) {
    if (step.controls)
        return *step.controls;
    QStringList keys;
    for (const Parameter& parameter : parameters()) {
        const Section section = parameter.section;
        if (section == Section::Model || section == Section::Penalty || section == Section::Lab ||
            (section == Section::Data && !step.goal()))
            keys << parameter.key;
    }
    return keys;
}

bool mayEditPoints(const Step& step) {
    if (const Goal* goal = step.goal(); goal && goal->solution && hasOtherPoints(*goal->solution, step.scene))
        return true;
    const Question* question = step.question();
    return step.editsPoints || step.locksX ||
           (question && question->isWork && hasOtherPoints(question->revealed, step.scene));
}

Scene allowedScene(const Step& step, const Scene& scene) {
    const AllowedChanges changes(step);
    Scene applied = changes.appliedFrom(scene);
    changes.require(scene, step.scene, applied);
    if (step.scene.pins.empty() && !scene.pins.empty()) {
        Scene pinned = scene;
        pinned.model = std::exchange(pinned.pins, {}).front();
        allowedScene(step, pinned);
    }
    return applied;
}

Scene editedWithin(const Step& step, const Scene& before, const Edit& edit) {
    const AllowedChanges changes(step);
    Scene asked = before;
    edit(asked);
    changes.require(asked, before, before);
    return changes.appliedFrom(edited(before, edit));
}

} // namespace fitlab
