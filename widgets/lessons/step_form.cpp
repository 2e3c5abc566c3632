#include "widgets/lessons/step_form.h"

#include "core/labs/lab.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace fitlab {
namespace {

bool fitsInFile(const QStringList& texts, int most) {
    return texts.size() <= most &&
           std::ranges::all_of(texts, [](const QString& text) { return text.size() <= maxChoiceLength; });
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
    m_form->addRow(label, widget);
    if constexpr (std::is_same_v<Widget, QPlainTextEdit>) {
        widget->setTabChangesFocus(true);
        widget->setMaximumHeight(84);
        connect(widget, &QPlainTextEdit::textChanged, this, &StepForm::read);
    } else if constexpr (std::is_same_v<Widget, QLineEdit>) {
        widget->setMaxLength(maxTextLength);
        connect(widget, &QLineEdit::textChanged, this, &StepForm::read);
    } else if constexpr (std::is_same_v<Widget, QListWidget>) {
        connect(widget, &QListWidget::itemChanged, this, &StepForm::read);
    }
    return widget;
}

StepForm::StepForm(const SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout(this)),
      m_caption(addRow<QPlainTextEdit>("step-caption", Tr::tr("&Caption"))),
      m_handoutText(addRow<QLineEdit>("step-handout-text", Tr::tr("Handout t&ext"))),
      m_kind(addRow<QComboBox>("step-kind", Tr::tr("The &student"))),
      m_choices(addRow<QPlainTextEdit>("step-choices", Tr::tr("C&hoices"))),
      m_answer(addRow<QSpinBox>("step-answer", Tr::tr("Ri&ght choice"))),
      m_quantity(addRow<QLineEdit>("step-quantity", Tr::tr("&Quantity"))),
      m_tolerance(addRow<QLineEdit>("step-tolerance", Tr::tr("R&ight within"))),
      m_explanation(addRow<QLineEdit>("step-explanation", Tr::tr("E&xplanation"))),
      m_reveal(addRow<QPushButton>("step-reveal", Tr::tr("Reveal"))),
      m_reach(addRow<QLineEdit>("step-reach", Tr::tr("&Goal"))),
      m_hint(addRow<QLineEdit>("step-hint", Tr::tr("&Hint"))),
      m_success(addRow<QLineEdit>("step-success", Tr::tr("When reached"))),
      m_controls(addRow<QListWidget>("step-controls", Tr::tr("C&ontrols"))),
      m_plots(addRow<QListWidget>("step-plots", Tr::tr("On&ly these plots"))), m_mistake(plainLabel("mistake")) {
    m_form->setContentsMargins({});
    m_form->addRow(m_mistake);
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
    connect(m_kind, &QComboBox::currentIndexChanged, this, &StepForm::read);
    connect(m_answer, &QSpinBox::valueChanged, this, &StepForm::read);
    connect(m_reveal, &QPushButton::clicked, this, [this, &editor] {
        m_revealed = m_revealed ? std::nullopt : std::optional(editor.scene());
        read();
    });
}

StepForm::Kind StepForm::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

QString StepForm::mistake() const {
    return m_mistake->text();
}

void StepForm::focusCaption() {
    m_caption->setFocus();
    m_caption->selectAll();
}

void StepForm::showStep(const Step& step) {
    const QScopedValueRollback filling(m_filling, true);
    m_step = step;
    const Question question = step.question() ? *step.question() : Question{};
    const Goal goal = step.goal() ? *step.goal() : Goal{};
    Kind shown = step.goal() ? Kind::Goal : step.isChallenge() ? Kind::Challenge : Kind::Show;
    if (step.question())
        shown = question.sketch       ? Kind::Sketch
                : question.number     ? Kind::Number
                : question.isFreeText ? Kind::Write
                                      : Kind::Choose;
    m_revealed = step.question() && question.revealed != step.scene ? std::optional(question.revealed) : std::nullopt;
    m_caption->setPlainText(step.text);
    m_kind->setCurrentIndex(static_cast<int>(shown));
    m_choices->setPlainText(question.choices.join('\n'));
    m_answer->setValue(question.answer + 1);
    m_handoutText->setText(step.handoutText);
    m_quantity->setText(question.number ? question.number->quantity() : "test_error");
    m_tolerance->setText(question.number ? question.number->toleranceText() : "10%");
    m_explanation->setText(question.explanation);
    QStringList claims;
    for (const Claim& claim : goal.claims)
        claims << claim.text();
    m_reach->setText(claims.join("; "));
    m_hint->setText(goal.hint);
    m_success->setText(goal.success);
    m_mistake->clear();
    listControlsAndPlots();
    showRowsOfKind();
}

// What the step names comes first, so that its order is kept.
void StepForm::listControlsAndPlots() {
    m_controls->clear();
    const QStringList named = m_step.controls.value_or(QStringList());
    for (const QString& key : named)
        addTickable(*m_controls, parameterNamed(key).label, key, true);
    for (const Parameter& parameter : parameters()) {
        if (!named.contains(parameter.key) && parameter.isOfferedIn(m_step.scene))
            addTickable(*m_controls, parameter.label, parameter.key, !m_step.controls);
    }
    m_plots->clear();
    std::vector<PlotInfo> plots = labOf(m_step.scene).plots;
    std::ranges::stable_sort(
        plots, {}, [this](const PlotInfo& plot) { return static_cast<std::size_t>(m_step.plots.indexOf(plot.id)); });
    for (const PlotInfo& plot : plots)
        addTickable(*m_plots, plot.title, plot.id, m_step.plots.contains(plot.id));
}

void StepForm::showRowsOfKind() {
    const auto showRows = [this](std::initializer_list<QWidget*> fields, bool shown) {
        for (QWidget* field : fields)
            m_form->setRowVisible(field, shown);
    };
    showRows({m_choices, m_answer}, kind() == Kind::Choose);
    showRows({m_quantity, m_tolerance}, kind() == Kind::Number);
    showRows({m_explanation, m_reveal}, kind() >= Kind::Choose && kind() <= Kind::Write);
    showRows({m_reach, m_hint, m_success}, kind() == Kind::Goal);
    m_reveal->setText(m_revealed ? Tr::tr("Reveals another scene. Click to use the step’s own")
                                 : Tr::tr("Reveals its own scene. Click to use the present one"));
}

Question StepForm::readQuestion() const {
    const Question before = m_step.question() ? *m_step.question() : Question{};
    Question question{{}, 0, {}, m_revealed.value_or(m_step.scene), m_explanation->text(), before.proof};
    question.isFreeText = kind() == Kind::Write;
    if (kind() == Kind::Sketch)
        question.sketch = before.sketch.value_or(SketchRequest{labOf(m_step.scene).plots.front().id});
    if (kind() == Kind::Number)
        question.number.emplace(m_quantity->text(), m_tolerance->text());
    if (kind() != Kind::Choose)
        return question;
    question.choices = m_choices->toPlainText().split('\n', Qt::SkipEmptyParts);
    question.answer = m_answer->value() - 1;
    if (question.choices.size() < 2 || !fitsInFile(question.choices, maxChoices))
        throw InputError(
            Tr::tr("Give 2 to %1 choices, each of at most %2 characters.").arg(maxChoices).arg(maxChoiceLength));
    if (question.answer >= question.choices.size())
        throw InputError(Tr::tr("There is no choice %1.").arg(question.answer + 1));
    return question;
}

void StepForm::readTask() {
    switch (kind()) {
    case Kind::Show: m_step.task = {}; break;
    case Kind::Challenge: m_step.task = Challenge(); break;
    case Kind::Choose:
    case Kind::Number:
    case Kind::Write:
    case Kind::Sketch: m_step.task = readQuestion(); break;
    case Kind::Goal:
        const QStringList claims = m_reach->text().trimmed().split(';', Qt::SkipEmptyParts);
        if (claims.empty())
            throw InputError(Tr::tr("Give a goal, such as test_error < 0.1."));
        if (!fitsInFile(claims, maxClaims))
            throw InputError(Tr::tr("Give at most %1 comparisons, each of at most %2 characters.")
                                 .arg(maxClaims)
                                 .arg(maxChoiceLength));
        m_step.task = Goal{{claims.begin(), claims.end()},
                           m_hint->text(),
                           m_success->text(),
                           m_step.goal() ? m_step.goal()->solution : std::nullopt};
    }
}

void StepForm::read() {
    if (m_filling)
        return;
    m_step.text = m_caption->toPlainText().left(maxTextLength);
    m_step.handoutText = m_handoutText->text();
    const QStringList controls = tickedIds(*m_controls);
    m_step.controls = controls.size() == m_controls->count() ? std::nullopt : std::optional(controls);
    m_step.plots = tickedIds(*m_plots);
    try {
        readTask();
        m_mistake->setText(m_step.text == m_caption->toPlainText()
                               ? QString()
                               : Tr::tr("A caption has at most %1 characters.").arg(maxTextLength));
    } catch (const InputError& error) {
        m_mistake->setText(error.what());
    }
    showRowsOfKind();
    emit edited();
}

} // namespace fitlab
