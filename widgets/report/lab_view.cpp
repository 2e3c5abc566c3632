#include "widgets/report/lab_view.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace fitlab {

LabView::LabView(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_caption(makeCaption()), m_verdict(new VerdictBar(editor, this)),
      m_grid(new PlotGrid(editor, this)), m_actions(new ActionRow(editor, this)), m_equationBar(new EquationBar(this)) {
    // What it shows never makes the window larger.
    setMinimumSize(400, 300);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins({});
    footer->setSpacing(6);
    footer->addWidget(m_actions);
    footer->addWidget(m_equationBar, 1);
    footer->addWidget(makePagesButton());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    column->addWidget(m_caption);
    column->addWidget(m_verdict);
    column->addWidget(m_grid, 1);
    column->addWidget(m_footer);

    const auto highlight = [this](int link) {
        m_grid->setHighlightedLink(link);
        m_equationBar->setHighlightedLink(link);
    };
    connect(m_grid, &PlotGrid::linkHovered, this, highlight);
    connect(m_equationBar, &EquationBar::linkHovered, this, highlight);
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

QPushButton* LabView::makePagesButton() {
    QPushButton* button = namedButton("more-plots", Tr::tr("More plots"));
    button->setProperty("dropsDown", true);
    button->setToolTip(Tr::tr("This lab has more plots than there is room for."));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        QStringList titles = m_grid->pageTitles();
        for (qsizetype page = 0; page < titles.size(); ++page) {
            QAction* action =
                menu->addAction(titles[page].replace('&', "&&"), this, [this, page] { m_grid->showPage(page); });
            action->setCheckable(true);
            action->setChecked(page == m_grid->page());
        }
    });
    button->hide();
    connect(m_grid, &PlotGrid::paged, button, [button](qsizetype pageCount) { button->setVisible(pageCount > 1); });
    return button;
}

void LabView::showCaption(const QString& caption) {
    m_captionText->setText(caption.simplified().left(400));
    m_caption->setVisible(!caption.isEmpty());
}

void LabView::showReport(const Report& report, bool holdAxes) {
    // What is still being computed keeps its place for the moment, so that a drag does not flicker.
    const bool partial = !report.verdict;
    const Verdict awaited = m_verdict->isAbout(*m_editor.scene().lab) ? m_verdict->verdict()
                                                                      : Verdict{Role::Noise, Tr::tr("Computing…"), {}};
    m_verdict->setContent(report.verdict.value_or(awaited),
                          partial && report.scores.empty() ? m_verdict->scores() : report.scores, report.advice,
                          holdAxes);
    if (!partial || !report.actions.empty())
        m_actions->showActions(report.actions);
    m_equation = report.equation;
    m_equationBar->setContent(report.equation, report.hint);
    m_grid->setFigures(report.figures, holdAxes);
}

void LabView::showFailure(const QString& message) {
    const Verdict verdict{Role::Neutral, Tr::tr("This cannot be shown"),
                          Tr::tr("Change the setting named below, or undo.")};
    showReport({.verdict = verdict, .advice = std::vector<LabAction>()}, false);
    m_grid->setFailure(message);
}

void LabView::setTheme(const Theme& theme) {
    m_theme = theme;
    const Theme scaled = theme.scaledFor(size() * 0.95);
    m_verdict->setTheme(scaled, height() >= 500 * scaled.scale);
    m_grid->setTheme(scaled);
    m_equationBar->setTheme(scaled);
}

void LabView::showPlotsAlone(bool alone) {
    m_verdict->setHidden(alone);
    m_footer->setHidden(alone);
}

Report LabView::shownReport() const {
    return {m_verdict->verdict(), m_verdict->scores(), m_grid->shownFigures(), m_equation, {}, {}};
}

void LabView::resizeEvent(QResizeEvent*) {
    setTheme(m_theme);
}

} // namespace fitlab
