#include "app/window/slide_show.h"

#include "widgets/controls/parameter_panel.h"
#include "widgets/presenting/end_slide.h"
#include "widgets/presenting/slide_foot.h"
#include "widgets/presenting/slide_heading.h"
#include "widgets/presenting/slide_overview.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace fitlab {
namespace {

/// A step that names more has left the choice open, and gets the main slider.
constexpr std::size_t maxControlsOnSlide = 6;

} // namespace

SlideShow::SlideShow(const WindowParts& parts, LessonPlayer& player, GalleryActions& gallery, PresenterTools& tools)
    : m_parts(parts), m_player(player), m_tools(tools), m_deck(parts, player, gallery),
      m_heading(new SlideHeading(parts.theme, parts.window)), m_foot(new SlideFoot(parts.document, parts.window)),
      m_end(new EndSlide(parts.window)), m_overview(new SlideOverview(parts.window)),
      m_busy(new QPushButton(Tr::tr("Computing… Click to stop"), &parts.labView)) {
    m_busy->setObjectName("slide-busy");
    m_busy->setFocusPolicy(Qt::NoFocus);
    m_busy->hide();
    connect(m_busy, &QPushButton::clicked, m_busy, &QWidget::hide);
    connect(m_busy, &QPushButton::clicked, parts.presenter.progressStrip(), &ProgressStrip::stopRequested);
    connect(parts.presenter.progressStrip(), &ProgressStrip::takingLong, this, &SlideShow::showBusy);
    connect(&parts.presenter, &Presenter::settled, m_busy, &QWidget::hide);
    // Queued, so that the lesson and the panel have followed the document first.
    connect(&parts.document, &Document::changed, this, &SlideShow::follow, Qt::QueuedConnection);
    connect(&player, &LessonPlayer::changed, this, &SlideShow::follow);
    connect(&parts.presenter, &Presenter::shown, this, &SlideShow::showResult);
    connect(&m_deck, &SlideDeck::endReached, this, [this] { m_end->cover(m_deck.title()); });
    connect(&parts.document, &Document::jumped, m_end, &QWidget::hide);
    connect(m_foot, &SlideFoot::buttonsShown, &parts.labView.grid(), &PlotGrid::allowButtons);
    connect(m_end, &EndSlide::backRequested, this, &SlideShow::back);
    connect(m_overview, &SlideOverview::closed, this, [this] { m_parts.labView.setFocus(); });
    connect(m_overview, &SlideOverview::chosen, this, [this](int place) { go([&] { m_deck.jumpTo(place); }); });
}

SlideHeading* SlideShow::heading() const {
    return m_heading;
}

QWidget* SlideShow::foot() const {
    return m_foot;
}

bool SlideShow::isAtEnd() const {
    return !m_end->isHidden();
}

void SlideShow::fillMenu(QMenu* menu) {
    m_overviewAction = addCommand(menu, "overview", Tr::tr("&Overview of the slides"), {"O"}, [this] {
        m_overview->open(m_deck.title(), m_deck.headlines(), m_deck.place().value_or(0));
    });
    const auto addSwitch = [&](const char* name, const QString& text, const char* key, bool Slide::* part) {
        QAction* action = addCommand(menu, name, text, {key}, [this, part] {
            m_slide.*part = !(m_slide.*part);
            showSlide();
        });
        action->setCheckable(true);
        return action;
    };
    m_verdict = addSwitch("slide-verdict", Tr::tr("Show the &verdict"), "V", &Slide::showsVerdict);
    m_details = addSwitch("slide-details", Tr::tr("Show the &whole text and all scores"), "W", &Slide::showsDetails);
    m_addPoints = addSwitch("slide-add-points", Tr::tr("&Add points by clicking"), "I", &Slide::addsPoints);
    for (QAction* action : actions()) {
        action->setAutoRepeat(false);
        action->setEnabled(false);
    }
}

void SlideShow::addButtons(QAction* stop, const QList<QAction*>& others) {
    using enum SlideFoot::Side;
    const auto addFor = [this](SlideFoot::Side side, QAction* action, const QString& text, const QString& meaning) {
        QToolButton* button =
            m_foot->addButton(side, "key-" + action->objectName(), text,
                              QString("%1 (%2)").arg(meaning, action->shortcut().toString(QKeySequence::NativeText)));
        button->setCheckable(action->isCheckable());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QToolButton::setChecked);
    };
    connect(m_foot->addButton(Left, "slide-back", "←", Tr::tr("Go back (Page Up)")), &QToolButton::clicked, this,
            &SlideShow::back);
    connect(m_foot->addButton(Left, "slide-next", "→", Tr::tr("Go on (Page Down)")), &QToolButton::clicked, this,
            &SlideShow::next);
    addFor(Left, m_overviewAction, Tr::tr("Overview"), m_overviewAction->iconText());
    m_stepButton = m_foot->addButton(Left, "lesson-action", {}, {});
    connect(m_stepButton, &QToolButton::clicked, m_player.pane(), &LessonPane::actionRequested);
    connect(&m_player, &LessonPlayer::pageChanged, this, &SlideShow::showHeading);

    addFor(Right, m_verdict, Tr::tr("Verdict"), m_verdict->iconText());
    addFor(Right, m_tools.guessAction(), Tr::tr("Guess"), m_tools.guessAction()->iconText());
    addFor(Right, m_tools.penAction(), Tr::tr("Pen"), m_tools.penAction()->iconText());
    QToolButton* more = m_foot->addButton(Right, "slide-more", Tr::tr("More"), Tr::tr("More commands, and their keys"));
    auto* menu = new QMenu(more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, others] { fillFootMenu(*menu, others); });
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    addFor(Right, stop, Tr::tr("Stop", "stop presenting"), Tr::tr("Stop presenting"));
}

void SlideShow::fillFootMenu(QMenu& menu, const QList<QAction*>& others) {
    menu.clear();
    for (const LabAction& action : m_parts.labView.labActions()) {
        menu.addAction(QString(action.label).replace('&', "&&"), this,
                       [this, action] { m_parts.document.submit(action.label, action.edit); })
            ->setEnabled(action.edit != nullptr);
    }
    if (m_player.lesson())
        menu.addAction(Tr::tr("Start this step again"), m_player.pane(), &LessonPane::restartRequested);
    menu.addSeparator();
    menu.addActions({m_details, m_addPoints});
    menu.addActions(m_tools.actions());
    menu.removeAction(m_tools.guessAction());
    menu.removeAction(m_tools.penAction());
    menu.addSeparator();
    menu.addActions(others);
}

void SlideShow::setRunning(bool running) {
    m_isRunning = running;
    m_opening.reset();
    m_deck.forgetOwnScene();
    for (QAction* action : actions())
        action->setEnabled(running);
    m_end->hide();
    m_overview->hide();
    m_busy->hide();
    m_foot->hideButtons();
    m_heading->setVisible(running);
    m_foot->setVisible(running);
    m_player.pane()->placeAnswersIn(running ? &m_foot->answerStrip() : nullptr);
    m_player.setPresenting(running);
    if (running) {
        m_pointer = QCursor::pos();
        m_parts.toast.hide();
        qApp->installEventFilter(this);
        putDialogsAway();
        follow();
    } else {
        qApp->removeEventFilter(this);
        m_foot->showControls({});
        m_parts.labView.grid().allowButtons(true);
        m_parts.presenter.setSlide(std::nullopt);
        bringDialogsBack();
    }
}

void SlideShow::follow() {
    if (!m_isRunning)
        return;
    const Lesson* lesson = m_player.lesson();
    const Slide given = lesson ? slideOf(m_player.shownLesson()->steps[m_player.page().step], m_player.isRevealed())
                               : slideOf(m_parts.document.scene());
    const int opening = m_parts.document.present().opening;
    if (m_opening == opening && m_given == given)
        return showControls();
    m_opening = opening;
    m_slide = m_given = given;
    m_end->hide();
    showSlide();
}

void SlideShow::showSlide() {
    m_verdict->setChecked(m_slide.showsVerdict);
    m_details->setChecked(m_slide.showsDetails);
    m_addPoints->setChecked(m_slide.addsPoints);
    const std::optional<int> place = m_deck.place();
    m_foot->setNumber(place ? QString("%1 / %2").arg(*place + 1).arg(m_deck.count()) : QString());
    showControls();
    showHeading();
    m_parts.presenter.setSlide(m_slide);
}

void SlideShow::showControls() {
    const Scene& scene = m_parts.document.scene();
    std::vector<const Parameter*> shown;
    for (const QString& key : m_slide.controls.value_or(QStringList())) {
        const auto named = std::ranges::find(parameters(), key, &Parameter::key);
        if (named != parameters().end() && named->isOfferedIn(scene))
            shown.push_back(&*named);
    }
    const bool hasNoneLeft = shown.empty() && !m_player.lesson();
    if (!m_slide.controls || hasNoneLeft || shown.size() > maxControlsOnSlide) {
        const Control* main = m_parts.panel.mainControl();
        shown = main ? std::vector{&main->parameter()} : std::vector<const Parameter*>();
    }
    m_foot->showControls(shown);
}

// What is still being computed keeps its last value, so that a drag does not flicker.
void SlideShow::showResult(const Report& report) {
    if (!m_isRunning)
        return;
    if (report.verdict || !report.scores.empty())
        m_scores = report.scores;
    m_latestVerdict = report.verdict.value_or(m_latestVerdict);
    QStringList hints{Tr::tr("Page Down or → goes on")};
    if (m_foot->slider())
        hints << Tr::tr("+ and − move the slider");
    else if (m_foot->steppedControl())
        hints << Tr::tr("+ and − change the setting");
    if (!m_player.page().choices.empty() && m_player.lesson() && !m_player.isRevealed())
        hints << Tr::tr("The key 1 chooses A, 2 chooses B, and so on");
    if (!report.hint.isEmpty())
        hints << report.hint;
    m_foot->setHint(hints.join(" · "));
    showHeading();
}

void SlideShow::showHeading() {
    if (!m_isRunning)
        return;
    SlideHeading::Content content{.headline = m_slide.headline, .scores = m_scores};
    // A caption would give the answer away, but a step's text is its question.
    if (m_tools.guessAction()->isChecked() && !m_player.lesson())
        content.headline = Tr::tr("What do you think?");
    else if (m_slide.showsDetails)
        content.text = m_slide.text;
    if (m_slide.showsVerdict)
        content.verdict = m_latestVerdict;
    m_heading->setContent(content);
    m_stepButton->setText(m_player.page().action);
    m_stepButton->setAccessibleName(m_player.page().action);
    m_stepButton->setVisible(m_player.lesson() && !m_player.page().action.isEmpty());
}

void SlideShow::showBusy() {
    if (!m_isRunning || m_parts.document.inGesture())
        return;
    m_busy->adjustSize();
    m_busy->move((m_parts.labView.width() - m_busy->width()) / 2, 0);
    m_busy->raise();
    m_busy->show();
}

void SlideShow::showNextPlot() {
    m_slide.showsAllPlots = false;
    ++m_slide.turn;
    showSlide();
}

void SlideShow::toggleAllPlots() {
    m_slide.showsAllPlots = !m_slide.showsAllPlots;
    showSlide();
}

void SlideShow::go(const std::function<void()>& move) {
    commitTyping(*m_parts.window);
    m_foot->showControls({});
    m_parts.labView.setFocus();
    m_tools.hidePointer();
    putDialogsAway();
    move();
    m_parts.toast.hide();
    follow();
}

void SlideShow::next() {
    if (!isAtEnd())
        go([this] { m_deck.next(); });
}

void SlideShow::back() {
    go([this] { isAtEnd() ? m_end->hide() : m_deck.back(); });
}

} // namespace fitlab
