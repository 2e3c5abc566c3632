#pragma once

#include <QFrame>

#include <optional>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace fitlab {

/// What the pane shows of one step.
struct LessonPage {
    enum class Mood { Plain, Right, Wrong };
    enum class Box { None, Number, Words };

    QString title;
    int step = 0;
    int stepCount = 0;
    QString text{};
    int doneCount = 0;
    QStringList choices{};
    int chosen = -1;
    /// Set once it is revealed.
    std::optional<int> answer{};
    /// Where an answer is typed, what it holds, and what stands under it: a problem if there is one, or else a note.
    Box box = Box::None;
    QString typed{};
    QString note{};
    QString problem{};
    /// Answers to earlier versions of the step, and from other windows.
    QString otherAnswers{};
    bool isRevealed = false;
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
    /// Gives the keyboard to the box for the answer, and types `start` there. False when no box is open.
    bool startTyping(const QString& start = {});
    bool isTyping() const;

signals:
    void chosen(int choice);
    void typed(const QString& text);
    void backRequested();
    void nextRequested();
    void actionRequested();
    void restartRequested();
    void closeRequested();

private:
    QWidget* makeBody();
    void addBoxes(QBoxLayout& column);
    void showChoices(const LessonPage& page);
    void showBox(const LessonPage& page);

    QLabel* m_title;
    QProgressBar* m_progress;
    QScrollArea* m_scroll;
    QLabel* m_text;
    std::vector<QPushButton*> m_choices;
    QLineEdit* m_number = nullptr;
    QPlainTextEdit* m_words = nullptr;
    QLabel* m_note = nullptr;
    QLabel* m_problem = nullptr;
    QLabel* m_otherAnswers = nullptr;
    QFrame* m_feedback;
    QLabel* m_feedbackTitle;
    QLabel* m_feedbackText;
    QPushButton* m_back;
    QPushButton* m_action;
    QPushButton* m_next;
};

} // namespace fitlab
