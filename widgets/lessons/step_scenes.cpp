#include "widgets/lessons/step_scenes.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QGridLayout>

namespace fitlab {

StepScenes::StepScenes(const Theme& theme)
    : m_start(new SceneButton("show-step", theme)), m_outcome(new SceneButton("show-outcome", theme)),
      m_replaceStart(namedButton("replace-step", Tr::tr("Set as the start"))),
      m_replaceOutcome(namedButton("step-reveal", {})), m_removeOutcome(glyphButton("remove-outcome", "×", {})) {
    m_start->setText(Tr::tr("Start"));
    m_start->setToolTip(Tr::tr("Show the scene with which this step starts"));
    m_replaceStart->setToolTip(Tr::tr("The step will start with the scene that the window shows now."));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(3);
    grid->addWidget(m_start, 0, 0);
    grid->addWidget(m_outcome, 0, 1);
    grid->addWidget(m_removeOutcome, 0, 1, Qt::AlignBottom | Qt::AlignRight);
    grid->addWidget(m_replaceStart, 1, 0);
    grid->addWidget(m_replaceOutcome, 1, 1);
    for (int column = 0; column < 2; ++column)
        grid->setColumnStretch(column, 1);
    for (QPushButton* button : {m_replaceStart, m_replaceOutcome}) {
        button->setProperty("labAction", true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_outcome, m_replaceOutcome}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }
    connect(m_start, &QAbstractButton::clicked, this, &StepScenes::startRequested);
    connect(m_outcome, &QAbstractButton::clicked, this, &StepScenes::outcomeRequested);
    connect(m_replaceStart, &QAbstractButton::clicked, this, &StepScenes::startReplaced);
    connect(m_replaceOutcome, &QAbstractButton::clicked, this, &StepScenes::outcomeReplaced);
    connect(m_removeOutcome, &QAbstractButton::clicked, this, &StepScenes::outcomeRemoved);
}

void StepScenes::showStep(const StepDraft& draft, const Scene& present) {
    const bool isGoal = draft.kind == TaskKind::Goal;
    const bool hasOutcome = draft.hasPoints() && draft.outcome();
    const bool showsStart = present == draft.step.scene;
    const bool showsOutcome = hasOutcome && present == draft.outcome();
    const QString lack = isGoal ? Tr::tr("Reach the goal, and set that here") : Tr::tr("The same scene");
    m_start->setState(showsStart);
    m_outcome->setState(showsOutcome, hasOutcome ? QString() : lack);
    m_outcome->setText(isGoal ? Tr::tr("Solution") : Tr::tr("Reveal"));
    m_outcome->setToolTip(isGoal ? Tr::tr("Show a scene that reaches the goal")
                                 : Tr::tr("Show the scene that holds the answer"));
    m_outcome->setEnabled(hasOutcome);
    m_outcome->setVisible(draft.hasPoints());
    m_replaceStart->setEnabled(!showsStart && !showsOutcome);
    m_replaceOutcome->setText(isGoal ? Tr::tr("Set as the solution") : Tr::tr("Set as the reveal"));
    m_replaceOutcome->setToolTip(Tr::tr("Change the scene in the window, and then press this."));
    m_replaceOutcome->setEnabled(!showsStart && !showsOutcome);
    m_replaceOutcome->setVisible(draft.hasPoints());
    m_removeOutcome->setToolTip(isGoal ? Tr::tr("Remove the solution") : Tr::tr("Remove the reveal"));
    m_removeOutcome->setAccessibleName(m_removeOutcome->toolTip());
    m_removeOutcome->setVisible(hasOutcome);
}

void StepScenes::showPictures(const QImage& start, const QImage& outcome) {
    m_start->setPicture(start);
    m_outcome->setPicture(outcome);
}

} // namespace fitlab
