#include "widgets/controls/lab_list.h"

#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>

namespace fitlab {

LabList::LabList(SceneEditor& editor, QWidget* parent) : QScrollArea(parent) {
    setObjectName("labList");
    setFixedWidth(160);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    widget()->setObjectName("controls");
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(1);
    QString group;
    for (const Lab& lab : labs()) {
        if (std::exchange(group, lab.group) != lab.group) {
            auto* heading = new QLabel(group.toUpper(), widget());
            heading->setObjectName("group");
            column->addWidget(heading);
        }
        QPushButton* button = namedButton("lab-" + lab.id, lab.title);
        button->setCheckable(true);
        m_buttons.addButton(button, static_cast<int>(&lab - labs().data()));
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [&editor, &lab] { editor.submit(lab.title, [&lab](Scene& scene) { enterLab(scene, &lab); }); });
    }
    column->addStretch();
}

void LabList::addAtTop(QWidget* part) {
    qobject_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, part);
}

void LabList::showLab(const Lab& lab) {
    QAbstractButton* button = m_buttons.button(static_cast<int>(&lab - labs().data()));
    if (!button->isChecked() && isVisible())
        ensureWidgetVisible(button);
    button->setChecked(true);
}

} // namespace fitlab
