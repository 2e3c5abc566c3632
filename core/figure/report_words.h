#pragma once

#include "core/figure/report.h"

namespace fitlab {

/// With a full stop if it has no closing mark, so that a screen reader pauses after it.
QString asSentence(const QString& text);

QString scoresInWords(const std::vector<Score>& scores);

} // namespace fitlab
