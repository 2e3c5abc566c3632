#pragma once

#include "widgets/lessons/step_form.h"

#include <QDialog>

namespace fitlab {

/// Makes a lesson out of scenes. It stays open beside the window, in which they are set up.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(const SceneEditor& editor, QWidget* parent);

    const Lesson& lesson() const { return m_lesson; }
    /// This can be undone, like any change to the list of steps.
    void setLesson(const Lesson& lesson);
    void addPresentScene();
    void showStatus(const QString& text);

signals:
    void edited();
    void sceneRequested(const fitlab::Scene& scene);
    void playRequested(int step);
    void saveRequested();

private:
    static constexpr int titleRow = -1;

    QLayout* makeStepButtons();
    QLayout* makeFooter();
    QPushButton* addButton(const char* name, const QString& text, const std::function<void(int row)>& run);
    void keepForUndo();
    /// Shows the lesson at this step, and announces that it has changed.
    void showChange(int row);
    /// All that is typed into one step, or into the title, is undone together.
    void noteTypingIn(int row);
    void showLesson(int row);
    void showCurrentStep();
    QString stepLabel(int row) const;

    const SceneEditor& m_editor;
    Lesson m_lesson;
    std::vector<Lesson> m_history;
    std::optional<int> m_typingIn;
    QLineEdit* m_title;
    QListWidget* m_steps;
    StepForm* m_form;
    QLabel* m_status;
    QPushButton* m_undo = nullptr;
    std::vector<QPushButton*> m_needStep;
};

} // namespace fitlab
