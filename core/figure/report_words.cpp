#include "core/figure/report_words.h"

#include "core/support/tr.h"

#include <algorithm>

namespace fitlab {

QString asSentence(const QString& text) {
    const QString trimmed = text.trimmed();
    return trimmed.isEmpty() || QString(".?!…:").contains(trimmed.back()) ? trimmed : trimmed + '.';
}

QString scoresInWords(const std::vector<Score>& scores) {
    QStringList sentences;
    for (const Score& score : scores) {
        // A screen reader passes over a question mark or a dash.
        const bool isSilent = std::ranges::all_of(score.text, [](QChar sign) { return sign.isPunct(); });
        sentences << Tr::tr("%1: %2.").arg(score.label, isSilent ? Tr::tr("not shown") : score.text);
    }
    return sentences.join(' ');
}

} // namespace fitlab
