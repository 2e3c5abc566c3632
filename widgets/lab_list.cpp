#include "widgets/lab_list.h"

#include "core/labs/lab.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fitlab {

LabList::LabList(SceneEditor& editor, QWidget* parent) : QWidget(parent) {
    setObjectName("labList");
    setFixedWidth(160);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    QString group;
    for (const Lab& lab : labs()) {
        if (std::exchange(group, lab.group) != lab.group) {
            auto* heading = new QLabel(group.toUpper(), this);
            heading->setObjectName("group");
            column->addWidget(heading);
        }
        auto* button = new QPushButton(lab.title, this);
        button->setObjectName("lab-" + lab.id);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons.addButton(button, static_cast<int>(&lab - labs().data()));
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [&editor, &lab] { editor.submit(lab.title, [&lab](Scene& scene) { enterLab(scene, &lab); }); });
    }
    column->addStretch();
}

void LabList::addAtTop(QWidget* widget) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, widget);
}

void LabList::showLab(const Lab& lab) {
    m_buttons.button(static_cast<int>(&lab - labs().data()))->setChecked(true);
}

} // namespace fitlab
