#include "widgets/lessons/answer_area.h"

#include "core/lessons/lesson.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace fitlab {
namespace {

/// A button whose text wraps, after a mark: its letter, or whether it was right.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton() {
        setAccessibleRole(*this, QAccessible::RadioButton);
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

AnswerArea::AnswerArea()
    : m_layout(new QVBoxLayout(this)), m_feedback(new QFrame), m_feedbackTitle(plainLabel("feedbackTitle")),
      m_feedbackText(plainLabel("feedbackText")) {
    setObjectName("answers");
    for (int choice = 0; choice < maxChoices; ++choice) {
        QPushButton* button = m_choices.emplace_back(new ChoiceButton);
        button->setObjectName(QString("choice-%1").arg(choice + 1));
        button->setProperty("choice", true);
        connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });
        m_layout->addWidget(button);
    }
    addBoxes();
    m_feedback->setObjectName("feedback");
    m_feedbackText->setFocusPolicy(Qt::TabFocus);
    auto* feedback = new QVBoxLayout(m_feedback);
    feedback->addWidget(m_feedbackTitle);
    feedback->addWidget(m_feedbackText);
    m_layout->addWidget(m_feedback);
    setInRow(false);
    hide();
}

void AnswerArea::setInRow(bool inRow) {
    m_layout->setDirection(inRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setContentsMargins(0, inRow ? 4 : 0, 0, 0);
    m_layout->setSpacing(inRow ? 12 : 6);
    for (int place = 0; place < m_layout->count(); ++place)
        m_layout->setStretch(place, inRow ? 1 : 0);
    m_layout->setStretchFactor(m_words, 3);
    m_layout->setStretchFactor(m_note, inRow ? 3 : 0);
    m_layout->setStretchFactor(m_problem, inRow ? 3 : 0);
    m_layout->setStretchFactor(m_feedback, inRow ? 4 : 0);
    auto* feedback = static_cast<QBoxLayout*>(m_feedback->layout());
    feedback->setDirection(m_layout->direction());
    feedback->setSpacing(inRow ? 16 : 6);
    feedback->setStretchFactor(m_feedbackText, inRow ? 1 : 0);
    m_feedbackTitle->setWordWrap(!inRow);
}

void AnswerArea::addBoxes() {
    m_layout->addWidget(m_number = new QLineEdit);
    m_number->setObjectName("answer-number");
    m_number->setPlaceholderText(Tr::tr("Type a number"));
    m_number->setAccessibleName(Tr::tr("Your answer, a number"));
    m_number->setMaxLength(40);
    connect(m_number, &QLineEdit::textEdited, this, &AnswerArea::typed);
    connect(m_number, &QLineEdit::returnPressed, this, [this] {
        if (!m_number->isReadOnly() && !m_number->text().isEmpty())
            emit numberEntered();
    });
    m_layout->addWidget(m_words = new QPlainTextEdit);
    m_words->setObjectName("answer-words");
    m_words->setPlaceholderText(Tr::tr("Write your answer here"));
    m_words->setAccessibleName(Tr::tr("Your answer"));
    m_words->setTabChangesFocus(true);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_words->setMinimumHeight(70);
    connect(m_words, &QPlainTextEdit::textChanged, this, [this] { emit typed(m_words->toPlainText()); });
    m_layout->addWidget(m_note = plainLabel("muted"));
    m_layout->addWidget(m_problem = plainLabel("mistake"));
}

bool AnswerArea::startTyping(const QString& start) {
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

bool AnswerArea::isTyping() const {
    return window()->focusWidget() == m_number || window()->focusWidget() == m_words;
}

void AnswerArea::showBox(const LessonPage& page) {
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
    m_number->setAccessibleDescription(page.note);
    // A class needs the rule for an open question's number, but no help with the keyboard.
    const bool isForReader =
        m_layout->direction() == QBoxLayout::TopToBottom || (page.box == LessonPage::Box::Number && !page.isRevealed);
    m_note->setVisible(isWanted && isForReader && !page.note.isEmpty() && page.problem.isEmpty());
    m_problem->setText(page.problem);
    m_problem->setVisible(!page.problem.isEmpty());
}

void AnswerArea::showChoices(const LessonPage& page) {
    using enum LessonPage::Mood;
    for (int choice = 0; choice < maxChoices; ++choice) {
        QPushButton& button = *m_choices[choice];
        const bool right = page.answer == choice;
        button.setAccessibleName(page.choices.value(choice));
        button.setText(!page.answer ? choiceLetter(choice) : right ? "✓" : "✗");
        button.setAccessibleDescription(!page.answer ? Tr::tr("Answer %1.").arg(choiceLetter(choice))
                                        : right      ? Tr::tr("This is the right answer.")
                                                     : Tr::tr("This answer is wrong."));
        button.setChecked(choice == page.chosen);
        button.setVisible(choice < page.choices.size() && (!page.answer || right || choice == page.chosen));
        button.updateGeometry();
        setMood(button, !page.answer ? Plain : right ? Right : Wrong);
    }
}

void AnswerArea::showPage(const LessonPage& page) {
    showChoices(page);
    showBox(page);
    m_feedbackTitle->setText(page.feedbackTitle);
    m_feedbackTitle->setHidden(page.feedbackTitle.isEmpty());
    m_feedbackText->setText(page.feedback);
    m_feedbackText->setHidden(page.feedback.isEmpty());
    m_feedback->setHidden(page.feedbackTitle.isEmpty() && page.feedback.isEmpty());
    setMood(*m_feedback, page.mood);
    setHidden(std::ranges::all_of(findChildren<QWidget*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden));
}

} // namespace fitlab
