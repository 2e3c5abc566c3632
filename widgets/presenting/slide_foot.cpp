#include "widgets/presenting/slide_foot.h"

#include "widgets/dialogs/dialog_parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>

namespace fitlab {
namespace {

void keepPlaceWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

bool hasSlider(const Control* control) {
    const auto* kind = std::get_if<NumberKind>(&control->parameter().kind);
    return kind && kind->slider;
}

} // namespace

SlideFoot::SlideFoot(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_answerStrip(new QVBoxLayout), m_number(plainLabel("slide-number")),
      m_leftButtons(makeButtonRow("slideButtons")), m_rightButtons(makeButtonRow("keyStrip")),
      m_hint(plainLabel("slide-hint")), m_controlGrid(new QGridLayout) {
    setObjectName("slideFoot");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_number->setWordWrap(false);
    m_hint->setAlignment(Qt::AlignCenter);
    keepPlaceWhenHidden(*m_hint);
    m_controlGrid->setVerticalSpacing(0);
    // The two sides have equal shares, so that the controls stand in the middle.
    auto* left = new QHBoxLayout;
    left->addWidget(m_number, 0, Qt::AlignBottom);
    left->addWidget(m_leftButtons, 0, Qt::AlignBottom);
    left->addStretch();
    auto* right = new QHBoxLayout;
    right->addStretch();
    right->addWidget(m_rightButtons, 0, Qt::AlignBottom);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addLayout(left, 1);
    row->addLayout(m_controlGrid, 2);
    row->addLayout(right, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(30, 0, 20, 1);
    column->setSpacing(0);
    column->addLayout(m_answerStrip);
    column->addLayout(row);
    column->addWidget(m_hint);

    m_idle.setInterval(2500);
    connect(&m_idle, &QTimer::timeout, this, [this] {
        if (!m_leftButtons->underMouse() && !m_rightButtons->underMouse() && !QApplication::activePopupWidget())
            hideButtons();
    });
    hideButtons();
    hide();
}

QWidget* SlideFoot::makeButtonRow(const char* name) {
    auto* buttons = new QWidget(this);
    buttons->setObjectName(name);
    keepPlaceWhenHidden(*buttons);
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    return buttons;
}

QToolButton* SlideFoot::addButton(Side side, const QString& name, const QString& text, const QString& tip) {
    QToolButton* button = glyphButton(name, text, tip);
    button->setFocusPolicy(Qt::NoFocus);
    button->setProperty("onSlide", true);
    (side == Side::Left ? m_leftButtons : m_rightButtons)->layout()->addWidget(button);
    return button;
}

void SlideFoot::setNumber(const QString& text) {
    m_number->setText(text);
}

void SlideFoot::setHint(const QString& hint) {
    m_hint->setText(hint);
}

void SlideFoot::showControls(const std::vector<const Parameter*>& parameters) {
    if (!std::ranges::equal(m_controls, parameters, {}, [](const Control* control) { return &control->parameter(); })) {
        // Hiding stops a slider that plays. A control's own event handler may be what led here.
        for (Control* control : std::exchange(m_controls, {})) {
            m_controlGrid->removeWidget(control);
            control->hide();
            control->deleteLater();
        }
        for (const Parameter* parameter : parameters) {
            Control* control = makeControl(*parameter, m_editor, this);
            control->setInOneLine();
            control->setMain(slider() == nullptr);
            m_controlGrid->addWidget(control, static_cast<int>(m_controls.size()), 0,
                                     hasSlider(control) || parameters.size() > 1 ? Qt::Alignment() : Qt::AlignHCenter);
            m_controls.push_back(control);
            control->show();
        }
    }
    for (Control* control : m_controls)
        control->showScene(m_editor.scene());
}

Control* SlideFoot::slider() const {
    const auto found = std::ranges::find_if(m_controls, hasSlider);
    return found == m_controls.end() ? nullptr : *found;
}

Control* SlideFoot::steppedControl() const {
    const auto found = std::ranges::find_if(m_controls, [](const Control* control) {
        const auto& kind = control->parameter().kind;
        return std::holds_alternative<ChoiceKind>(kind) || std::holds_alternative<FlagKind>(kind);
    });
    return slider() || found == m_controls.end() ? slider() : *found;
}

void SlideFoot::setButtonsVisible(bool visible) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_leftButtons, m_rightButtons, m_hint})
        part->setVisible(visible);
    emit buttonsShown(visible);
}

void SlideFoot::showButtonsForAMoment() {
    if (!m_idle.isActive())
        setButtonsVisible(true);
    m_idle.start();
}

void SlideFoot::hideButtons() {
    setButtonsVisible(false);
    m_idle.stop();
}

} // namespace fitlab
