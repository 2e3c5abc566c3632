#pragma once

#include "widgets/lessons/lesson_page.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace fitlab {

/// A step's choices or its box for an answer, and the feedback. It hides itself while it has none of them.
class AnswerArea : public QWidget {
    Q_OBJECT

public:
    AnswerArea();

    void showPage(const LessonPage& page);
    /// In one row for a slide, or else in a column.
    void setInRow(bool inRow);
    /// Gives the keyboard to the box for the answer, and types `start` there. False when no box is open.
    bool startTyping(const QString& start = {});
    bool isTyping() const;
    bool showsFeedback() const { return !m_feedback->isHidden(); }

signals:
    void chosen(int choice);
    void typed(const QString& text);
    void numberEntered();

private:
    void addBoxes();
    void showChoices(const LessonPage& page);
    void showBox(const LessonPage& page);

    QBoxLayout* m_layout;
    std::vector<QPushButton*> m_choices;
    QLineEdit* m_number = nullptr;
    QPlainTextEdit* m_words = nullptr;
    QLabel* m_note = nullptr;
    QLabel* m_problem = nullptr;
    QFrame* m_feedback;
    QLabel* m_feedbackTitle;
    QLabel* m_feedbackText;
};

} // namespace fitlab
