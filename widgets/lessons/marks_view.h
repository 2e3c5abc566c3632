#pragma once

#include "core/lessons/marking.h"
#include "widgets/theme/theme.h"

#include <QTabWidget>

namespace fitlab {

/// A class's marks: how it did on each question, its written answers and sketches side by side, each student's points,
/// and the files that were not marked.
class MarksView : public QTabWidget {
public:
    MarksView(std::shared_ptr<const ClassMarks> marks, const Theme& theme);

private:
    QWidget* makeQuestions() const;
    QWidget* makeQuestion(int index) const;
    QWidget* makeOpenAnswers() const;
    QWidget* makeStudents() const;

    std::shared_ptr<const ClassMarks> m_marks;
    Theme m_theme;
};

} // namespace fitlab
