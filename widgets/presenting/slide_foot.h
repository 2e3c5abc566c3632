#pragma once

#include "widgets/controls/control.h"

#include <QTimer>

class QBoxLayout;
class QGridLayout;
class QToolButton;

namespace fitlab {

/// The bottom of a slide: a strip for a question's answers, the slide's number, and its controls. Buttons and a hint
/// have their places too, but show only for a moment after the mouse has moved.
class SlideFoot : public QWidget {
    Q_OBJECT

public:
    enum class Side { Left, Right };

    SlideFoot(SceneEditor& editor, QWidget* parent);

    QBoxLayout& answerStrip() const { return *m_answerStrip; }
    QToolButton* addButton(Side side, const QString& name, const QString& text, const QString& tip);
    void setNumber(const QString& text);
    void setHint(const QString& hint);
    /// Those that it already has are kept, so that a drag goes on.
    void showControls(const std::vector<const Parameter*>& parameters);
    /// The first of its controls that has a slider. May be null.
    Control* slider() const;
    /// What + and − work: the slider, or else the first choice or switch.
    Control* steppedControl() const;

    void showButtonsForAMoment();
    void hideButtons();

signals:
    void buttonsShown(bool shown);

private:
    void setButtonsVisible(bool visible);
    QWidget* makeButtonRow(const char* name);

    SceneEditor& m_editor;
    QBoxLayout* m_answerStrip;
    QLabel* m_number;
    QWidget* m_leftButtons;
    QWidget* m_rightButtons;
    QLabel* m_hint;
    QGridLayout* m_controlGrid;
    std::vector<Control*> m_controls;
    QTimer m_idle;
};

} // namespace fitlab
