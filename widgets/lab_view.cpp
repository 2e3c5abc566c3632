#include "widgets/lab_view.h"

#include "core/support/tr.h"
#include "widgets/dialog_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace fitlab {

LabView::LabView(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_caption(makeCaption()), m_verdict(new VerdictBar(this)),
      m_grid(new PlotGrid(editor, this)), m_equationBar(new EquationBar(this)), m_footer(new QHBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    column->addWidget(m_caption);
    column->addWidget(m_verdict);
    column->addWidget(m_grid, 1);
    column->addLayout(m_footer);
    m_footer->setSpacing(6);
    m_footer->addWidget(m_equationBar, 1);

    const auto light = [this](int link) {
        m_grid->setLitLink(link);
        m_equationBar->setLitLink(link);
    };
    connect(m_grid, &PlotGrid::linkHovered, this, light);
    connect(m_equationBar, &EquationBar::linkHovered, this, light);
}

QWidget* LabView::makeCaption() {
    auto* frame = new QFrame(this);
    frame->setObjectName("caption");
    m_captionText = plainLabel({});
    QToolButton* close = glyphButton("close-caption", "×", Tr::tr("Close the caption"));
    connect(close, &QToolButton::clicked, this,
            [this] { m_editor.submit(Tr::tr("closing the caption"), [](Scene& scene) { scene.caption.clear(); }); });
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(15, 5, 6, 5);
    row->addWidget(m_captionText, 1);
    row->addWidget(close);
    frame->hide();
    return frame;
}

void LabView::showCaption(const QString& caption) {
    m_captionText->setText(caption.simplified().left(400));
    m_caption->setVisible(!caption.isEmpty());
}

void LabView::showReport(const Report& report, bool holdAxes) {
    // What is still being computed keeps its place for the moment, so that a drag does not flicker.
    const bool partial = !report.verdict;
    m_verdict->setContent(report.verdict.value_or(m_verdict->verdict()),
                          partial && report.scores.empty() ? m_verdict->scores() : report.scores);
    if (!partial || !report.actions.empty())
        showActions(report.actions);
    m_equation = report.equation;
    m_equationBar->setContent(report.equation, report.hint);
    m_grid->setFigures(report.figures, holdAxes);
}

void LabView::showFailure(const QString& message) {
    showReport(
        {Verdict{Role::Neutral, Tr::tr("This cannot be shown"), Tr::tr("Change the setting named below, or undo.")},
         {},
         {},
         {},
         {},
         {}},
        false);
    m_grid->setFailure(message);
}

void LabView::showActions(const std::vector<LabAction>& actions) {
    m_actions = actions;
    for (std::size_t index = m_buttons.size(); index < actions.size(); ++index) {
        auto* button = new QPushButton(this);
        button->setProperty("labAction", true);
        button->setMinimumWidth(60);
        connect(button, &QPushButton::clicked, this, [this, index] {
            const LabAction action = m_actions[index];
            m_editor.submit(action.label, action.edit);
        });
        m_footer->insertWidget(static_cast<int>(index), button);
        m_buttons.push_back(button);
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        const bool used = index < actions.size();
        m_buttons[index]->setObjectName(used ? actions[index].id : QString());
        m_buttons[index]->setVisible(used);
        m_buttons[index]->setEnabled(used && actions[index].edit);
        if (used)
            m_buttons[index]->setText(actions[index].label);
    }
}

void LabView::setTheme(const Theme& theme) {
    m_theme = theme;
    const Theme scaled = theme.scaledFor(size() * 0.95);
    m_verdict->setTheme(scaled);
    m_grid->setTheme(scaled);
    m_equationBar->setTheme(scaled);
}

Report LabView::shownReport() const {
    return {m_verdict->verdict(), m_verdict->scores(), m_grid->shownFigures(), m_equation, {}, {}};
}

void LabView::resizeEvent(QResizeEvent*) {
    setTheme(m_theme);
}

} // namespace fitlab
