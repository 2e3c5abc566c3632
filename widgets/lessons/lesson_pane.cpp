#include "widgets/lessons/lesson_pane.h"

#include "core/lessons/lesson.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace fitlab {
namespace {

/// A button whose text wraps, after a mark: its number, or whether it was right.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton() {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
    }

    int heightForWidth(int width) const override {
        return fontMetrics().boundingRect(0, 0, width - indent() - 10, 0, Qt::TextWordWrap, accessibleName()).height() +
               16;
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        painter.drawControl(QStyle::CE_PushButtonBevel, option);
        painter.setPen(palette().color(QPalette::Active, QPalette::Text));
        painter.drawText(rect().adjusted(indent(), 0, -10, 0), Qt::TextWordWrap | Qt::AlignVCenter, accessibleName());
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.drawText(QRect(2, 0, indent() - 2, height()), Qt::AlignCenter, text());
    }

private:
    int indent() const { return 2 * fontMetrics().height(); }
};

void setMood(QWidget& widget, LessonPage::Mood mood) {
    widget.setProperty("mood", mood == LessonPage::Mood::Plain   ? ""
                               : mood == LessonPage::Mood::Right ? "right"
                                                                 : "wrong");
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace

LessonPane::LessonPane(QWidget* parent)
    : QFrame(parent), m_title(plainLabel("muted")), m_progress(new QProgressBar), m_scroll(new QScrollArea),
      m_text(plainLabel("lessonText")), m_feedback(new QFrame), m_feedbackTitle(plainLabel("feedbackTitle")),
      m_feedbackText(plainLabel("feedbackText")), m_back(namedButton("lesson-back", Tr::tr("Back"))),
      m_action(namedButton("lesson-action", {})), m_next(namedButton("lesson-next", {})) {
    setObjectName("card");
    m_next->setProperty("leads", true);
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

    connect(m_back, &QPushButton::clicked, this, &LessonPane::backRequested);
    connect(m_next, &QPushButton::clicked, this, &LessonPane::nextRequested);
    connect(m_action, &QPushButton::clicked, this, &LessonPane::actionRequested);
    connect(restart, &QToolButton::clicked, this, &LessonPane::restartRequested);
    connect(close, &QToolButton::clicked, this, &LessonPane::closeRequested);
    // What has just appeared is at the foot, and a clicker cannot scroll.
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, m_feedback,
            [this, bar] { bar->setValue(m_feedback->isHidden() && !isTyping() ? 0 : bar->maximum()); });
}

QWidget* LessonPane::makeBody() {
    auto* body = new QWidget;
    body->setObjectName("controls");
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 6, 2, 0);
    column->addWidget(m_text);
    column->addSpacing(4);
    for (int choice = 0; choice < maxChoices; ++choice) {
        QPushButton* button = m_choices.emplace_back(new ChoiceButton);
        button->setObjectName(QString("choice-%1").arg(choice + 1));
        button->setProperty("choice", true);
        connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });
        column->addWidget(button);
    }
    addBoxes(*column);
    m_feedback->setObjectName("feedback");
    auto* feedback = new QVBoxLayout(m_feedback);
    feedback->addWidget(m_feedbackTitle);
    feedback->addWidget(m_feedbackText);
    column->addWidget(m_feedback);
    column->addWidget(m_otherAnswers = plainLabel("otherAnswers"));
    m_otherAnswers->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addStretch(1);
    return body;
}

void LessonPane::addBoxes(QBoxLayout& column) {
    column.addWidget(m_number = new QLineEdit);
    m_number->setObjectName("answer-number");
    m_number->setPlaceholderText(Tr::tr("Type a number"));
    m_number->setAccessibleName(Tr::tr("Your answer, a number"));
    m_number->setMaxLength(40);
    connect(m_number, &QLineEdit::textEdited, this, &LessonPane::typed);
    connect(m_number, &QLineEdit::returnPressed, this, [this] {
        if (!m_number->isReadOnly() && !m_number->text().isEmpty())
            emit nextRequested();
    });
    column.addWidget(m_words = new QPlainTextEdit, 3);
    m_words->setObjectName("answer-words");
    m_words->setPlaceholderText(Tr::tr("Write your answer here"));
    m_words->setAccessibleName(Tr::tr("Your answer"));
    m_words->setTabChangesFocus(true);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_words->setMinimumHeight(70);
    connect(m_words, &QPlainTextEdit::textChanged, this, [this] { emit typed(m_words->toPlainText()); });
    column.addWidget(m_note = plainLabel("muted"));
    column.addWidget(m_problem = plainLabel("mistake"));
}

bool LessonPane::startTyping(const QString& start) {
    if (m_number->isVisibleTo(window()) && !m_number->isReadOnly()) {
        m_number->setFocus();
        m_number->insert(start);
    } else if (m_words->isVisibleTo(window()) && !m_words->isReadOnly()) {
        m_words->setFocus();
        m_words->moveCursor(QTextCursor::End);
        m_words->insertPlainText(start);
    } else {
        return false;
    }
    return true;
}

bool LessonPane::isTyping() const {
    return window()->focusWidget() == m_number || window()->focusWidget() == m_words;
}

void LessonPane::showBox(const LessonPage& page) {
    const bool isWanted = !page.isRevealed || !page.typed.isEmpty();
    m_number->setVisible(isWanted && page.box == LessonPage::Box::Number);
    m_words->setVisible(isWanted && page.box == LessonPage::Box::Words);
    m_number->setReadOnly(page.isRevealed);
    m_words->setReadOnly(page.isRevealed);
    // Setting the same text again would move the cursor.
    const QSignalBlocker quiet(m_words);
    if (page.box == LessonPage::Box::Number && m_number->text() != page.typed)
        m_number->setText(page.typed);
    if (page.box == LessonPage::Box::Words && m_words->toPlainText() != page.typed)
        m_words->setPlainText(page.typed);
    setMood(*m_number, page.mood);
    m_note->setText(page.note);
    m_note->setVisible(isWanted && !page.note.isEmpty() && page.problem.isEmpty());
    m_problem->setText(page.problem);
    m_problem->setVisible(!page.problem.isEmpty());
}

void LessonPane::showChoices(const LessonPage& page) {
    using enum LessonPage::Mood;
    for (int choice = 0; choice < maxChoices; ++choice) {
        QPushButton& button = *m_choices[choice];
        const bool right = page.answer == choice;
        button.setAccessibleName(page.choices.value(choice));
        button.setText(!page.answer ? QString::number(choice + 1) : right ? "✓" : "✗");
        button.setChecked(choice == page.chosen);
        button.setVisible(choice < page.choices.size() && (!page.answer || right || choice == page.chosen));
        button.updateGeometry();
        setMood(button, !page.answer ? Plain : right ? Right : Wrong);
    }
}

void LessonPane::showPage(const LessonPage& page) {
    m_title->setText(
        Tr::tr("%1 · step %2 of %3")
            .arg(isolated(page.title.left(80)), QString::number(page.step + 1), QString::number(page.stepCount)));
    m_progress->setRange(0, page.stepCount);
    m_progress->setValue(page.doneCount);
    m_text->setText(page.text);
    showChoices(page);
    showBox(page);
    m_feedbackTitle->setText(page.feedbackTitle);
    m_feedbackTitle->setHidden(page.feedbackTitle.isEmpty());
    m_feedbackText->setText(page.feedback);
    m_feedbackText->setHidden(page.feedback.isEmpty());
    m_feedback->setHidden(page.feedbackTitle.isEmpty() && page.feedback.isEmpty());
    setMood(*m_feedback, page.mood);
    m_otherAnswers->setText(page.otherAnswers);
    m_otherAnswers->setHidden(page.otherAnswers.isEmpty());
    m_back->setEnabled(page.step > 0);
    m_action->setText(page.action);
    m_action->setHidden(page.action.isEmpty());
    m_next->setText(page.next);
}

} // namespace fitlab
