#include "widgets/report/verdict_layout.h"

#include "widgets/plot/shaped_text.h"

#include <QRegularExpression>

namespace fitlab {
namespace {

QStringList verdictSentences(const QString& explanation) {
    static const QRegularExpression between(R"((?<=[.?!])\s+)");
    return explanation.split(between, Qt::SkipEmptyParts);
}

/// The first two, or as many as lead up to a test score.
std::size_t mainScoreCount(const std::vector<Score>& scores) {
    const auto lastOfTest = std::ranges::find(scores.rbegin(), scores.rend(), Role::Test, &Score::role);
    return std::min(scores.size(), std::max<std::size_t>(2, scores.rend() - lastOfTest));
}

} // namespace

VerdictLayout::VerdictLayout(Verdict verdict, std::vector<Score> scores, const Theme& theme, const Options& options)
    : m_verdict(std::move(verdict)), m_scores(std::move(scores)), m_theme(theme), m_options(options) {
    double left = options.width - options.endRoom;
    const std::size_t placed = placeScores(left);
    QStringList sentences = verdictSentences(m_verdict.explanation);
    if (placeWords(sentences.value(0), left) && !sentences.empty())
        sentences.removeFirst();
    m_height = qCeil(options.showsDetails ? placeDetails(sentences, placed) : lineHeight());
}

/// Every score has room for a typical value, so that they do not shuffle while they change.
double VerdictLayout::columnWidthOf(const Score& score) const {
    const QFont font = m_theme.font(20, QFont::DemiBold);
    return std::max(
               {textWidth("0.00000", font), textWidth(score.text, font), textWidth(score.label, m_theme.font(12))}) +
           16 * m_theme.scale;
}

/// Sets as many as leave room for the headline, and returns how many. `left` becomes where they begin.
std::size_t VerdictLayout::placeScores(double& left) {
    const double scale = m_theme.scale;
    const double least = margin() + textWidth(m_verdict.headline, m_theme.font(15, QFont::DemiBold)) + 8 * scale;
    const std::size_t wanted = m_options.showsAllScores ? m_scores.size() : mainScoreCount(m_scores);
    std::size_t count = 0;
    for (; count < wanted && left - columnWidthOf(m_scores[count]) >= least; ++count)
        left -= columnWidthOf(m_scores[count]);
    double right = left;
    for (std::size_t index = 0; index < count; ++index) {
        const Score& score = m_scores[index];
        right += columnWidthOf(score);
        const auto add = [&](const QString& words, const QFont& font, const QColor& colour, double baseline) {
            m_texts.push_back({words, font, colour, {right - textWidth(words, font), baseline * scale}});
        };
        add(score.label, m_theme.font(12), m_theme.mutedText, 18);
        add(score.text, m_theme.font(20, QFont::DemiBold), m_theme.textColour(score.role), 39);
    }
    return count;
}

void VerdictLayout::addLines(const QStringList& lines, const QFont& font, const QColor& colour, QPointF start) {
    for (const QString& line : lines) {
        m_texts.push_back({line, font, colour, start});
        start.ry() += QFontMetricsF(font).lineSpacing();
    }
}

/// The sentence goes beside the headline, or else under it. Returns whether there was room for it.
bool VerdictLayout::placeWords(const QString& sentence, double right) {
    const double scale = m_theme.scale;
    const QColor colour = m_theme.textColour(m_verdict.role);
    const QFont large = m_theme.font(21, QFont::DemiBold);
    const double after = margin() + textWidth(m_verdict.headline, large) + 16 * scale;
    if (right - after > 150 * scale) {
        const bool oneLine = textWidth(sentence, m_theme.font(14)) <= right - after;
        const QFont font = m_theme.font(oneLine ? 14 : 13);
        if (const QStringList lines = wrappedLines(sentence, font, right - after); lines.size() <= 2) {
            addLines({m_verdict.headline}, large, colour, {margin(), 32 * scale});
            addLines(lines, font, m_theme.mutedText, {after, (lines.size() == 2 ? 22 : 31) * scale});
            return true;
        }
    }
    const bool fitsBelow = !sentence.isEmpty() && textWidth(sentence, m_theme.font(13)) <= right - margin();
    QFont font = large;
    for (int size = fitsBelow ? 17 : 21; size >= 11; --size) {
        font = m_theme.font(size, QFont::DemiBold);
        if (textWidth(m_verdict.headline, font) <= right - margin())
            break;
    }
    addLines({m_verdict.headline}, font, colour, {margin(), (fitsBelow ? 22 : 32) * scale});
    if (fitsBelow)
        addLines({sentence}, m_theme.font(13), m_theme.mutedText, {margin(), 40 * scale});
    return fitsBelow;
}

/// Sets the scores and the sentences that the line has left out, and returns the height that all of it takes.
double VerdictLayout::placeDetails(QStringList sentences, std::size_t firstScore) {
    const double scale = m_theme.scale;
    const QFont font = m_theme.font(14);
    const double line = QFontMetricsF(font).lineSpacing();
    const double room = m_options.width - 2 * margin();
    const double limit = m_options.mostHeight;
    QPointF next(margin(), lineHeight() + 15 * scale);
    for (std::size_t index = firstScore; index < m_scores.size(); ++index) {
        const Score& score = m_scores[index];
        const QFont bold = m_theme.font(14, QFont::DemiBold);
        const double labelWidth = textWidth(score.label, font) + 6 * scale;
        const double whole = labelWidth + textWidth(score.text, bold);
        if (next.x() + whole > margin() + room)
            next = {margin(), next.y() + line};
        if (next.y() < limit) {
            m_texts.push_back({score.label, font, m_theme.mutedText, next});
            m_texts.push_back({score.text, bold, m_theme.textColour(score.role), next + QPointF(labelWidth, 0)});
        }
        next.rx() += whole + 20 * scale;
    }
    const double first = next.y() + (firstScore < m_scores.size() ? line + 3 * scale : 0);
    const auto lines = [&] { return wrappedLines(sentences.join(' '), font, room); };
    const auto bottom = [&] { return first + static_cast<double>(lines().size() - 1) * line + 8 * scale; };
    while (!sentences.empty() && bottom() > limit)
        sentences.removeLast();
    addLines(lines(), font, m_theme.text, {margin(), first});
    return std::max(lineHeight(), bottom());
}

void VerdictLayout::draw(QPainter& painter, const std::optional<QColor>& colour) const {
    for (const Text& text : m_texts) {
        painter.setFont(text.font);
        painter.setPen(colour.value_or(text.colour));
        drawTextAt(painter, text.words, text.start);
    }
}

} // namespace fitlab
