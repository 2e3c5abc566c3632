#pragma once

#include "widgets/lessons/step_form.h"
#include "widgets/lessons/text_edits.h"

#include <QDialog>

class QUndoStack;

namespace fitlab {

/// Makes a lesson out of scenes. It stays open beside the window, in which they are set up.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(const SceneEditor& editor, QWidget* parent);

    const LessonDraft& draft() const { return *m_draft; }
    /// Starts a new history.
    void setDraft(const LessonDraft& draft);
    void addPresentScene();
    /// Nothing if the draft has a mistake. The editor then goes to it, and shows it in the place of %1 in `complaint`.
    std::optional<Lesson> checkedLesson(const QString& complaint);
    void showStatus(const QString& text);

signals:
    void edited();
    void sceneRequested(const fitlab::Scene& scene);
    void playRequested(int step);
    void newRequested();
    void openRequested();
    void saveRequested();
    void saveAsRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Change;

    QLayout* makeStepButtons();
    QLayout* makeFooter();
    QPushButton* makeButton(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& run);
    /// A button that is enabled while there is a step.
    QPushButton* makeStepButton(const char* name, const QString& text, const std::function<void(int row)>& run);
    void connectFields();
    void insertStep(StepDraft step);
    void replaceSceneOf(int row);
    /// Makes a change that can be undone, and goes to this step.
    void change(int row, const std::function<void(LessonDraft&)>& edit, QWidget* field = nullptr,
                bool continuesTyping = false);
    void showDraft(std::shared_ptr<const LessonDraft> draft, int row);
    void showCurrentStep();

    const SceneEditor& m_editor;
    std::shared_ptr<const LessonDraft> m_draft;
    QUndoStack* m_history;
    TypingRun m_typing;
    QLineEdit* m_title;
    QLineEdit* m_summary;
    QListWidget* m_steps;
    StepForm* m_form;
    QLabel* m_status;
    std::vector<QPushButton*> m_needStep;
};

} // namespace fitlab
