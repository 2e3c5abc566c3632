#pragma once

#include "core/figure/report.h"
#include "core/lessons/lesson.h"

namespace fitlab {

/// A lesson as it is printed. The outcomes of its questions come after all the steps.
struct Handout {
    struct Part {
        QString heading;
        QString text;
        std::optional<Report> picture;
    };

    QString title;
    QString summary;
    std::vector<Part> steps;
    std::vector<Part> answers;
};

Handout handoutOf(const Lesson& lesson, Monitor& monitor);

} // namespace fitlab
