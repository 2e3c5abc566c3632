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
        /// A student's own words.
        QString reply{};
        /// In small type, above the picture.
        QString remark{};
        /// What to write on the ruled lines under the picture.
        QString prompt{};
        int blankLines = 0;
    };

    QString title;
    QString summary;
    std::vector<Part> steps{};
    std::vector<Part> answers{};
};

/// The step's main plots, with what it hides or has revealed.
Report printedPicture(const Step& step, const Scene& scene, bool revealed, Monitor& monitor);

enum class Answers { AtTheEnd, LeftOut };

/// Without its answers, a handout also lacks all that would give them away, and has room to write.
Handout handoutOf(const Lesson& lesson, Monitor& monitor, Answers answers = Answers::AtTheEnd);

} // namespace fitlab
