#pragma once

#include "core/lessons/lesson_draft.h"
#include "core/lessons/step_review.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QVBoxLayout;

namespace fitlab {

class ChoiceRows;
class PickList;

/// The fields of one step. All that is typed reaches the draft, and a mistake in it is pointed out.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm();

    /// Changes only the fields that differ, so that it can be called while one is being typed in.
    void showStep(const StepDraft& draft);
    /// `quantities` are the keys of those that the step's scene has.
    void showReview(const QStringList& quantities, const StepReview& review);
    /// Greys the review while a new one is computed. Hiding it would move the fields under it.
    void dimReview();
    const StepDraft& draft() const { return m_draft; }
    void focusCaption();

signals:
    /// `before` and `after` are the field's text, and are empty for a field that is not typed in.
    void edited(QWidget* field, const QString& before, const QString& after);

private:
    /// Reads and writes one text of a draft.
    using TextOf = QString& (*)(StepDraft&);
    using Condition = bool (*)(const StepDraft&);

    /// Puts the field under its title, if it has one. It is shown while the condition holds.
    void addField(QVBoxLayout& column, const QString& title, QWidget* field, Condition applies = nullptr,
                  QWidget* besideTitle = nullptr);
    QLineEdit* makeLine(const char* name, const QString& placeholder, TextOf textOf);
    QPlainTextEdit* makeLines(const char* name, const QString& placeholder, TextOf textOf, int height);
    QCheckBox* makeSwitch(const char* name, const QString& label, Condition isOn, void (*set)(StepDraft&, bool));
    void addKindAndChoices(QVBoxLayout& column);
    void addNumberFields(QVBoxLayout& column);
    void addGoalFields(QVBoxLayout& column);
    void addMarkingFields(QVBoxLayout& column);
    void addPickLists(QVBoxLayout& column);
    void addScoreList(QVBoxLayout& column);
    void addRareFields(QVBoxLayout& column);
    void showQuantities();
    void showPicks();

    StepDraft m_draft;
    QStringList m_quantities;
    bool m_isFilling = false;
    /// Each puts one part of the draft into its field.
    std::vector<std::function<void()>> m_fillers;
    QPlainTextEdit* m_caption = nullptr;
    QComboBox* m_quantity = nullptr;
    QLabel* m_findings = nullptr;
    QLabel* m_warnings = nullptr;
    PickList* m_controls = nullptr;
    PickList* m_plots = nullptr;
    PickList* m_scores = nullptr;
};

} // namespace fitlab
