#include "widgets/lessons/marks_view.h"

#include "core/support/bidi_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/lessons/open_answers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QTableWidget>

namespace fitlab {
namespace {

/// How many students gave one kind of answer.
struct AnswerShare {
    QString label;
    int count = 0;
    /// As the style sheet names it.
    const char* mood = "";
};

std::vector<AnswerShare> answerSharesOf(const ClassMarks& marks, int index) {
    using enum Mark::Outcome;
    const Step& step = marks.lesson.steps[index];
    const Question* question = step.question();
    std::vector<AnswerShare> shares;
    for (int choice = 0; question && choice < question->choices.size(); ++choice) {
        const QString& words = question->choices[choice];
        const bool isRight = choice == question->answer;
        const auto count = std::ranges::count(marks.students, words, [index](const MarkedHandIn& student) {
            return student.handIn.responses[index].given;
        });
        shares.push_back({choiceLetter(choice) + "   " + isolated(words) + (isRight ? "  ✓" : ""),
                          static_cast<int>(count), isRight ? "right" : "wrong"});
    }
    if (shares.empty() && isJudged(step))
        shares = {{question ? Tr::tr("Right") : Tr::tr("Reached"), marks.count(index, Right), "right"},
                  {question ? Tr::tr("Not right") : Tr::tr("Not reached"), marks.count(index, Wrong), "wrong"}};
    if (const int listed = marks.count(index, Listed); listed > 0 || !isJudged(step))
        shares.push_back({Tr::tr("For you to judge"), listed});
    if (const int unanswered = marks.count(index, Unanswered); unanswered > 0)
        shares.push_back({Tr::tr("No answer"), unanswered});
    return shares;
}

bool isOpenQuestion(const Step& step) {
    return step.question() && !isJudged(step);
}

QTableWidgetItem* pointsItem(double points) {
    auto* item = new QTableWidgetItem;
    item->setData(Qt::DisplayRole, points);
    item->setTextAlignment(Qt::AlignCenter);
    return item;
}

} // namespace

MarksView::MarksView(std::shared_ptr<const ClassMarks> marks, const Theme& theme)
    : m_marks(std::move(marks)), m_theme(Theme::of(theme.look)) {
    setObjectName("marks");
    if (!m_marks->students.empty()) {
        addTab(makeQuestions(), Tr::tr("Questions"));
        if (std::ranges::any_of(m_marks->lesson.steps, isOpenQuestion))
            addTab(makeOpenAnswers(), Tr::tr("Written answers"));
        addTab(makeStudents(), Tr::tr("Students"));
    }
    if (!m_marks->refused.empty()) {
        auto* refused = new QPlainTextEdit(withQuotesIsolated(m_marks->refused.join("\n\n")));
        refused->setObjectName("marks-refused");
        refused->setAccessibleName(Tr::tr("Files that were not marked"));
        refused->setReadOnly(true);
        addTab(refused, Tr::tr("Not marked (%1)").arg(m_marks->refused.size()));
    }
}

QWidget* MarksView::makeQuestions() const {
    auto* body = new QWidget;
    body->setObjectName("controls");
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(0, 10, 4, 0);
    grid->setSpacing(10);
    int place = 0;
    for (int index = 0; index < std::ssize(m_marks->lesson.steps); ++index) {
        if (const Step& step = m_marks->lesson.steps[index]; step.question() || step.goal()) {
            grid->addWidget(makeQuestion(index), place / 2, place % 2);
            ++place;
        }
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(body);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroll;
}

QWidget* MarksView::makeQuestion(int index) const {
    const Step& step = m_marks->lesson.steps[index];
    const int students = static_cast<int>(m_marks->students.size());
    auto* card = new QFrame;
    card->setObjectName("markCard");
    card->setFocusPolicy(Qt::TabFocus);
    card->setAccessibleName(Tr::tr("Step %1").arg(index + 1));
    QStringList spoken{step.text};
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(14, 10, 14, 12);
    grid->setVerticalSpacing(5);
    grid->addWidget(plainLabel("section", Tr::tr("Step %1").arg(index + 1)), 0, 0);
    if (isJudged(step)) {
        const double share = std::round(100.0 * m_marks->count(index, Mark::Outcome::Right) / students) / 100;
        //: %1 is the share of students who were right.
        QLabel* headline = plainLabel("section", Tr::tr("%1 right").arg(percentText(share)));
        headline->setAlignment(Qt::AlignRight);
        grid->addWidget(headline, 0, 1, 1, 2);
    }
    QLabel* caption = plainLabel("muted", step.text);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(caption, 1, 0, 1, 3);
    for (const auto& [words, count, mood] : answerSharesOf(*m_marks, index)) {
        const int row = grid->rowCount();
        QLabel* label = plainLabel({}, words);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* bar = new QProgressBar;
        bar->setProperty("mood", mood);
        bar->setAccessibleName(words);
        bar->setTextVisible(false);
        bar->setRange(0, students);
        bar->setValue(count);
        QLabel* number = plainLabel("markCount", QString::number(count));
        number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(label, row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(number, row, 2);
        spoken << Tr::tr("%1: %2.").arg(words, number->text());
    }
    card->setAccessibleDescription(spoken.join(' '));
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return card;
}

QWidget* MarksView::makeOpenAnswers() const {
    auto* questions = new QComboBox;
    questions->setObjectName("marks-question");
    questions->setAccessibleName(Tr::tr("Question"));
    questions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int index = 0; index < std::ssize(m_marks->lesson.steps); ++index) {
        if (const Step& step = m_marks->lesson.steps[index]; isOpenQuestion(step))
            questions->addItem(Tr::tr("Step %1: %2").arg(QString::number(index + 1), step.text.simplified().left(130)),
                               index);
    }
    auto* answers = new OpenAnswers(m_theme);
    const auto follow = [=, marks = m_marks] { answers->showAnswers(*marks, questions->currentData().toInt()); };
    connect(questions, &QComboBox::currentIndexChanged, answers, follow);
    follow();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(questions);
    column->addWidget(answers, 1);
    return page;
}

QWidget* MarksView::makeStudents() const {
    const std::vector<Step>& steps = m_marks->lesson.steps;
    QStringList titles{Tr::tr("Student"), Tr::tr("Total")};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (isJudged(steps[index]))
            titles << Tr::tr("Step %1").arg(index + 1);
    }
    titles << Tr::tr("Notes");
    auto* table = new QTableWidget(static_cast<int>(m_marks->students.size()), static_cast<int>(titles.size()));
    table->setObjectName("marks-students");
    table->setAccessibleName(Tr::tr("Students"));
    table->setHorizontalHeaderLabels(titles);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultSectionSize(68);
    table->setColumnWidth(0, 170);
    for (int row = 0; row < table->rowCount(); ++row) {
        const MarkedHandIn& student = m_marks->students[row];
        int column = 0;
        table->setItem(row, column++, new QTableWidgetItem(student.handIn.student));
        table->setItem(row, column++, pointsItem(student.total));
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const bool isRight = student.marks[index].outcome == Mark::Outcome::Right;
            if (isJudged(steps[index]))
                table->setItem(row, column++, pointsItem(isRight ? steps[index].points() : 0));
        }
        auto* notes = new QTableWidgetItem(student.notes().join(' '));
        notes->setToolTip(student.notes().empty() ? QString() : tooltipOf(student.notes().join('\n')));
        table->setItem(row, column, notes);
    }
    table->sortByColumn(0, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    return table;
}

} // namespace fitlab
