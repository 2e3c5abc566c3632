#pragma once

#include "core/lessons/lesson_draft.h"
#include "widgets/controls/scene_editor.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace fitlab {

/// The fields of one step. All that is typed reaches the draft, and a mistake in it is pointed out.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm(const SceneEditor& editor, QWidget* parent);

    /// Changes only the fields that differ, so that it can be called while one is being typed in.
    void showStep(const StepDraft& draft);
    const StepDraft& draft() const { return m_draft; }
    void focusCaption();

signals:
    /// `before` and `after` are the field's text, and are empty for a field that is not typed in.
    void edited(QWidget* field, const QString& before, const QString& after);

private:
    /// Reads and writes one text of a draft.
    using TextOf = QString& (*)(StepDraft&);

    template <class Widget>
    Widget* addRow(const char* name, const QString& label);
    QLineEdit* addLine(const char* name, const QString& label, TextOf textOf);
    QLabel* addMistakeRow();
    void connectFields(const SceneEditor& editor);
    void listControlsAndPlots();
    void showRowsOfKind();

    StepDraft m_draft;
    bool m_isFilling = false;
    std::vector<std::pair<QLineEdit*, TextOf>> m_lines;
    /// Not a QFormLayout: in Qt 6.4 a row that setRowVisible shows again may be left without any height.
    QGridLayout* m_form;
    QPlainTextEdit* m_caption;
    QLineEdit* m_handoutText;
    QLineEdit* m_headline;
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
    QLabel* m_mistake;
    QListWidget* m_controls;
    QListWidget* m_plots;
    QCheckBox* m_showsVerdict;
    QCheckBox* m_addsPoints;
    QCheckBox* m_locksX = nullptr;
};

} // namespace fitlab
