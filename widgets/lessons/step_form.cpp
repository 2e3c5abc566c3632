#include "widgets/lessons/step_form.h"

#include "core/labs/lab.h"
#include "core/lessons/slide.h"
#include "core/scene/parameter.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/text_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QWheelEvent>

namespace fitlab {
namespace {

/// A wheel that passes over the field must not change the step.
template <class Field>
class WheelIgnoring : public Field {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

template <QString StepDraft::* Member>
QString& memberText(StepDraft& draft) {
    return draft.*Member;
}

void addTickable(QListWidget& list, const QString& label, const QString& id, bool ticked) {
    auto* item = new QListWidgetItem(label, &list);
    item->setData(Qt::UserRole, id);
    item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

QStringList tickedIds(const QListWidget& list) {
    QStringList ids;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            ids << list.item(row)->data(Qt::UserRole).toString();
    }
    return ids;
}

} // namespace

template <class Widget>
Widget* StepForm::addRow(const char* name, const QString& label) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    auto* caption = new QLabel(label);
    caption->setBuddy(widget);
    const int row = m_form->rowCount();
    m_form->addWidget(caption, row, 0,
                      std::is_base_of_v<QAbstractScrollArea, Widget> ? Qt::AlignTop : Qt::AlignVCenter);
    m_form->addWidget(widget, row, 1);
    m_form->setRowStretch(row, std::is_same_v<Widget, QListWidget> ? 1 : 0);
    return widget;
}

QLabel* StepForm::addMistakeRow() {
    QLabel* label = plainLabel("mistake");
    m_form->addWidget(label, m_form->rowCount(), 1);
    return label;
}

QLineEdit* StepForm::addLine(const char* name, const QString& label, TextOf textOf) {
    auto* line = addRow<QLineEdit>(name, label);
    m_lines.emplace_back(line, textOf);
    return line;
}

StepForm::StepForm(const SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_form(new QGridLayout(this)),
      m_caption(addRow<QPlainTextEdit>("step-caption", Tr::tr("&Caption"))),
      m_handoutText(addLine("step-handout-text", Tr::tr("Handout t&ext"),
                            [](StepDraft& draft) -> QString& { return draft.step.handoutText; })),
      m_headline(addLine("step-headline", Tr::tr("Headline"),
                         [](StepDraft& draft) -> QString& { return draft.step.headline; })),
      m_kind(addRow<WheelIgnoring<QComboBox>>("step-kind", Tr::tr("The &student"))),
      m_choices(addRow<QPlainTextEdit>("step-choices", Tr::tr("C&hoices"))),
      m_answer(addRow<WheelIgnoring<QSpinBox>>("step-answer", Tr::tr("Ri&ght choice"))),
      m_quantity(addLine("step-quantity", Tr::tr("&Quantity"), memberText<&StepDraft::quantity>)),
      m_tolerance(addLine("step-tolerance", Tr::tr("R&ight within"), memberText<&StepDraft::tolerance>)),
      m_explanation(addLine("step-explanation", Tr::tr("E&xplanation"), memberText<&StepDraft::explanation>)),
      m_reveal(addRow<QPushButton>("step-reveal", Tr::tr("Reveal"))),
      m_reach(addLine("step-reach", Tr::tr("&Goal"), memberText<&StepDraft::reach>)),
      m_hint(addLine("step-hint", Tr::tr("&Hint"), memberText<&StepDraft::hint>)),
      m_success(addLine("step-success", Tr::tr("When reached"), memberText<&StepDraft::success>)),
      m_mistake(addMistakeRow()), m_controls(addRow<QListWidget>("step-controls", Tr::tr("C&ontrols"))),
      m_plots(addRow<QListWidget>("step-plots", Tr::tr("On&ly these plots"))),
      m_showsVerdict(new QCheckBox(Tr::tr("Show the verdict"))),
      m_addsPoints(new QCheckBox(Tr::tr("A click adds a point"))) {
    m_showsVerdict->setObjectName("step-verdict");
    m_addsPoints->setObjectName("step-add-points");
    m_locksX = addRow<QCheckBox>("step-lock-x", Tr::tr("Lock x"));
    m_locksX->setText(Tr::tr("The points move only up and down"));
    const int slideRow = m_form->rowCount();
    auto* switches = new QHBoxLayout;
    switches->addWidget(m_showsVerdict);
    switches->addWidget(m_addsPoints, 1);
    m_form->addWidget(new QLabel(Tr::tr("As a slide")), slideRow, 0);
    m_form->addLayout(switches, slideRow, 1);
    m_headline->setPlaceholderText(Tr::tr("One line that takes the caption’s place on a slide"));
    m_form->setContentsMargins({});
    m_form->setColumnStretch(1, 1);
    for (QPlainTextEdit* field : {m_caption, m_choices}) {
        field->setTabChangesFocus(true);
        field->setUndoRedoEnabled(false);
        field->setFixedHeight(field == m_caption ? 66 : 84);
    }
    for (QListWidget* list : {m_controls, m_plots})
        list->setMinimumHeight(50);
    // In the order of TaskKind.
    m_kind->addItems({Tr::tr("looks and explores"), Tr::tr("chooses an answer, then reveals"),
                      Tr::tr("sketches the fit, then reveals"), Tr::tr("types a number, then reveals"),
                      Tr::tr("writes an answer in words"), Tr::tr("reaches a goal"),
                      Tr::tr("takes the mystery challenge")});
    m_choices->setPlaceholderText(Tr::tr("Write one on each line"));
    m_handoutText->setPlaceholderText(Tr::tr("Only if the caption gives away an earlier answer"));
    m_quantity->setPlaceholderText(Tr::tr("A result of the revealed scene, such as test_error"));
    m_tolerance->setPlaceholderText(Tr::tr("A number such as 0.01, or a share such as 10%"));
    m_answer->setRange(1, maxChoices);
    m_explanation->setPlaceholderText(Tr::tr("Test error is now {test_error}."));
    m_reach->setPlaceholderText("test_error < 0.1; model.degree >= 12");
    m_reveal->setAutoDefault(false);
    connectFields(editor);
}

void StepForm::connectFields(const SceneEditor& editor) {
    const auto onUserChange = [this](auto* field, auto signal, const auto& read) {
        connect(field, signal, this, [this, read] {
            if (!m_isFilling)
                read();
        });
    };
    const auto readText = [this](QWidget* field, QString& text, const QString& typed) {
        const QString before = std::exchange(text, typed);
        emit edited(field, before, typed);
    };
    for (const auto& each : m_lines)
        onUserChange(each.first, &QLineEdit::textChanged,
                     [this, readText, each] { readText(each.first, each.second(m_draft), each.first->text()); });
    onUserChange(m_caption, &QPlainTextEdit::textChanged,
                 [this, readText] { readText(m_caption, m_draft.step.text, m_caption->toPlainText()); });
    onUserChange(m_choices, &QPlainTextEdit::textChanged, [this] {
        const QString before = m_draft.choices.join('\n');
        m_draft.choices = m_choices->toPlainText().split('\n');
        emit edited(m_choices, before, m_choices->toPlainText());
    });
    onUserChange(m_kind, &QComboBox::currentIndexChanged, [this] {
        m_draft.kind = static_cast<TaskKind>(m_kind->currentIndex());
        emit edited(m_kind, {}, {});
    });
    onUserChange(m_answer, &QSpinBox::valueChanged, [this] {
        m_draft.answer = m_answer->value() - 1;
        emit edited(m_answer, {}, {});
    });
    onUserChange(m_reveal, &QPushButton::clicked, [this, &editor] {
        const bool revealsOwn = m_draft.revealed || editor.scene() == m_draft.step.scene;
        m_draft.revealed = revealsOwn ? std::nullopt : std::optional(editor.scene());
        emit edited(m_reveal, {}, {});
    });
    onUserChange(m_showsVerdict, &QCheckBox::toggled, [this] {
        m_draft.step.showsVerdict = m_showsVerdict->isChecked();
        emit edited(m_showsVerdict, {}, {});
    });
    onUserChange(m_addsPoints, &QCheckBox::toggled, [this] {
        m_draft.step.addsPoints = m_addsPoints->isChecked();
        emit edited(m_addsPoints, {}, {});
    });
    onUserChange(m_locksX, &QCheckBox::toggled, [this] {
        m_draft.step.locksX = m_locksX->isChecked();
        emit edited(m_locksX, {}, {});
    });
    onUserChange(m_controls, &QListWidget::itemChanged, [this] {
        const QStringList controls = tickedIds(*m_controls);
        m_draft.step.controls = controls.size() == m_controls->count() ? std::nullopt : std::optional(controls);
        emit edited(m_controls, {}, {});
    });
    onUserChange(m_plots, &QListWidget::itemChanged, [this] {
        m_draft.step.plots = tickedIds(*m_plots);
        emit edited(m_plots, {}, {});
    });
}

void StepForm::focusCaption() {
    m_caption->setFocus();
    m_caption->selectAll();
}

void StepForm::showStep(const StepDraft& draft) {
    const QScopedValueRollback filling(m_isFilling, true);
    const Step& shown = m_draft.step;
    const bool hasOtherLists = m_plots->count() == 0 || shown.scene != draft.step.scene ||
                               shown.controls != draft.step.controls || shown.plots != draft.step.plots;
    m_draft = draft;
    showText(*m_caption, draft.step.text);
    showText(*m_choices, draft.choices.join('\n'));
    for (const auto& [line, textOf] : m_lines)
        showText(*line, textOf(m_draft));
    m_kind->setCurrentIndex(static_cast<int>(draft.kind));
    m_answer->setValue(draft.answer + 1);
    m_showsVerdict->setChecked(draft.step.showsVerdict);
    m_addsPoints->setChecked(draft.step.addsPoints.value_or(draft.kind == TaskKind::Goal &&
                                                            mayNeedNewPoints(draft.step.scene, draft.solution)));
    m_locksX->setChecked(draft.step.locksX);
    m_mistake->setText(mistakeIn(draft));
    m_mistake->setVisible(!m_mistake->text().isEmpty());
    if (hasOtherLists)
        listControlsAndPlots();
    showRowsOfKind();
}

// What the step names comes first, so that its order is kept.
void StepForm::listControlsAndPlots() {
    const Step& step = m_draft.step;
    m_controls->clear();
    const QStringList named = step.controls.value_or(QStringList());
    for (const QString& key : named)
        addTickable(*m_controls, parameterNamed(key).label, key, true);
    for (const Parameter& parameter : parameters()) {
        if (!named.contains(parameter.key) && parameter.isOfferedIn(step.scene))
            addTickable(*m_controls, parameter.label, parameter.key, !step.controls);
    }
    m_plots->clear();
    std::vector<PlotInfo> plots = labOf(step.scene).plots;
    std::ranges::stable_sort(
        plots, {}, [&step](const PlotInfo& plot) { return static_cast<std::size_t>(step.plots.indexOf(plot.id)); });
    for (const PlotInfo& plot : plots)
        addTickable(*m_plots, plot.title, plot.id, step.plots.contains(plot.id));
}

void StepForm::showRowsOfKind() {
    const auto showRows = [this](std::initializer_list<QWidget*> fields, bool shown) {
        for (QWidget* field : fields) {
            // The item before a field is its label.
            m_form->itemAt(m_form->indexOf(field) - 1)->widget()->setVisible(shown);
            field->setVisible(shown);
        }
    };
    showRows({m_choices, m_answer}, m_draft.kind == TaskKind::Choice);
    showRows({m_quantity, m_tolerance}, m_draft.kind == TaskKind::Number);
    showRows({m_explanation, m_reveal}, m_draft.asksQuestion());
    showRows({m_reach, m_hint, m_success}, m_draft.kind == TaskKind::Goal);
    m_reveal->setText(m_draft.revealed ? Tr::tr("Reveals another scene. Click to use the step’s own")
                                       : Tr::tr("Reveals its own scene. Click to use the present one"));
}

} // namespace fitlab
