#include "widgets/controls/control.h"

#include "widgets/dialogs/dialog_parts.h"

#include <QLabel>

namespace fitlab {

Control::Control(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_parameter(parameter), m_editor(editor) {
    setObjectName(parameter.key);
    setToolTip(tooltipOf(parameter.help));
}

QLabel* Control::makeLabel() {
    return new QLabel(m_parameter.label, this);
}

void Control::submit(const Edit& edit) {
    m_editor.submit(m_parameter.label, edit);
    showScene(m_editor.scene());
}

Edit Control::settingText(const QString& text) const {
    return [&parameter = m_parameter, text](Scene& scene) { setFromText(scene, parameter, text); };
}

} // namespace fitlab
