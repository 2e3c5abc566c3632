#pragma once

#include "widgets/controls/scene_editor.h"
#include "widgets/lessons/step_form.h"
#include "widgets/lessons/text_edits.h"
#include "widgets/theme/theme.h"

#include <QFrame>

class QUndoStack;

namespace fitlab {

class StepScenes;
class StepStrip;

/// Makes a lesson out of scenes. It is a column beside the plots, for one step, and a bar under them, for the whole
/// lesson. The window between them shows the step, and is where its scenes are set up.
class LessonEditor : public QFrame {
    Q_OBJECT

public:
    /// `fillMenu` adds the commands for the lesson's file.
    LessonEditor(const SceneEditor& editor, const Theme& theme, const std::function<void(QMenu&)>& fillMenu);

    /// The caller places it.
    QWidget* bar() const { return m_bar; }
    const LessonDraft& draft() const { return *m_draft; }
    /// Starts a new history.
    void setDraft(const LessonDraft& draft, int row = 0);
    /// −1 while there are no steps.
    int currentRow() const;
    /// Goes to the step, and shows its scene.
    void showStep(int row);
    void addPresentScene();
    /// Nothing if the draft has a mistake. The editor then goes to it, and reports it in the place of %1 in
    /// `complaint`.
    std::optional<Lesson> checkedLesson(const QString& complaint);

    void showStatus(const QString& text);
    /// The window's scene has changed.
    void followScene();
    /// One for the start of each step, and one for the present step's reveal or solution.
    void showPictures(const std::vector<QImage>& starts, const QImage& outcome);
    StepForm& form() const { return *m_form; }

signals:
    void edited();
    /// Another step is the present one, or that one has changed.
    void stepChanged();
    void sceneRequested(const fitlab::Scene& scene);
    /// The window's scene is now kept in the draft.
    void sceneTaken();
    void informed(const QString& text);
    void refused(const QString& why);
    void playRequested();
    void saveRequested();
    void closeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Change;

    QLayout* makeHeading();
    QWidget* makeBody();
    QWidget* makeBar(const std::function<void(QMenu&)>& fillMenu);
    QLineEdit* makeLessonLine(const char* name, const QString& meaning, QString LessonDraft::* text);
    void connectScenes();
    void fillStepMenu(QMenu& menu);
    void travel(bool back);
    void insertStep(const StepDraft& step);
    void moveStep(int from, int to);
    void removeStep();
    void replaceStart();
    void changeStep(const StepDraft& step);
    /// Makes a change that can be undone, and goes to this step.
    void change(int row, const std::function<void(LessonDraft&)>& edit, QWidget* field = nullptr,
                bool continuesTyping = false);
    void showDraft(std::shared_ptr<const LessonDraft> draft, int row);
    void showFields();
    const StepDraft& step() const { return draft().steps[currentRow()]; }

    const SceneEditor& m_editor;
    std::shared_ptr<const LessonDraft> m_draft = std::make_shared<const LessonDraft>();
    QUndoStack* m_history;
    TypingRun m_typing;
    QLabel* m_heading;
    QLabel* m_status;
    StepScenes* m_scenes;
    StepForm* m_form;
    StepStrip* m_strip;
    QCheckBox* m_personal = nullptr;
    QWidget* m_bar = nullptr;
    std::vector<std::pair<QLineEdit*, QString LessonDraft::*>> m_lines;
    std::vector<QWidget*> m_needStep;
};

} // namespace fitlab
