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

    /// Of one line, even without buttons.
    int lineHeight() const;
    /// The height of all the lines at this width.
    int heightAt(int room) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void addButton();
    QList<QRect> placesAt(int room) const;
    void placeButtons();

    SceneEditor& m_editor;
    std::vector<QPushButton*> m_buttons;
    std::vector<LabAction> m_actions;
};

} // namespace fitlab
