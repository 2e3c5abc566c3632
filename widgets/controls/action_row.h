#pragma once

#include "core/figure/report.h"
#include "widgets/controls/scene_editor.h"

#include <QWidget>

class QPushButton;

namespace fitlab {

/// A button for each action. They flow onto further lines where one is too short.
class ActionRow : public QWidget {
public:
    ActionRow(SceneEditor& editor, QWidget* parent);

    void showActions(const std::vector<LabAction>& actions);
    const std::vector<LabAction>& labActions() const { return m_actions; }

    QSize sizeHint() const override;
    int heightForWidth(int room) const override;

protected:
    bool event(QEvent* event) override;

private:
    void addButton();
    int lineHeight() const;
    QList<QRect> placesAt(int room) const;
    void placeButtons();

    SceneEditor& m_editor;
    std::vector<QPushButton*> m_buttons;
    std::vector<LabAction> m_actions;
    /// The size that the layout was last told of.
    QSize m_hint;
};

} // namespace fitlab
