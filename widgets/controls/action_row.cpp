#include "widgets/controls/action_row.h"

#include "widgets/dialogs/dialog_parts.h"

#include <QEvent>
#include <QPushButton>
#include <QStyle>

namespace fitlab {

namespace {

constexpr QSize buttonGap(6, 3);

} // namespace

ActionRow::ActionRow(SceneEditor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    QSizePolicy policy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    // Made at once, so that they have their place in the order of the Tab key.
    for (int count = 0; count < 4; ++count)
        addButton();
}

void ActionRow::addButton() {
    auto* button = new QPushButton(this);
    button->setProperty("labAction", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->hide();
    connect(button, &QPushButton::clicked, this, [this, index = m_buttons.size()] {
        const LabAction action = m_actions[index];
        m_editor.submit(action.label, action.edit);
    });
    m_buttons.push_back(button);
}

void ActionRow::showActions(const std::vector<LabAction>& actions) {
    m_actions = actions;
    while (m_buttons.size() < actions.size())
        addButton();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton& button = *m_buttons[index];
        const LabAction action = index < actions.size() ? actions[index] : LabAction();
        button.setObjectName(action.id);
        if (const bool meetsNeed = action.kind == LabAction::Kind::MeetsNeed;
            button.property("meetsNeed").toBool() != meetsNeed) {
            button.setProperty("meetsNeed", meetsNeed);
            button.style()->polish(&button);
        }
        button.setText(QString(action.label).replace('&', "&&"));
        button.setToolTip(action.outcome.isEmpty() ? QString() : tooltipOf(action.outcome));
        button.setAccessibleDescription(action.outcome);
        button.setEnabled(static_cast<bool>(action.edit));
        button.setVisible(index < actions.size());
    }
    placeButtons();
}

int ActionRow::lineHeight() const {
    return m_buttons.front()->sizeHint().height();
}

QList<QRect> ActionRow::placesAt(int room) const {
    QList<QRect> places;
    QPoint next;
    for (std::size_t index = 0; index < m_actions.size(); ++index) {
        const QSize size(std::min(room, std::max(60, m_buttons[index]->sizeHint().width())), lineHeight());
        if (next.x() + size.width() > room)
            next = {0, next.y() + size.height() + buttonGap.height()};
        places << QRect(next, size);
        next.rx() += size.width() + buttonGap.width();
    }
    return places;
}

int ActionRow::heightForWidth(int room) const {
    return m_actions.empty() ? 0 : placesAt(room).back().bottom() + 1;
}

QSize ActionRow::sizeHint() const {
    return {m_actions.empty() ? 0 : placesAt(QWIDGETSIZE_MAX).back().right() + 1, heightForWidth(QWIDGETSIZE_MAX)};
}

void ActionRow::placeButtons() {
    const QList<QRect> places = placesAt(width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_buttons[index]->setGeometry(places[index]);
    if (std::exchange(m_hint, sizeHint()) != sizeHint())
        updateGeometry();
}

bool ActionRow::event(QEvent* event) {
    // A button asks for a layout when its text or its font has changed.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeButtons();
    return QWidget::event(event);
}

} // namespace fitlab
