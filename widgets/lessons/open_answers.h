#pragma once

#include "core/lessons/marking.h"
#include "widgets/theme/theme.h"

#include <QTextBrowser>

namespace fitlab {

/// A class's answers in words, or its sketches, side by side under the students' ids.
class OpenAnswers : public QTextBrowser {
public:
    explicit OpenAnswers(const Theme& theme);

    void showAnswers(const ClassMarks& marks, int step);

private:
    Theme m_theme;
};

} // namespace fitlab
