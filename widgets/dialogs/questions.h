#pragma once

// Asking the user without waiting for the answer.

#include <QString>

#include <functional>
#include <vector>

class QBoxLayout;
class QMessageBox;
class QWidget;

namespace fitlab {

struct Answer {
    QString label;
    std::function<void()> run = [] {};
};

/// A button for each answer, named answer-1 and so on. A click calls `dismiss`, and then runs the answer.
QWidget* answerButtons(const std::vector<Answer>& answers, const std::function<void()>& dismiss);
/// For buttons that appear without taking the focus.
void announceAnswers(QWidget& source, const std::vector<Answer>& answers);

/// A dialog with these answers and Cancel. Enter gives the first, which should be the safe one.
QMessageBox* askInDialog(QWidget* parent, const QString& question, const std::vector<Answer>& answers);

/// A dialog that asks nothing.
void showMessage(QWidget* parent, const QString& title, const QString& text);

/// A strip in `column` that stays until it is answered or deleted, whatever else happens in the window.
QWidget* showNotice(QBoxLayout& column, const QString& text, const std::vector<Answer>& answers);

} // namespace fitlab
