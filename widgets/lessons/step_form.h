#pragma once

#include "core/lessons/lesson.h"
#include "widgets/controls/scene_editor.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace fitlab {

/// The fields of one step. What is typed reaches the step as far as it makes sense, and the rest is pointed out.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm(const SceneEditor& editor, QWidget* parent);

    void showStep(const Step& step);
    const Step& step() const { return m_step; }
    /// What keeps the form from being a whole step, or nothing.
    QString mistake() const;
    void focusCaption();

signals:
    void edited();

private:
    enum class Kind { Show, Choose, Sketch, Number, Write, Goal, Challenge };

    template <class Widget>
    Widget* addRow(const char* name, const QString& label);
    Kind kind() const;
    void listControlsAndPlots();
    void showRowsOfKind();
    void read();
    void readTask();
    Question readQuestion() const;

    Step m_step;
    /// The step's reveal, if that is another scene than its own.
    std::optional<Scene> m_revealed;
    bool m_filling = false;
    QFormLayout* m_form;
    QPlainTextEdit* m_caption;
    QLineEdit* m_handoutText;
    QComboBox* m_kind;
    QPlainTextEdit* m_choices;
    QSpinBox* m_answer;
    QLineEdit* m_quantity;
    QLineEdit* m_tolerance;
    QLineEdit* m_explanation;
    QPushButton* m_reveal;
    QLineEdit* m_reach;
    QLineEdit* m_hint;
    QLineEdit* m_success;
    QListWidget* m_controls;
    QListWidget* m_plots;
    QLabel* m_mistake;
};

} // namespace fitlab
