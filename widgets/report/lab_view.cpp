#include "widgets/report/lab_view.h"

#include "core/scene/lab_rules.h"
#include "core/support/tr.h"
#include "widgets/access/keyboard_focus.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace fitlab {

LabView::LabView(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_caption(makeCaption()), m_verdict(new VerdictBar(this)),
      m_need(new ActionRow(editor, this)), m_grid(new PlotGrid(editor, this)), m_footer(new QWidget(this)),
      m_actions(new ActionRow(editor, m_footer)), m_hint(plainLabel("hint")), m_pages(makePagesButton()),
      m_advice(new AdviceList(editor, this)), m_scoreList(new ScoreList(this)), m_equation(new EquationView(this)) {
    omitFocusRing(*this);
    // What it shows never makes the window larger.
    setMinimumSize(400, 300);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_need->setObjectName("need");
    m_need->hide();
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins(10, 2, 0, 5);
    footer->setSpacing(10);
    footer->addWidget(m_actions);
    footer->addWidget(m_hint, 1);
    footer->addStretch();
    footer->addWidget(m_pages);
    auto* offer = new QHBoxLayout;
    offer->setContentsMargins(10, 0, 0, 0);
    offer->addWidget(m_need);
    offer->addStretch();
    auto* page = new QVBoxLayout;
    page->setContentsMargins(6, 0, 8, 0);
    page->setSpacing(0);
    page->addWidget(m_verdict);
    page->addLayout(offer);
    page->addWidget(m_grid, 1);
    page->addWidget(m_footer);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_caption);
    whole->addLayout(page, 1);

    const auto highlight = [this](int link) {
        m_grid->setHighlightedLink(link);
        m_equation->setHighlightedLink(link);
    };
    connect(m_grid, &PlotGrid::linkHovered, this, highlight);
    connect(m_equation, &EquationView::linkHovered, this, highlight);
    connect(m_grid, &PlotGrid::paged, this, &LabView::arrangeFooter);
}

QWidget* LabView::makeCaption() {
    auto* frame = new QFrame(this);
    frame->setObjectName("caption");
    m_captionText = plainLabel({});
    m_captionText->setFocusPolicy(Qt::TabFocus);
    QToolButton* close = glyphButton("close-caption", "×", Tr::tr("Close the caption"));
    connect(close, &QToolButton::clicked, this,
            [this] { m_editor.submit(Tr::tr("closing the caption"), [](Scene& scene) { scene.caption.clear(); }); });
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(16, 6, 8, 4);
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
    return button;
}

void LabView::showCaption(const QString& caption) {
    m_captionText->setText(caption.simplified().left(400));
    m_caption->setVisible(!caption.isEmpty());
}

QString LabView::caption() const {
    return m_captionText->text();
}

void LabView::showReport(const Report& report, bool holdAxes) {
    m_inGesture = holdAxes;
    // What is still being computed keeps its place for the moment, so that a drag does not flicker.
    const bool partial = !report.verdict;
    const bool sameLab = std::exchange(m_lab, m_editor.scene().lab) == m_editor.scene().lab;
    const Verdict awaited = sameLab ? m_verdict->verdict() : Verdict{Role::Noise, Tr::tr("Computing…"), {}};
    m_verdict->setContent(report.verdict.value_or(awaited),
                          partial && sameLab && report.scores.empty() ? m_verdict->scores() : report.scores, holdAxes);
    m_verdict->setCurrent(!partial);
    if (!sameLab) {
        setAccessibleName(m_lab->title);
        showAdvice(std::vector<LabAction>());
    }
    showAdvice(report.advice);
    if (!partial || !sameLab || !report.actions.empty())
        m_actions->showActions(report.actions);
    const auto listed = std::ranges::find(report.figures, PlotCell::Shape::Listed, shapeOf);
    m_scoreList->showTable(listed == report.figures.end() ? std::nullopt : listed->table);
    m_equation->setContent(report.equation, holdAxes);
    emit equationChanged(report.equation != Equation());
    m_hintText = report.hint;
    m_grid->setFigures(report.figures, holdAxes);
    // Left to the event loop, the footer and the plots would reach their places a frame apart.
    m_footer->layout()->activate();
    layout()->activate();
}

// Without advice, or in a gesture, the buttons that were there stay in their places, but cannot be pressed.
void LabView::showAdvice(const std::optional<std::vector<LabAction>>& advice) {
    const bool usable = advice && !m_inGesture;
    if (usable) {
        const bool isNeed = !advice->empty() && advice->front().kind == LabAction::Kind::MeetsNeed;
        m_need->showActions(isNeed ? *advice : std::vector<LabAction>());
        m_need->setVisible(isNeed);
        m_advice->showAdvice(isNeed ? std::vector<LabAction>() : *advice);
    }
    m_need->setEnabled(usable);
    m_advice->setEnabled(usable);
}

void LabView::markStale() {
    // The focus would pass to some other button, which a second key press would then work.
    if (const QWidget* focus = window()->focusWidget(); m_advice->isAncestorOf(focus) || m_need->isAncestorOf(focus))
        setFocus();
    showAdvice(std::nullopt);
    m_verdict->setCurrent(false);
}

void LabView::setInLesson(bool inLesson) {
    m_inLesson = inLesson;
    m_verdict->setShowsAllScores(inLesson);
    arrangeFooter();
}

void LabView::arrangeFooter() {
    m_hint->setText(m_grid->showsMainPlot() ? m_hintText : QString());
    emit hintChanged(m_hint->text());
    if (m_inGesture)
        return;
    m_hint->setVisible(m_inLesson);
    m_pages->setVisible(m_grid->pageCount() > 1);
    const bool wasHidden = m_footer->isHidden();
    m_footer->setVisible(!m_plotsAlone && (m_inLesson || m_grid->pageCount() > 1 || !labActions().empty()));
    // The layout may be under way, having just resized the plots. It would then finish without room for the footer.
    if (wasHidden != m_footer->isHidden())
        QMetaObject::invokeMethod(this, [this] { layout()->invalidate(); }, Qt::QueuedConnection);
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
    m_verdict->setTheme(scaled);
    m_grid->setTheme(scaled);
    Theme atTheSide = theme;
    atTheSide.scale = theme.leastScale;
    m_equation->setTheme(atTheSide);
    m_scoreList->setTheme(atTheSide);
    update();
}

void LabView::showPlotsAlone(bool alone) {
    m_plotsAlone = alone;
    m_verdict->setHidden(alone);
    arrangeFooter();
}

Report LabView::shownReport() const {
    return {m_verdict->verdict(), m_verdict->scores(), m_grid->shownFigures(), m_equation->equation(), {}, {}};
}

void LabView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.card);
    // Where the panels have the plots' colour, lines set them apart.
    if (m_theme.page == m_theme.card && !m_plotsAlone) {
        painter.setPen(m_theme.border);
        painter.drawLine(rect().topLeft(), rect().bottomLeft());
        painter.drawLine(rect().topRight(), rect().bottomRight());
    }
}

void LabView::resizeEvent(QResizeEvent*) {
    setTheme(m_theme);
    // A footer that has just appeared gets its room in this frame.
    layout()->invalidate();
    layout()->activate();
}

} // namespace fitlab
