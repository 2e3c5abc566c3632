#pragma once

#include <QWidget>

class QAbstractButton;
class QLineEdit;

namespace fitlab {

/// A question's choices, each on a line after its letter. The letter of the right one is pressed. There is always one
/// empty line to write the next on.
class ChoiceRows : public QWidget {
    Q_OBJECT

public:
    ChoiceRows();

    void showChoices(const QStringList& choices, int answer);

signals:
    void typed(int choice, QLineEdit* line);
    void markedRight(int choice);

private:
    std::vector<QAbstractButton*> m_letters;
    std::vector<QLineEdit*> m_lines;
};

} // namespace fitlab
