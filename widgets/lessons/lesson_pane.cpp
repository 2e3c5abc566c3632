#include "widgets/lessons/lesson_pane.h"

#include "core/support/bidi_text.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace fitlab {

LessonPane::LessonPane(QWidget* parent)
    : QFrame(parent), m_title(plainLabel("muted")), m_progress(new QProgressBar), m_scroll(new QScrollArea),
      m_text(plainLabel("lessonText")), m_answers(new AnswerArea), m_answersPlace(new QVBoxLayout),
      m_back(namedButton("lesson-back", Tr::tr("Back"))), m_action(namedButton("lesson-action", {})),
      m_next(namedButton("lesson-next", {})) {
    setObjectName("card");
    m_next->setProperty("leads", true);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Steps done"));
    m_progress->setObjectName("lesson-progress");
    m_scroll->setWidget(makeBody());
    m_scroll->setWidgetResizable(true);
    // Its wish for height would become the pane's minimum, and squeeze the controls beneath.
    m_scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_scroll->setMinimumHeight(150);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* restart = glyphButton("lesson-restart", "↺", Tr::tr("Start this step again"));
    QToolButton* close = glyphButton("lesson-close", "×", Tr::tr("Leave the lesson"));

    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(m_title, 1);
    header->addWidget(restart);
    header->addWidget(close);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_back);
    footer->addWidget(m_action);
    footer->addStretch();
    footer->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 12, 12);
    column->addLayout(header);
    column->addWidget(m_progress);
    column->addWidget(m_scroll, 1);
    column->addLayout(footer);

    connect(m_answers, &AnswerArea::numberEntered, this, &LessonPane::nextRequested);
    connect(m_back, &QPushButton::clicked, this, &LessonPane::backRequested);
    connect(m_next, &QPushButton::clicked, this, &LessonPane::nextRequested);
    connect(m_action, &QPushButton::clicked, this, &LessonPane::actionRequested);
    connect(restart, &QToolButton::clicked, this, &LessonPane::restartRequested);
    connect(close, &QToolButton::clicked, this, &LessonPane::closeRequested);
    // What has just appeared is at the foot, and a clicker cannot scroll.
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, m_text,
            [this, bar] { bar->setValue(!m_answers->showsFeedback() && !m_answers->isTyping() ? 0 : bar->maximum()); });
}

QWidget* LessonPane::makeBody() {
    auto* body = new QWidget;
    body->setObjectName("controls");
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 6, 2, 0);
    column->addWidget(m_text);
    column->addSpacing(4);
    column->addLayout(m_answersPlace);
    m_answersPlace->addWidget(m_answers);
    column->addWidget(m_remark = plainLabel("homeworkRemark"));
    column->addWidget(m_otherAnswers = plainLabel("otherAnswers"));
    m_otherAnswers->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_otherAnswers->setFocusPolicy(Qt::StrongFocus);
    column->addStretch(1);
    return body;
}

bool LessonPane::isNextButton(const QWidget* widget) const {
    return widget == m_next;
}

void LessonPane::placeAnswersIn(QBoxLayout* strip) {
    const bool wasHidden = m_answers->isHidden();
    (strip ? strip : m_answersPlace)->addWidget(m_answers);
    m_answers->setInRow(strip != nullptr);
    m_answers->setHidden(wasHidden);
}

void LessonPane::showPage(const LessonPage& page) {
    const QString owner = page.student.isEmpty() ? QString() : " · " + isolated(page.student);
    m_title->setText(Tr::tr("%1 · step %2 of %3")
                         .arg(isolated(page.title.left(80)) + owner, QString::number(page.step + 1),
                              QString::number(page.stepCount)));
    m_progress->setRange(0, page.stepCount);
    m_progress->setValue(page.doneCount);
    m_text->setText(page.text);
    m_answers->showPage(page);
    static_cast<QBoxLayout*>(m_scroll->widget()->layout())
        ->setStretchFactor(m_answersPlace, page.box == LessonPage::Box::Words ? 3 : 0);
    m_remark->setText(page.remark);
    m_remark->setHidden(page.remark.isEmpty());
    m_otherAnswers->setText(page.otherAnswers);
    m_otherAnswers->setHidden(page.otherAnswers.isEmpty());
    m_back->setEnabled(page.step > 0);
    m_action->setText(page.action);
    m_action->setHidden(page.action.isEmpty());
    // The narrowest pane leaves this much beside Back.
    m_next->setText(wrappedLines(page.next, font(), 130).join('\n'));
}

} // namespace fitlab
