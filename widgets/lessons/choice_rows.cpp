#include "widgets/lessons/choice_rows.h"

#include "core/lessons/lesson.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/text_edits.h"

#include <QGridLayout>
#include <QLineEdit>

namespace fitlab {

ChoiceRows::ChoiceRows() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int choice = 0; choice < maxChoices; ++choice) {
        QPushButton* letter = namedButton(QString("step-right-%1").arg(choice + 1), choiceLetter(choice));
        letter->setProperty("letter", true);
        letter->setCheckable(true);
        letter->setToolTip(Tr::tr("Mark choice %1 as the right one").arg(choiceLetter(choice)));
        letter->setAccessibleName(letter->toolTip());
        auto* line = new QLineEdit;
        line->setObjectName(QString("step-choice-%1").arg(choice + 1));
        line->setAccessibleName(Tr::tr("Choice %1").arg(choiceLetter(choice)));
        line->setPlaceholderText(choice < 2 ? Tr::tr("A choice") : Tr::tr("Another choice, if you like"));
        grid->addWidget(m_letters.emplace_back(letter), choice, 0);
        grid->addWidget(m_lines.emplace_back(line), choice, 1);
        connect(letter, &QPushButton::clicked, this, [this, letter, choice] {
            letter->setChecked(true);
            emit markedRight(choice);
        });
        connect(line, &QLineEdit::textEdited, this, [this, line, choice] { emit typed(choice, line); });
        connect(line, &QLineEdit::returnPressed, this, [this, choice] {
            if (choice + 1 < maxChoices && m_lines[choice + 1]->isVisible())
                m_lines[choice + 1]->setFocus();
        });
    }
}

void ChoiceRows::showChoices(const QStringList& choices, int answer) {
    int lastShown = std::max(1, answer);
    for (int choice = 0; choice < choices.size(); ++choice)
        lastShown = choices[choice].isEmpty() ? lastShown : std::max(lastShown, choice + 1);
    for (int choice = 0; choice < maxChoices; ++choice) {
        const bool isShown = choice <= lastShown || m_lines[choice]->hasFocus();
        showText(*m_lines[choice], choices.value(choice));
        m_lines[choice]->setVisible(isShown);
        m_letters[choice]->setVisible(isShown);
        m_letters[choice]->setChecked(choice == answer);
    }
}

} // namespace fitlab
