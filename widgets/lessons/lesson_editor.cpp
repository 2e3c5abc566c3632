#include "widgets/lessons/lesson_editor.h"

#include "core/labs/lab.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace fitlab {

LessonEditor::LessonEditor(const SceneEditor& editor, QWidget* parent)
    : QDialog(parent), m_editor(editor), m_title(new QLineEdit), m_steps(new QListWidget),
      m_form(new StepForm(editor, nullptr)), m_status(plainLabel("muted")) {
    setWindowTitle(Tr::tr("Lesson editor"));
    m_title->setObjectName("lesson-title");
    m_title->setPlaceholderText(Tr::tr("The lesson’s title"));
    m_title->setAccessibleName(m_title->placeholderText());
    m_title->setMaxLength(maxTextLength);
    m_steps->setObjectName("lesson-steps");
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_steps, 1, 0);
    grid->addLayout(makeStepButtons(), 2, 0);
    grid->addWidget(m_form, 0, 1, 3, 1);
    grid->addLayout(makeFooter(), 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(840, 560);

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        noteTypingIn(titleRow);
        m_lesson.title = title;
        emit edited();
    });
    connect(m_steps, &QListWidget::currentRowChanged, this, &LessonEditor::showCurrentStep);
    connect(m_form, &StepForm::edited, this, [this] {
        const int row = m_steps->currentRow();
        if (row < 0 || m_lesson.steps[row] == m_form->step())
            return;
        noteTypingIn(row);
        m_lesson.steps[row] = m_form->step();
        m_steps->item(row)->setText(stepLabel(row));
        emit edited();
    });
    showLesson(-1);
    showStatus(Tr::tr("Set up a scene in the main window, and add it as a step."));
}

QPushButton* LessonEditor::addButton(const char* name, const QString& text, const std::function<void(int)>& run) {
    QPushButton* button = m_needStep.emplace_back(namedButton(name, text));
    connect(button, &QPushButton::clicked, this, [this, run] { run(m_steps->currentRow()); });
    return button;
}

QLayout* LessonEditor::makeStepButtons() {
    QPushButton* add = namedButton("add-step", Tr::tr("&Add the present scene"));
    add->setProperty("leads", true);
    connect(add, &QPushButton::clicked, this, &LessonEditor::addPresentScene);
    const auto mover = [this](int by) {
        return [this, by](int row) {
            if (row + by < 0 || row + by >= m_steps->count())
                return;
            keepForUndo();
            std::swap(m_lesson.steps[row], m_lesson.steps[row + by]);
            showChange(row + by);
        };
    };
    const auto remove = [this](int row) {
        keepForUndo();
        m_lesson.steps.erase(m_lesson.steps.begin() + row);
        showChange(row);
    };
    const auto replace = [this](int row) {
        keepForUndo();
        Step& step = m_lesson.steps[row];
        auto* question = std::get_if<Question>(&step.task);
        if (question && question->revealed == step.scene)
            question->revealed = m_editor.scene();
        if (std::exchange(step.scene, m_editor.scene()).lab != m_editor.scene().lab) {
            step.plots.clear();
            step.controls.reset();
            if (question && question->sketch)
                question->sketch = {labOf(step.scene).plots.front().id};
        }
        showChange(row);
    };

    auto* grid = new QGridLayout;
    grid->addWidget(add, 0, 0, 1, 6);
    grid->addWidget(addButton("step-up", Tr::tr("&Up"), mover(-1)), 1, 0, 1, 2);
    grid->addWidget(addButton("step-down", Tr::tr("&Down"), mover(1)), 1, 2, 1, 2);
    grid->addWidget(addButton("remove-step", Tr::tr("&Remove"), remove), 1, 4, 1, 2);
    grid->addWidget(addButton("show-step", Tr::tr("Sho&w its scene"),
                              [this](int row) { emit sceneRequested(m_lesson.steps[row].scene); }),
                    2, 0, 1, 3);
    grid->addWidget(addButton("replace-step", Tr::tr("Re&place its scene"), replace), 2, 3, 1, 3);
    return grid;
}

QLayout* LessonEditor::makeFooter() {
    m_undo = namedButton("undo-step", Tr::tr("Undo"));
    connect(m_undo, &QPushButton::clicked, this, [this] {
        m_lesson = m_history.back();
        m_history.pop_back();
        showChange(m_steps->currentRow());
    });
    QPushButton* fresh = namedButton("new-lesson", Tr::tr("&New"));
    connect(fresh, &QPushButton::clicked, this, [this] {
        setLesson({});
        showStatus(Tr::tr("Undo brings the previous lesson back."));
    });
    const auto save = [this](int) {
        m_form->mistake().isEmpty() ? emit saveRequested() : showStatus(m_form -> mistake());
    };
    QPushButton* play = addButton("play-lesson", Tr::tr("&Try it"), [this](int step) { emit playRequested(step); });
    auto* row = new QHBoxLayout;
    row->addWidget(fresh);
    row->addWidget(m_undo);
    row->addWidget(m_status, 1);
    row->addWidget(play);
    row->addWidget(addButton("save-lesson", Tr::tr("Sa&ve…"), save));
    return row;
}

void LessonEditor::showStatus(const QString& text) {
    m_status->setText(text);
}

void LessonEditor::setLesson(const Lesson& lesson) {
    keepForUndo();
    m_lesson = lesson;
    showChange(0);
}

void LessonEditor::addPresentScene() {
    if (m_steps->count() == maxSteps) {
        showStatus(Tr::tr("A lesson has at most %1 steps.").arg(maxSteps));
        return;
    }
    const int row = m_steps->currentRow() + 1;
    keepForUndo();
    m_lesson.steps.insert(m_lesson.steps.begin() + row,
                          Step{m_editor.scene().caption.left(maxTextLength), m_editor.scene()});
    showChange(row);
    m_form->focusCaption();
}

void LessonEditor::keepForUndo() {
    constexpr std::size_t maxUndoSteps = 100;
    if (m_history.size() == maxUndoSteps)
        m_history.erase(m_history.begin());
    m_history.push_back(m_lesson);
}

void LessonEditor::noteTypingIn(int row) {
    if (std::exchange(m_typingIn, row) != row)
        keepForUndo();
    m_undo->setEnabled(true);
}

void LessonEditor::showChange(int row) {
    showLesson(row);
    emit edited();
}

QString LessonEditor::stepLabel(int row) const {
    const Step& step = m_lesson.steps[row];
    return QString("%1. %2").arg(row + 1).arg(step.text.isEmpty() ? labOf(step.scene).title
                                                                  : step.text.simplified().left(80));
}

void LessonEditor::showLesson(int row) {
    const QSignalBlocker quiet(m_steps);
    m_typingIn.reset();
    m_title->setText(m_lesson.title);
    m_steps->clear();
    for (int step = 0; step < std::ssize(m_lesson.steps); ++step)
        m_steps->addItem(stepLabel(step));
    m_steps->setCurrentRow(std::min(std::max(0, row), m_steps->count() - 1));
    m_undo->setEnabled(!m_history.empty());
    showCurrentStep();
}

void LessonEditor::showCurrentStep() {
    const int row = m_steps->currentRow();
    m_form->setEnabled(row >= 0);
    for (QPushButton* button : m_needStep)
        button->setEnabled(row >= 0);
    m_form->showStep(row >= 0 ? m_lesson.steps[row] : Step{});
}

} // namespace fitlab
