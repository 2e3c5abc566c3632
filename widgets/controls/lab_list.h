#pragma once

#include "core/labs/lab.h"
#include "widgets/controls/scene_editor.h"

#include <QAbstractButton>
#include <QScrollArea>

class QLabel;

namespace fitlab {

class Fold;

/// The labs under headings that fold, and at the foot what the mouse can do in the open one.
class LabList : public QScrollArea {
public:
    LabList(SceneEditor& editor, QWidget* parent);

    /// A lab that is entered has its group opened.
    void showLab(const Lab& lab);
    void showHint(const QString& hint);

private:
    /// In a QButtonGroup, Tab would reach only the lab that is open.
    std::vector<QAbstractButton*> m_buttons;
    const Lab* m_shown = nullptr;
    /// The group of each lab.
    std::vector<Fold*> m_groups;
    QLabel* m_hint;
};

} // namespace fitlab
