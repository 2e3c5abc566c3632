#pragma once

#include "widgets/lessons/answer_area.h"

class QProgressBar;
class QScrollArea;

namespace fitlab {

/// A step beside the plots: its text, its answers, and the buttons that go through the lesson.
class LessonPane : public QFrame {
    Q_OBJECT

public:
    explicit LessonPane(QWidget* parent);

    void showPage(const LessonPage& page);
    AnswerArea& answers() const { return *m_answers; }
    bool isNextButton(const QWidget* widget) const;
    /// Moves the answers to a slide's strip, or with null back to the pane.
    void placeAnswersIn(QBoxLayout* strip);

signals:
    void backRequested();
    void nextRequested();
    void actionRequested();
    void restartRequested();
    void closeRequested();

private:
    QWidget* makeBody();

    QLabel* m_title;
    QProgressBar* m_progress;
    QScrollArea* m_scroll;
    QLabel* m_text;
    AnswerArea* m_answers;
    QBoxLayout* m_answersPlace;
    QLabel* m_remark = nullptr;
    QLabel* m_otherAnswers = nullptr;
    QPushButton* m_back;
    QPushButton* m_action;
    QPushButton* m_next;
};

} // namespace fitlab
