#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace fitlab {

/// What the pane shows of one step.
struct LessonPage {
    enum class Mood { Plain, Right, Wrong };

    QString title;
    int step = 0;
    int stepCount = 0;
    QString text{};
    int doneCount = 0;
    QStringList choices{};
    int chosen = -1;
    /// Set once it is revealed.
    std::optional<int> answer{};
    Mood mood = Mood::Plain;
    QString feedbackTitle{};
    QString feedback{};
    /// The labels of the step's own button, which is hidden without one, and of the button that goes on.
    QString action{};
    QString next{};
};

class LessonPane : public QFrame {
    Q_OBJECT

public:
    explicit LessonPane(QWidget* parent);

    void showPage(const LessonPage& page);

signals:
    void chosen(int choice);
    void backRequested();
    void nextRequested();
    void actionRequested();
    void restartRequested();
    void closeRequested();

private:
    QWidget* makeBody();
    void showChoices(const LessonPage& page);

    QLabel* m_title;
    QProgressBar* m_progress;
    QScrollArea* m_scroll;
    QLabel* m_text;
    std::vector<QPushButton*> m_choices;
    QFrame* m_feedback;
    QLabel* m_feedbackTitle;
    QLabel* m_feedbackText;
    QPushButton* m_back;
    QPushButton* m_action;
    QPushButton* m_next;
};

} // namespace fitlab
