#include "widgets/lessons/lesson_editor.h"

#include "core/labs/lab.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QUndoStack>

namespace fitlab {
namespace {

constexpr int maxDraftUndoSteps = 500;

QList<QKeySequence> draftRedoKeys() {
    return {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}};
}

QLineEdit* makeLessonLine(const char* name, const QString& meaning) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(meaning);
    line->setAccessibleName(meaning);
    return line;
}

QString stepLabel(const StepDraft& draft, int row) {
    const Step& step = draft.step;
    const QString label = mistakeIn(draft).isEmpty() ? Tr::tr("%1. %2") : Tr::tr("%1. (needs correcting) %2");
    return label.arg(QString::number(row + 1),
                     step.text.isEmpty() ? labOf(step.scene).title : step.text.simplified().left(80));
}

} // namespace

/// The draft and the current step, before and after.
class LessonEditor::Change : public QUndoCommand {
public:
    struct State {
        std::shared_ptr<const LessonDraft> draft;
        int row;
    };

    Change(LessonEditor& editor, State before, State after, QWidget* field, bool continuesTyping)
        : m_owner(editor), m_before(std::move(before)), m_after(std::move(after)), m_field(field),
          m_continuesTyping(continuesTyping) {}

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = dynamic_cast<const Change&>(*command);
        if (next.m_continuesTyping)
            m_after = next.m_after;
        return next.m_continuesTyping;
    }

private:
    void show(const State& state) {
        if (m_field && m_field->isVisible())
            m_field->setFocus();
        m_owner.showDraft(state.draft, state.row);
    }

    LessonEditor& m_owner;
    State m_before;
    State m_after;
    QWidget* m_field;
    bool m_continuesTyping;
};

LessonEditor::LessonEditor(const SceneEditor& editor, QWidget* parent)
    : QDialog(parent), m_editor(editor), m_history(new QUndoStack(this)),
      m_title(makeLessonLine("lesson-title", Tr::tr("The lesson’s title"))),
      m_summary(makeLessonLine("lesson-summary", Tr::tr("A summary for the handout"))), m_steps(new QListWidget),
      m_form(new StepForm(editor, nullptr)), m_status(plainLabel("muted")) {
    setWindowTitle(Tr::tr("Lesson editor"));
    m_history->setUndoLimit(maxDraftUndoSteps);
    m_steps->setObjectName("lesson-steps");
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    auto* outline = new QVBoxLayout;
    outline->setSpacing(6);
    outline->addWidget(m_title);
    outline->addWidget(m_summary);
    outline->addWidget(m_steps, 1);
    outline->addLayout(makeStepButtons());
    grid->addLayout(outline, 0, 0);
    grid->addWidget(m_form, 0, 1);
    grid->addWidget(m_status, 1, 0, 1, 2);
    grid->addLayout(makeFooter(), 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    resize(860, 600);
    connectFields();
    setDraft({});
}

void LessonEditor::connectFields() {
    const auto follow = [this](QLineEdit* line, QString LessonDraft::* text) {
        connect(line, &QLineEdit::textEdited, this, [this, line, text](const QString& typed) {
            change(
                m_steps->currentRow(), [&](LessonDraft& next) { next.*text = typed; }, line,
                m_typing.continuesWith(line, draft().*text, typed));
        });
    };
    follow(m_title, &LessonDraft::title);
    follow(m_summary, &LessonDraft::summary);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this] {
        m_typing.end();
        showCurrentStep();
    });
    connect(m_form, &StepForm::edited, this, [this](QWidget* field, const QString& before, const QString& after) {
        const int row = m_steps->currentRow();
        if (row >= 0 && draft().steps[row] != m_form->draft())
            change(
                row, [&](LessonDraft& next) { next.steps[row] = m_form->draft(); }, field,
                m_typing.continuesWith(field, before, after));
    });
    for (QWidget* field : findChildren<QWidget*>())
        field->installEventFilter(this);
}

// A text field would claim the keys of Undo and Redo for a history of its own.
bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr)
        return key->matches(QKeySequence::Undo) || draftRedoKeys().contains(QKeySequence(key->keyCombination()));
    return QDialog::eventFilter(watched, event);
}

QPushButton* LessonEditor::makeButton(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                      const std::function<void()>& run) {
    QPushButton* button = namedButton(name, text);
    connect(button, &QPushButton::clicked, this, run);
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
    button->setToolTip(keys.front().toString(QKeySequence::NativeText));
    return button;
}

QPushButton* LessonEditor::makeStepButton(const char* name, const QString& text, const std::function<void(int)>& run) {
    QPushButton* button = m_needStep.emplace_back(namedButton(name, text));
    connect(button, &QPushButton::clicked, this, [this, run] { run(m_steps->currentRow()); });
    return button;
}

QLayout* LessonEditor::makeStepButtons() {
    QPushButton* add =
        makeButton("add-step", Tr::tr("&Add the present scene"), {{"Ctrl+K"}}, [this] { addPresentScene(); });
    add->setProperty("leads", true);
    const auto mover = [this](int by) {
        return [this, by](int row) {
            if (row + by >= 0 && row + by < m_steps->count())
                change(row + by, [=](LessonDraft& next) { std::swap(next.steps[row], next.steps[row + by]); });
        };
    };
    const auto remove = [this](int row) {
        change(row, [row](LessonDraft& next) { next.steps.erase(next.steps.begin() + row); });
    };
    const auto duplicate = [this](int row) { insertStep(draft().steps[row]); };
    const auto showScene = [this](int row) { emit sceneRequested(draft().steps[row].step.scene); };
    const auto replace = [this](int row) { replaceSceneOf(row); };

    auto* grid = new QGridLayout;
    grid->addWidget(add, 0, 0, 1, 2);
    grid->addWidget(makeStepButton("step-up", Tr::tr("&Up"), mover(-1)), 1, 0);
    grid->addWidget(makeStepButton("step-down", Tr::tr("&Down"), mover(1)), 1, 1);
    grid->addWidget(makeStepButton("duplicate-step", Tr::tr("Duplicate"), duplicate), 2, 0);
    grid->addWidget(makeStepButton("remove-step", Tr::tr("&Remove"), remove), 2, 1);
    grid->addWidget(makeStepButton("show-step", Tr::tr("Sho&w its scene"), showScene), 3, 0);
    grid->addWidget(makeStepButton("replace-step", Tr::tr("Re&place its scene"), replace), 3, 1);
    return grid;
}

QLayout* LessonEditor::makeFooter() {
    const auto travel = [this](void (QUndoStack::*undoOrRedo)()) {
        return [this, undoOrRedo] {
            m_typing.end();
            (m_history->*undoOrRedo)();
        };
    };
    QPushButton* undo = makeButton("undo-step", Tr::tr("Undo"), {QKeySequence::Undo}, travel(&QUndoStack::undo));
    QPushButton* redo = makeButton("redo-step", Tr::tr("Redo"), draftRedoKeys(), travel(&QUndoStack::redo));
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(m_history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(m_history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    auto* footer = new QHBoxLayout;
    footer->addWidget(makeButton("new-lesson", Tr::tr("&New"), {QKeySequence::New}, [this] { emit newRequested(); }));
    footer->addWidget(
        makeButton("open-draft", Tr::tr("Open…"), {QKeySequence::Open}, [this] { emit openRequested(); }));
    footer->addWidget(undo);
    footer->addWidget(redo);
    footer->addStretch();
    footer->addWidget(makeStepButton("play-lesson", Tr::tr("&Try it"), [this](int row) { emit playRequested(row); }));
    footer->addWidget(
        makeButton("save-lesson-as", Tr::tr("Save as…"), {{"Ctrl+Shift+S"}}, [this] { emit saveAsRequested(); }));
    footer->addWidget(
        makeButton("save-lesson", Tr::tr("Sa&ve"), {QKeySequence::Save}, [this] { emit saveRequested(); }));
    return footer;
}

void LessonEditor::showStatus(const QString& text) {
    m_status->setText(text);
}

void LessonEditor::setDraft(const LessonDraft& draft) {
    m_history->clear();
    m_typing.end();
    showDraft(std::make_shared<const LessonDraft>(draft), 0);
}

std::optional<Lesson> LessonEditor::checkedLesson(const QString& complaint) {
    try {
        return lessonOf(draft());
    } catch (const InputError& error) {
        const std::vector<StepDraft>& steps = draft().steps;
        const auto faulty =
            std::ranges::find_if(steps, [](const StepDraft& step) { return !mistakeIn(step).isEmpty(); });
        if (faulty != steps.end())
            m_steps->setCurrentRow(static_cast<int>(faulty - steps.begin()));
        showStatus(complaint.arg(error.what()));
        return std::nullopt;
    }
}

void LessonEditor::addPresentScene() {
    insertStep({Step{m_editor.scene().caption.left(maxTextLength), m_editor.scene()}});
}

void LessonEditor::insertStep(StepDraft step) {
    if (m_steps->count() == maxSteps) {
        showStatus(Tr::tr("A lesson has at most %1 steps.").arg(maxSteps));
        return;
    }
    step.step.id = newId();
    const int row = m_steps->currentRow() + 1;
    change(row, [&](LessonDraft& next) { next.steps.insert(next.steps.begin() + row, step); });
    m_form->focusCaption();
}

void LessonEditor::replaceSceneOf(int row) {
    StepDraft step = draft().steps[row];
    const bool hadReveal = step.asksQuestion() && step.revealed;
    const bool revealFollows = replaceScene(step, m_editor.scene());
    change(row, [&](LessonDraft& next) { next.steps[row] = step; });
    if (!hadReveal)
        return;
    if (!revealFollows)
        showStatus(Tr::tr("Not all of the reveal’s changes suit the new scene. Set the reveal again, or press Undo."));
    else if (!step.revealed)
        showStatus(Tr::tr("The new scene has the reveal’s changes already. Set the reveal again, or press Undo."));
    else
        showStatus(Tr::tr("The reveal now makes its changes to the new scene."));
}

void LessonEditor::change(int row, const std::function<void(LessonDraft&)>& edit, QWidget* field,
                          bool continuesTyping) {
    if (!field)
        m_typing.end();
    auto next = std::make_shared<LessonDraft>(draft());
    edit(*next);
    if (*next != draft())
        m_history->push(new Change(*this, {m_draft, m_steps->currentRow()}, {next, row}, field, continuesTyping));
}

void LessonEditor::showDraft(std::shared_ptr<const LessonDraft> draft, int row) {
    m_draft = std::move(draft);
    showText(*m_title, m_draft->title);
    showText(*m_summary, m_draft->summary);
    {
        const QSignalBlocker quiet(m_steps);
        const int count = static_cast<int>(m_draft->steps.size());
        while (m_steps->count() > count)
            delete m_steps->takeItem(count);
        while (m_steps->count() < count)
            m_steps->addItem(QString());
        for (int step = 0; step < count; ++step)
            m_steps->item(step)->setText(stepLabel(m_draft->steps[step], step));
        m_steps->setCurrentRow(std::min(std::max(0, row), count - 1));
    }
    showCurrentStep();
    emit edited();
}

void LessonEditor::showCurrentStep() {
    const int row = m_steps->currentRow();
    m_form->setEnabled(row >= 0);
    for (QPushButton* button : m_needStep)
        button->setEnabled(row >= 0);
    m_form->showStep(row >= 0 ? draft().steps[row] : StepDraft{});
}

} // namespace fitlab
