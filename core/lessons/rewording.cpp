#include "core/lessons/rewording.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace fitlab {

namespace {

/// Words, numbers and mathematical signs, in lower case.
QStringList tokensOf(const QString& text) {
    static const QRegularExpression token(R"([\p{L}\p{M}]+|-?\p{N}+(?:[.,]\p{N}+)*|[\p{S}*/%]|(?<= )-(?= ))");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text.toCaseFolded())) {
        if (tokens.empty() || tokens.back() != match.captured())
            tokens << match.captured();
    }
    return tokens;
}

/// A single letter is a symbol, such as x or y, and has no slips.
bool differByOneSlip(QStringView a, QStringView b) {
    if (a == b)
        return true;
    if (!a.front().isLetter() || !b.front().isLetter() || std::max(a.size(), b.size()) < 2)
        return false;
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a = a.sliced(1);
        b = b.sliced(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.chop(1);
        b.chop(1);
    }
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

} // namespace

bool differByTypos(const QString& a, const QString& b) {
    if (a == b)
        return true;
    const QStringList first = tokensOf(a);
    const QStringList second = tokensOf(b);
    return first.join(QString()) == second.join(QString()) || std::ranges::equal(first, second, differByOneSlip);
}

double sharedWords(const QString& a, const QString& b) {
    const QStringList first = tokensOf(a);
    QStringList second = tokensOf(b);
    const qsizetype total = first.size() + second.size();
    qsizetype shared = 0;
    for (const QString& token : first)
        shared += second.removeOne(token) ? 2 : 0;
    return total == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(total);
}

} // namespace fitlab
