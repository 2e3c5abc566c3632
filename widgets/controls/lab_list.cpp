#include "widgets/controls/lab_list.h"

#include "core/support/capitalized.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/fold.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QBoxLayout>
#include <QtMath>

namespace fitlab {

LabList::LabList(SceneEditor& editor, QWidget* parent) : QScrollArea(parent), m_hint(plainLabel("hint")) {
    constexpr int groupsOpenAtFirst = 2;
    setObjectName("labList");

    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    widget()->setObjectName("controls");
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(6, 12, 6, 10);
    column->setSpacing(10);
    QString title;
    Fold* group = nullptr;
    for (const Lab& lab : labs()) {
        if (std::exchange(title, lab.group) != lab.group || !group) {
            group = new Fold("labs-from-" + lab.id, title.toUpper(), column->count() < groupsOpenAtFirst, widget());
            group->column().setSpacing(0);
            column->addWidget(group);
        }
        QPushButton* button = namedButton("lab-" + lab.id, lab.title);
        setAccessibleRole(*button, QAccessible::RadioButton);
        button->setCheckable(true);
        m_buttons.push_back(button);
        m_groups.push_back(group);
        group->column().addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &editor, &lab] {
            editor.submit(lab.title, [&lab](Scene& scene) { enterLab(scene, &lab); });
            showLab(labOf(editor.scene()));
        });
    }
    // The chosen lab is in bold, and there may be a scroll bar.
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    double widest = 0;
    for (const Lab& lab : labs())
        widest = std::max({widest, textWidth(lab.title, bold), 0.8 * textWidth(lab.group.toUpper(), bold) + 12});
    setFixedWidth(std::max(158, qCeil(widest) + 32));
    column->addStretch();
    m_hint->setContentsMargins(9, 0, 0, 0);
    column->addWidget(m_hint);
}

void LabList::showLab(const Lab& lab) {
    const auto index = &lab - labs().data();
    QAbstractButton* button = m_buttons[index];
    for (QAbstractButton* each : m_buttons)
        each->setChecked(each == button);
    if (std::exchange(m_shown, &lab) == &lab)
        return;
    m_groups[index]->heading().setChecked(true);
    if (isVisible())
        ensureWidgetVisible(button);
}

void LabList::showHint(const QString& hint) {
    QStringList lines = hint.split(" · ", Qt::SkipEmptyParts);
    std::ranges::transform(lines, lines.begin(), capitalized);
    m_hint->setText(lines.join('\n'));
}

} // namespace fitlab
