#include "widgets/controls/control.h"

#include "core/support/overloaded.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace fitlab {

Control::Control(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_parameter(parameter), m_editor(editor) {
    setObjectName(parameter.key);
    setToolTip(tooltipOf(parameter.help));
}

void Control::setInOneLine() {
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(QBoxLayout::LeftToRight);
    box->setSpacing(12);
    box->setStretch(box->count() - 1, 1);
}

QLabel* Control::makeLabel() {
    auto* label = new QLabel(m_parameter.label, this);
    // A box and a remark may stand beside it. It takes a second line only where they leave too little.
    label->setWordWrap(textWidth(m_parameter.label, font()) > roomInPanel / 3.0);
    return label;
}

void Control::submit(const Edit& edit) {
    m_editor.submit(m_parameter.label, edit);
    showScene(m_editor.scene());
}

void Control::announceValue(const QString& value) {
    if (!isAncestorOf(window()->focusWidget()))
        announce(*this, Tr::tr("%1: %2").arg(m_parameter.label, value));
}

Edit Control::settingText(const QString& text) const {
    return [&parameter = m_parameter, text](Scene& scene) { setFromText(scene, parameter, text); };
}

Control* makeControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    const auto make = std::visit(Overloaded{[](const NumberKind&) { return makeNumberControl; },
                                            [](const ChoiceKind&) { return makeChoiceControl; },
                                            [](const FlagKind&) { return makeFlagControl; },
                                            [](const auto&) { return makeTextControl; }},
                                 parameter.kind);
    return make(parameter, editor, parent);
}

} // namespace fitlab
