#pragma once

#include "core/labs/lab.h"
#include "widgets/controls/scene_editor.h"

#include <QButtonGroup>
#include <QScrollArea>

namespace fitlab {

/// The labs under their headings.
class LabList : public QScrollArea {
public:
    LabList(SceneEditor& editor, QWidget* parent);

    void addAtTop(QWidget* part);
    void showLab(const Lab& lab);

private:
    QButtonGroup m_buttons;
};

} // namespace fitlab
