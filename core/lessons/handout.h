#pragma once

#include "core/figure/report.h"
#include "core/lessons/lesson.h"

namespace fitlab {

/// A lesson as it is printed. The outcomes of its questions, if it has them, come after all the steps.
struct Handout {
    struct Part {
        QString heading;
        QString text;
        std::optional<Report> picture{};
        /// In small type, under the picture.
        QString remark{};
        /// Ruled lines to write on.
        int blankLines = 0;
    };

    QString title;
    QString summary;
    std::vector<Part> steps{};
    std::vector<Part> answers{};
};

enum class Answers { AtTheEnd, LeftOut };

/// Without its answers, a handout also lacks all that would give them away, and has room to write.
Handout handoutOf(const Lesson& lesson, Monitor& monitor, Answers answers = Answers::AtTheEnd);

} // namespace fitlab
