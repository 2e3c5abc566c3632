#include "widgets/lessons/lesson_editor.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/step_scenes.h"
#include "widgets/lessons/step_strip.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QUndoStack>

namespace fitlab {
namespace {

constexpr int maxDraftUndoSteps = 500;
constexpr int editorWidth = 336;

bool isRedoKey(const QKeyEvent& key) {
    return QList<QKeySequence>{{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}.contains(QKeySequence(key.keyCombination()));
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

LessonEditor::LessonEditor(const SceneEditor& editor, const Theme& theme, const std::function<void(QMenu&)>& fillMenu)
    : m_editor(editor), m_history(new QUndoStack(this)), m_heading(plainLabel("section")),
      m_status(plainLabel("draftStatus")), m_scenes(new StepScenes(theme)), m_form(new StepForm),
      m_strip(new StepStrip(theme)) {
    setObjectName("editor");
    setFixedWidth(editorWidth);
    m_history->setUndoLimit(maxDraftUndoSteps);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 2, 0);
    column->setSpacing(4);
    column->addLayout(makeHeading());
    column->addWidget(makeBody(), 1);
    m_bar = makeBar(fillMenu);
    connectScenes();
    connect(m_strip, &QListWidget::currentRowChanged, this, &LessonEditor::showStep);
    connect(m_strip, &QListWidget::clicked, this, [this] { showStep(currentRow()); });
    connect(m_strip, &StepStrip::moved, this, &LessonEditor::moveStep);
    connect(m_strip, &StepStrip::removalRequested, this, &LessonEditor::removeStep);
    connect(m_form, &StepForm::edited, this, [this](QWidget* field, const QString& before, const QString& after) {
        const int row = currentRow();
        if (row >= 0 && step() != m_form->draft())
            change(
                row, [&](LessonDraft& next) { next.steps[row] = m_form->draft(); }, field,
                m_typing.continuesWith(field, before, after));
    });
    for (QWidget* field : findChildren<QWidget*>() + m_bar->findChildren<QWidget*>())
        field->installEventFilter(this);
    setDraft({});
}

QLayout* LessonEditor::makeHeading() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(2);
    row->addWidget(m_heading, 1);
    for (const bool back : {true, false}) {
        QToolButton* button = back ? glyphButton("undo-step", {}, Tr::tr("Undo the last change to the lesson"))
                                   : glyphButton("redo-step", {}, Tr::tr("Redo the change to the lesson"));
        button->setIcon(QIcon(back ? ":/icons/undo.svg" : ":/icons/redo.svg"));
        button->setEnabled(false);
        connect(button, &QToolButton::clicked, this, [this, back] { travel(back); });
        connect(m_history, back ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, button,
                &QWidget::setEnabled);
        row->addWidget(button);
    }
    QPushButton* more = menuButton("step-menu", Tr::tr("Step"), [this](QMenu& menu) { fillStepMenu(menu); });
    more->setProperty("quiet", true);
    row->addWidget(m_needStep.emplace_back(more));
    QToolButton* close = glyphButton("close-editor", "×", Tr::tr("Close the editor. It keeps your lesson."));
    connect(close, &QToolButton::clicked, this, &LessonEditor::closeRequested);
    row->addWidget(close);
    return row;
}

void LessonEditor::fillStepMenu(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, bool isEnabled, const std::function<void()>& run) {
        QAction* action = menu.addAction(text, this, run);
        action->setObjectName(name);
        action->setEnabled(isEnabled);
    };
    const int row = currentRow();
    add("step-up", Tr::tr("Move it &earlier"), row > 0, [this, row] { moveStep(row, row - 1); });
    add("step-down", Tr::tr("Move it &later"), row + 1 < m_strip->count(), [this, row] { moveStep(row, row + 1); });
    add("duplicate-step", Tr::tr("&Duplicate it"), true, [this] {
        StepDraft twin = step();
        twin.step.id = newId();
        insertStep(twin);
    });
    add("remove-step", Tr::tr("&Remove it"), true, [this] { removeStep(); });
}

QWidget* LessonEditor::makeBody() {
    auto* body = new QWidget;
    body->setObjectName("controls");
    body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 10, 8);
    column->setSpacing(8);
    column->addWidget(m_needStep.emplace_back(m_scenes));
    column->addWidget(m_needStep.emplace_back(m_form));
    column->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(body);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroll;
}

QLineEdit* LessonEditor::makeLessonLine(const char* name, const QString& meaning, QString LessonDraft::* text) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(meaning);
    line->setAccessibleName(meaning);
    m_lines.emplace_back(line, text);
    connect(line, &QLineEdit::textEdited, this, [this, line, text](const QString& typed) {
        change(
            currentRow(), [&](LessonDraft& next) { next.*text = typed; }, line,
            m_typing.continuesWith(line, draft().*text, typed));
    });
    return line;
}

QWidget* LessonEditor::makeBar(const std::function<void(QMenu&)>& fillMenu) {
    m_personal = new QCheckBox(Tr::tr("Personal: each student has their own data"));
    m_personal->setObjectName("lesson-personal");
    connect(m_personal, &QCheckBox::clicked, this, [this](bool checked) {
        change(currentRow(), [checked](LessonDraft& next) { next.isPersonal = checked; }, m_personal);
    });
    auto* about = new QWidget;
    about->setFixedWidth(editorWidth - 26);
    auto* fields = new QVBoxLayout(about);
    fields->setContentsMargins(0, 0, 0, 6);
    fields->setSpacing(4);
    fields->addWidget(makeLessonLine("lesson-title", Tr::tr("The lesson’s title"), &LessonDraft::title));
    fields->addWidget(makeLessonLine("lesson-summary", Tr::tr("A summary for the handout"), &LessonDraft::summary));
    fields->addWidget(m_personal);

    QPushButton* add = namedButton("add-step", Tr::tr("+ Add step"));
    add->setToolTip(Tr::tr("Add the scene that the window shows as a new step (Ctrl+K)"));
    add->setProperty("leads", true);
    QPushButton* play = namedButton("play-lesson", Tr::tr("Try it"));
    QPushButton* save = namedButton("save-lesson", Tr::tr("Save"));
    connect(add, &QPushButton::clicked, this, &LessonEditor::addPresentScene);
    connect(play, &QPushButton::clicked, this, &LessonEditor::playRequested);
    connect(save, &QPushButton::clicked, this, &LessonEditor::saveRequested);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setWordWrap(false);
    auto* commands = new QWidget;
    commands->setFixedWidth(232);
    auto* grid = new QGridLayout(commands);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setSpacing(4);
    grid->addWidget(add, 0, 0);
    grid->addWidget(play, 0, 1);
    grid->addWidget(save, 1, 0);
    grid->addWidget(menuButton("lesson-menu", Tr::tr("Lesson"), fillMenu), 1, 1);
    grid->addWidget(m_status, 2, 0, 1, 2);

    auto* bar = new QFrame;
    bar->setObjectName("editorBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 7, 12, 0);
    row->setSpacing(12);
    row->addWidget(about);
    row->addWidget(m_strip, 1);
    row->addWidget(commands);
    return bar;
}

void LessonEditor::connectScenes() {
    const auto setOutcome = [this](const std::optional<Scene>& scene) {
        StepDraft changed = step();
        changed.outcome() = scene;
        changeStep(changed);
    };
    connect(m_scenes, &StepScenes::startRequested, this, [this] { showStep(currentRow()); });
    connect(m_scenes, &StepScenes::outcomeRequested, this,
            [this] { emit sceneRequested(step().outcome().value_or(step().step.scene)); });
    connect(m_scenes, &StepScenes::startReplaced, this, &LessonEditor::replaceStart);
    connect(m_scenes, &StepScenes::outcomeRemoved, this, [setOutcome] { setOutcome(std::nullopt); });
    connect(m_scenes, &StepScenes::outcomeReplaced, this, [this, setOutcome] {
        setOutcome(m_editor.scene());
        emit sceneTaken();
    });
}

// The window would take the keys of Undo and Redo for its scene, and a text field for a history of its own.
bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !(key->matches(QKeySequence::Undo) || isRedoKey(*key)))
        return QFrame::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        travel(!isRedoKey(*key));
    return true;
}

void LessonEditor::travel(bool back) {
    m_typing.end();
    back ? m_history->undo() : m_history->redo();
}

int LessonEditor::currentRow() const {
    return m_strip->currentRow();
}

void LessonEditor::showStatus(const QString& text) {
    m_status->setText(m_status->fontMetrics().elidedText(text, Qt::ElideMiddle, m_status->parentWidget()->width()));
    if (m_status->accessibleName() != text && m_status->isVisible())
        announce(*m_status, text);
    m_status->setAccessibleName(text);
    m_status->setToolTip(tooltipOf(text));
}

void LessonEditor::setDraft(const LessonDraft& draft, int row) {
    m_history->clear();
    m_typing.end();
    showDraft(std::make_shared<const LessonDraft>(draft), row);
}

std::optional<Lesson> LessonEditor::checkedLesson(const QString& complaint) {
    try {
        return lessonOf(draft());
    } catch (const InputError& error) {
        const std::vector<StepDraft>& steps = draft().steps;
        const auto faulty =
            std::ranges::find_if(steps, [](const StepDraft& each) { return !mistakeIn(each).isEmpty(); });
        if (faulty != steps.end())
            m_strip->setCurrentRow(static_cast<int>(faulty - steps.begin()));
        emit refused(complaint.arg(error.what()));
        return std::nullopt;
    }
}

void LessonEditor::addPresentScene() {
    emit sceneTaken();
    insertStep(newStep(m_editor.scene(), currentRow() >= 0 ? &step() : nullptr));
}

void LessonEditor::insertStep(const StepDraft& step) {
    if (m_strip->count() == maxSteps) {
        emit refused(Tr::tr("A lesson has at most %1 steps.").arg(maxSteps));
        return;
    }
    const int row = currentRow() + 1;
    change(row, [&](LessonDraft& next) { next.steps.insert(next.steps.begin() + row, step); });
    m_form->focusCaption();
}

void LessonEditor::moveStep(int from, int to) {
    if (std::min(from, to) < 0 || to >= m_strip->count())
        return;
    change(to, [from, to](LessonDraft& next) {
        const StepDraft moved = next.steps[from];
        next.steps.erase(next.steps.begin() + from);
        next.steps.insert(next.steps.begin() + to, moved);
    });
}

void LessonEditor::removeStep() {
    if (const int row = currentRow(); row >= 0)
        change(row, [row](LessonDraft& next) { next.steps.erase(next.steps.begin() + row); });
}

void LessonEditor::replaceStart() {
    StepDraft changed = step();
    const bool hadReveal = changed.asksQuestion() && changed.revealed;
    const bool revealFollows = replaceScene(changed, m_editor.scene());
    changeStep(changed);
    emit sceneTaken();
    if (!hadReveal)
        return;
    if (!revealFollows)
        emit refused(
            Tr::tr("Not all of the reveal’s changes suit the new scene. Set the reveal again, or press Undo."));
    else if (!changed.revealed)
        emit refused(Tr::tr("The new scene has the reveal’s changes already. Set the reveal again, or press Undo."));
    else
        emit informed(Tr::tr("The reveal now makes its changes to the new scene."));
}

void LessonEditor::changeStep(const StepDraft& step) {
    change(currentRow(), [this, &step](LessonDraft& next) { next.steps[currentRow()] = step; });
}

void LessonEditor::change(int row, const std::function<void(LessonDraft&)>& edit, QWidget* field,
                          bool continuesTyping) {
    if (!field)
        m_typing.end();
    // The keys of Undo are for the part that has the focus.
    if (const QWidget* focused = window()->focusWidget(); !field && !m_form->isAncestorOf(focused))
        m_strip->setFocus();
    auto next = std::make_shared<LessonDraft>(draft());
    edit(*next);
    if (*next != draft())
        m_history->push(new Change(*this, {m_draft, currentRow()}, {next, row}, field, continuesTyping));
}

void LessonEditor::showDraft(std::shared_ptr<const LessonDraft> draft, int row) {
    const std::optional<Step> before = currentRow() >= 0 ? std::optional(step().step) : std::nullopt;
    m_draft = std::move(draft);
    for (const auto& [line, text] : m_lines)
        showText(*line, (*m_draft).*text);
    m_personal->setChecked(m_draft->isPersonal);
    m_strip->showSteps(m_draft->steps, row);
    showFields();
    // While the same step is edited, the window keeps what has been set up in it.
    if (currentRow() >= 0 && (!before || before->id != step().step.id || before->scene != step().step.scene))
        emit sceneRequested(step().step.scene);
    emit edited();
}

void LessonEditor::showStep(int row) {
    if (row < 0 || row >= m_strip->count())
        return;
    {
        const QSignalBlocker quiet(m_strip);
        m_strip->setCurrentRow(row);
    }
    m_typing.end();
    showFields();
    emit sceneRequested(step().step.scene);
}

void LessonEditor::showFields() {
    const int row = currentRow();
    m_heading->setText(row >= 0 ? Tr::tr("Step %1 of %2").arg(row + 1).arg(m_strip->count()) : Tr::tr("No steps yet"));
    for (QWidget* part : m_needStep)
        part->setVisible(row >= 0);
    m_form->showStep(row >= 0 ? step() : StepDraft{});
    followScene();
    emit stepChanged();
}

void LessonEditor::followScene() {
    if (currentRow() >= 0)
        m_scenes->showStep(step(), m_editor.scene());
}

void LessonEditor::showPictures(const std::vector<QImage>& starts, const QImage& outcome) {
    m_strip->showPictures(starts);
    if (currentRow() >= 0)
        m_scenes->showPictures(starts[currentRow()], outcome);
}

} // namespace fitlab
