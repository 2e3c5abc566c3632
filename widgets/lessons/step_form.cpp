#include "widgets/lessons/step_form.h"

#include "core/labs/lab.h"
#include "core/lessons/quantity_labels.h"
#include "core/lessons/slide.h"
#include "core/scene/parameter.h"
#include "core/support/tr.h"
#include "widgets/controls/fold.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/choice_rows.h"
#include "widgets/lessons/pick_list.h"
#include "widgets/lessons/text_edits.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace fitlab {
namespace {

/// A wheel that passes over the box must not change the step.
class WheelIgnoringBox : public QComboBox {
public:
    explicit WheelIgnoringBox(const char* name) {
        setObjectName(name);
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(16);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

template <QString StepDraft::* Member>
QString& memberText(StepDraft& draft) {
    return draft.*Member;
}

template <QString Step::* Member>
QString& stepText(StepDraft& draft) {
    return draft.step.*Member;
}

template <TaskKind Kind>
bool isOfKind(const StepDraft& draft) {
    return draft.kind == Kind;
}

/// Stands in the menu of controls for all of them.
const QString everyControl = "*";

/// The scene's usual controls, and in submenus its rare ones and those that another model would have.
std::vector<PickList::Item> controlOffers(const StepDraft& draft) {
    std::vector<PickList::Item> usual;
    std::vector<PickList::Item> rare;
    for (const Parameter& parameter : parameters()) {
        const Section section = parameter.section;
        const bool isOffered =
            parameter.isOfferedIn(draft.step.scene) || (draft.outcome() && parameter.isOfferedIn(*draft.outcome()));
        if (isOffered && (section == Section::Show || section == Section::Advanced))
            rare.push_back(
                {parameter.key, parameter.label, section == Section::Show ? Tr::tr("Show") : Tr::tr("Advanced")});
        else if (isOffered)
            usual.insert(section == Section::Data
                             ? usual.end()
                             : std::ranges::find_if(usual,
                                                    [](const PickList::Item& item) {
                                                        return parameterNamed(item.id).section == Section::Data;
                                                    }),
                         {parameter.key, parameter.label});
        else if ((section == Section::Model || section == Section::Penalty) && parameter.key.startsWith("model."))
            rare.push_back({parameter.key, parameter.label, Tr::tr("Of other models")});
    }
    usual.insert(usual.end(), rare.begin(), rare.end());
    usual.push_back({everyControl, Tr::tr("All controls")});
    return usual;
}

std::vector<PickList::Item> plotOffers(const StepDraft& draft) {
    std::vector<PickList::Item> items;
    for (const PlotInfo& plot : labOf(draft.step.scene).plots)
        items.push_back({plot.id, plot.title});
    return items;
}

} // namespace

StepForm::StepForm() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    m_caption = makeLines("step-caption", Tr::tr("What the student reads"), stepText<&Step::text>, 68);
    m_caption->setAccessibleName(Tr::tr("Caption"));
    addField(*column, {}, m_caption);
    addKindAndChoices(*column);
    addNumberFields(*column);
    addGoalFields(*column);
    addMarkingFields(*column);
    addPickLists(*column);
    addScoreList(*column);
    addRareFields(*column);
}

void StepForm::addField(QVBoxLayout& column, const QString& title, QWidget* field, Condition applies,
                        QWidget* besideTitle) {
    auto* whole = new QWidget;
    const bool isOneRow = qobject_cast<QComboBox*>(field) || (qobject_cast<QLineEdit*>(field) && !besideTitle);
    auto* layout = new QBoxLayout(isOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, whole);
    layout->setContentsMargins({});
    layout->setSpacing(isOneRow ? 6 : 2);
    if (!title.isEmpty()) {
        QLabel* label = plainLabel("fieldTitle", title);
        label->setBuddy(field);
        field->setAccessibleName(title);
        if (isOneRow)
            label->setFixedWidth(84);
        auto* heading = new QHBoxLayout;
        heading->addWidget(label, 1);
        if (besideTitle)
            heading->addWidget(besideTitle);
        layout->addLayout(heading);
    }
    layout->addWidget(field, 1);
    column.addWidget(whole);
    if (applies)
        m_fillers.emplace_back([this, whole, applies] { whole->setVisible(applies(m_draft)); });
}

QLineEdit* StepForm::makeLine(const char* name, const QString& placeholder, TextOf textOf) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    m_fillers.emplace_back([this, line, textOf] { showText(*line, textOf(m_draft)); });
    connect(line, &QLineEdit::textChanged, this, [this, line, textOf](const QString& typed) {
        if (!m_isFilling)
            emit edited(line, std::exchange(textOf(m_draft), typed), typed);
    });
    return line;
}

QPlainTextEdit* StepForm::makeLines(const char* name, const QString& placeholder, TextOf textOf, int height) {
    auto* lines = new QPlainTextEdit;
    lines->setObjectName(name);
    lines->setPlaceholderText(placeholder);
    lines->setTabChangesFocus(true);
    lines->setUndoRedoEnabled(false);
    lines->setFixedHeight(height);
    // It grows with its text, whose height a plain text layout gives in lines.
    connect(lines->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, lines,
            [lines, height](const QSizeF& size) {
                const int needed = std::min(qRound(size.height()), 10) * (lines->fontMetrics().lineSpacing() + 1) + 14;
                lines->setFixedHeight(std::max(height, needed));
            });
    m_fillers.emplace_back([this, lines, textOf] { showText(*lines, textOf(m_draft)); });
    connect(lines, &QPlainTextEdit::textChanged, this, [this, lines, textOf] {
        if (const QString typed = lines->toPlainText(); !m_isFilling)
            emit edited(lines, std::exchange(textOf(m_draft), typed), typed);
    });
    return lines;
}

QCheckBox* StepForm::makeSwitch(const char* name, const QString& label, Condition isOn, void (*set)(StepDraft&, bool)) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    m_fillers.emplace_back([this, box, isOn] { box->setChecked(isOn(m_draft)); });
    connect(box, &QCheckBox::clicked, this, [this, box, set](bool checked) {
        set(m_draft, checked);
        emit edited(box, {}, {});
    });
    return box;
}

void StepForm::addKindAndChoices(QVBoxLayout& column) {
    auto* kind = new WheelIgnoringBox("step-kind");
    // In the order of TaskKind.
    kind->addItems({Tr::tr("Look and explore"), Tr::tr("Choose an answer"), Tr::tr("Sketch the fit"),
                    Tr::tr("Give a number"), Tr::tr("Answer in words"), Tr::tr("Reach a goal"),
                    Tr::tr("Take the challenge")});
    addField(column, Tr::tr("Task"), kind);
    m_fillers.emplace_back([this, kind] { kind->setCurrentIndex(static_cast<int>(m_draft.kind)); });
    connect(kind, &QComboBox::activated, this, [this, kind](int index) {
        m_draft.kind = static_cast<TaskKind>(index);
        emit edited(kind, {}, {});
    });

    auto* choices = new ChoiceRows;
    addField(column, Tr::tr("Choices. Press the letter of the right one."), choices, isOfKind<TaskKind::Choice>);
    m_fillers.emplace_back([this, choices] { choices->showChoices(m_draft.choices, m_draft.answer); });
    connect(choices, &ChoiceRows::typed, this, [this](int choice, QLineEdit* line) {
        m_draft.choices.resize(std::clamp<qsizetype>(m_draft.choices.size(), choice + 1, maxChoices));
        emit edited(line, std::exchange(m_draft.choices[choice], line->text()), line->text());
    });
    connect(choices, &ChoiceRows::markedRight, this, [this](int choice) {
        m_draft.answer = choice;
        emit edited(nullptr, {}, {});
    });
}

void StepForm::addNumberFields(QVBoxLayout& column) {
    m_quantity = new WheelIgnoringBox("step-quantity");
    addField(column, Tr::tr("Ask for"), m_quantity, isOfKind<TaskKind::Number>);
    m_fillers.emplace_back([this] { showQuantities(); });
    connect(m_quantity, &QComboBox::activated, this, [this] {
        m_draft.quantity = m_quantity->currentData().toString();
        emit edited(m_quantity, {}, {});
    });
    addField(column, Tr::tr("Right number"),
             makeLine("step-value", Tr::tr("Such as 0.25"), memberText<&StepDraft::value>),
             [](const StepDraft& draft) { return draft.kind == TaskKind::Number && draft.quantity.isEmpty(); });
    addField(column, Tr::tr("Right within"),
             makeLine("step-tolerance", Tr::tr("Such as 0.01, or 10%"), memberText<&StepDraft::tolerance>),
             isOfKind<TaskKind::Number>);
}

void StepForm::addGoalFields(QVBoxLayout& column) {
    QLineEdit* reach = makeLine("step-reach", "test_error < 0.1; model.degree <= 5", memberText<&StepDraft::reach>);
    QPushButton* insert = menuButton("step-reach-insert", Tr::tr("Insert a quantity"), [this, reach](QMenu& menu) {
        for (const QString& key : m_quantities)
            menu.addAction(quantityLabel(key) + '\t' + key, reach,
                           [reach, key] {
                               reach->setFocus();
                               reach->insert(key + ' ');
                           })
                ->setObjectName("insert-" + key);
    });
    insert->setProperty("quiet", true);
    addField(column, Tr::tr("Goal"), reach, isOfKind<TaskKind::Goal>, insert);

    QLabel* mistake = plainLabel("mistake");
    m_findings = plainLabel("finding");
    m_warnings = plainLabel("warning");
    for (QLabel* label : {mistake, m_findings, m_warnings}) {
        column.addWidget(label);
        label->setFocusPolicy(Qt::TabFocus);
        label->hide();
    }
    m_fillers.emplace_back([this, mistake] {
        mistake->setText(mistakeIn(m_draft));
        mistake->setHidden(mistake->text().isEmpty());
    });
    addField(column, Tr::tr("Hint"), makeLine("step-hint", Tr::tr("Shown on request"), memberText<&StepDraft::hint>),
             isOfKind<TaskKind::Goal>);
    addField(column, Tr::tr("Success"),
             makeLine("step-success", Tr::tr("Shown when it is reached"), memberText<&StepDraft::success>),
             isOfKind<TaskKind::Goal>);
}

void StepForm::addMarkingFields(QVBoxLayout& column) {
    addField(
        column, Tr::tr("Explanation"),
        makeLine("step-explanation", Tr::tr("Test error is now {test_error}."), memberText<&StepDraft::explanation>),
        [](const StepDraft& draft) { return draft.asksQuestion(); });
    addField(column, Tr::tr("Points", "what an answer is worth"),
             makeLine("step-points", "1", memberText<&StepDraft::points>),
             [](const StepDraft& draft) { return draft.hasPoints(); });
    QCheckBox* work = makeSwitch(
        "step-work", Tr::tr("Work it out: keep controls and scores"),
        [](const StepDraft& draft) { return draft.isWork; },
        [](StepDraft& draft, bool on) {
            draft.isWork = on;
            // The usual tolerance suits a guess. It would accept many a number that was copied from another student.
            if (on && draft.tolerance == StepDraft().tolerance)
                draft.tolerance = "1%";
        });
    work->setAccessibleDescription(
        Tr::tr("Without this, the student predicts: the controls and the results are hidden."));
    work->setToolTip(tooltipOf(work->accessibleDescription()));
    addField(column, {}, work,
             [](const StepDraft& draft) { return draft.asksQuestion() && draft.kind != TaskKind::Sketch; });
}

void StepForm::addPickLists(QVBoxLayout& column) {
    column.addWidget(m_controls = new PickList("step-controls", Tr::tr("Controls to show"), Tr::tr("Add a control")));
    column.addWidget(m_plots = new PickList("step-plots", Tr::tr("Plots to show"), Tr::tr("Add a plot")));
    m_controls->setOffers([this] { return controlOffers(m_draft); });
    m_plots->setOffers([this] { return plotOffers(m_draft); });
    m_fillers.emplace_back([this] { showPicks(); });
    connect(m_controls, &PickList::added, this, [this](const QString& key) {
        std::optional<QStringList>& keys = m_draft.step.controls;
        keys = key == everyControl ? std::nullopt : std::optional(keys.value_or(QStringList()) << key);
        emit edited(nullptr, {}, {});
    });
    connect(m_controls, &PickList::removed, this, [this](const QString& key) {
        m_draft.step.controls = m_draft.step.controls.value_or(QStringList());
        m_draft.step.controls->removeAll(key);
        emit edited(nullptr, {}, {});
    });
    connect(m_plots, &PickList::added, this, [this](const QString& id) {
        m_draft.step.plots << id;
        emit edited(nullptr, {}, {});
    });
    connect(m_plots, &PickList::removed, this, [this](const QString& id) {
        m_draft.step.plots.removeAll(id);
        emit edited(nullptr, {}, {});
    });
}

void StepForm::addScoreList(QVBoxLayout& column) {
    column.addWidget(m_scores = new PickList("step-scores", Tr::tr("Scores to show"), Tr::tr("Add a score")));
    m_scores->setOffers([this] {
        std::vector<PickList::Item> results;
        for (const QString& key : m_quantities) {
            if (measureNamed(key) != measures::none)
                results.push_back({key, quantityLabel(key)});
        }
        return results;
    });
    connect(m_scores, &PickList::added, this, [this](const QString& key) {
        m_draft.step.scores = m_draft.step.scores.value_or(QStringList()) << key;
        emit edited(nullptr, {}, {});
    });
    connect(m_scores, &PickList::removed, this, [this](const QString& key) {
        QStringList keys = m_draft.step.scores.value_or(QStringList());
        keys.removeAll(key);
        m_draft.step.scores = keys.empty() ? std::nullopt : std::optional(keys);
        emit edited(nullptr, {}, {});
    });
}

void StepForm::addRareFields(QVBoxLayout& column) {
    auto* fold = new Fold("step-more", Tr::tr("Slides, handouts and homework"), false, this);
    column.addWidget(fold);
    QVBoxLayout& rare = fold->column();
    rare.setSpacing(8);
    const auto add = [&rare](QWidget* field) { rare.addWidget(field); };
    addField(rare, Tr::tr("Headline"),
             makeLine("step-headline", Tr::tr("One line for a slide"), stepText<&Step::headline>));
    add(makeSwitch(
        "step-verdict", Tr::tr("Show the verdict on the slide"),
        [](const StepDraft& draft) { return draft.step.showsVerdict; },
        [](StepDraft& draft, bool on) { draft.step.showsVerdict = on; }));
    add(makeSwitch(
        "step-add-points", Tr::tr("A click on the slide adds a point"),
        [](const StepDraft& draft) {
            return draft.step.addsPoints.value_or(draft.kind == TaskKind::Goal &&
                                                  mayNeedNewPoints(draft.step.scene, draft.solution));
        },
        [](StepDraft& draft, bool on) { draft.step.addsPoints = on; }));
    add(makeSwitch(
        "step-edit-points", Tr::tr("In homework, points may be edited"),
        [](const StepDraft& draft) { return draft.step.editsPoints; },
        [](StepDraft& draft, bool on) { draft.step.editsPoints = on; }));
    add(makeSwitch(
        "step-lock-x", Tr::tr("The points move only up and down"),
        [](const StepDraft& draft) { return draft.step.locksX; },
        [](StepDraft& draft, bool on) { draft.step.locksX = on; }));
    addField(rare, Tr::tr("Caption for handouts and the students’ copy"),
             makeLines("step-handout-text", Tr::tr("Only if the caption gives away an earlier answer"),
                       stepText<&Step::handoutText>, 50));
}

void StepForm::focusCaption() {
    m_caption->setFocus();
    m_caption->selectAll();
}

void StepForm::showStep(const StepDraft& draft) {
    const QScopedValueRollback filling(m_isFilling, true);
    m_draft = draft;
    for (const auto& fill : m_fillers)
        fill();
}

void StepForm::showReview(const QStringList& quantities, const StepReview& review) {
    if (!quantities.empty())
        m_quantities = quantities;
    showQuantities();
    m_findings->setEnabled(true);
    m_warnings->setEnabled(true);
    m_findings->setText(review.findings.join(' '));
    m_findings->setHidden(review.findings.empty());
    m_warnings->setText(review.warnings.join(' '));
    m_warnings->setHidden(review.warnings.empty());
}

void StepForm::dimReview() {
    m_findings->setEnabled(false);
    m_warnings->setEnabled(false);
}

void StepForm::showQuantities() {
    QStringList keys = m_quantities;
    if (!m_draft.quantity.isEmpty() && !keys.contains(m_draft.quantity))
        keys.prepend(m_draft.quantity);
    keys << QString();
    QStringList listed;
    for (int index = 0; index < m_quantity->count(); ++index)
        listed << m_quantity->itemData(index).toString();
    if (listed != keys) {
        m_quantity->clear();
        for (const QString& key : keys)
            m_quantity->addItem(key.isEmpty() ? Tr::tr("A fixed number") : quantityLabel(key), key);
    }
    m_quantity->setCurrentIndex(static_cast<int>(keys.indexOf(m_draft.quantity)));
}

void StepForm::showPicks() {
    const Step& step = m_draft.step;
    std::vector<PickList::Item> controls;
    for (const QString& key : step.controls.value_or(QStringList{everyControl}))
        controls.push_back({key, key == everyControl ? Tr::tr("All controls") : parameterNamed(key).label});
    m_controls->showItems(controls, Tr::tr("None"));
    const std::vector<PickList::Item> all = plotOffers(m_draft);
    std::vector<PickList::Item> plots;
    for (const QString& id : step.plots) {
        if (const auto found = std::ranges::find(all, id, &PickList::Item::id); found != all.end())
            plots.push_back(*found);
    }
    m_plots->showItems(plots, Tr::tr("All of the lab’s plots"));
    std::vector<PickList::Item> scores;
    for (const QString& key : step.scores.value_or(QStringList()))
        scores.push_back({key, quantityLabel(key)});
    m_scores->showItems(scores, step.scores ? Tr::tr("None") : Tr::tr("The lab’s usual scores"));
}

} // namespace fitlab
