#include "widgets/report/report_painting.h"

#include "widgets/plot/shaped_text.h"

namespace fitlab {

QRect cardRect(const QRectF& cell, const QRect& page) {
    const auto across = [&](double share) { return page.left() + qRound(share * (page.width() + cardGap)); };
    const auto down = [&](double share) { return page.top() + qRound(share * (page.height() + cardGap)); };
    return {QPoint(across(cell.left()), down(cell.top())),
            QPoint(across(cell.right()) - cardGap - 1, down(cell.bottom()) - cardGap - 1)};
}

void drawCard(QPainter& painter, const QRectF& area, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(theme.card);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

VerdictLayout::VerdictLayout(const Verdict& verdict, const std::vector<Score>& scores, double width, const Theme& theme)
    : m_verdict(verdict), m_theme(theme), m_wide(width >= 1100 * theme.scale),
      m_scoreFont(theme.font(m_wide ? 26 : 22, QFont::DemiBold)), m_headlineFont(theme.font(22, QFont::DemiBold)),
      m_explanationFont(theme.font(14)) {
    const double scale = theme.scale;
    const QRectF whole(15 * scale, 0, std::max(40.0, width - 30 * scale), 0);
    double scoresLeft = width;
    for (const Score& score : scores)
        scoresLeft -= columnWidthOf(score);
    const double beside = std::min(whole.width(), scoresLeft - whole.left() - 14 * scale);
    const auto textAt = [&](const QString& text, const QFont& font, double top, double room) {
        return QRectF(whole.left(), top, room, wrappedHeight(text, font, room));
    };

    // The form goes by the width and not by this verdict's length, so that it stays the same during a drag.
    if (beside < std::max(310 * scale, textWidth(verdict.headline, m_headlineFont))) {
        m_headlineFont = theme.font(19, QFont::DemiBold);
        m_headline = textAt(verdict.headline, m_headlineFont, 5 * scale, whole.width());
        const double below = addScoreLines(scores, whole.translated(0, m_headline.bottom()));
        m_explanation = textAt(verdict.explanation, m_explanationFont, below, whole.width());
    } else if (beside < 680 * scale) {
        m_headline = textAt(verdict.headline, m_headlineFont, 13 * scale, beside);
        addScoreColumns(scores, scoresLeft, 6 * scale);
        m_explanation = textAt(verdict.explanation, m_explanationFont, (m_wide ? 54 : 48) * scale, whole.width());
    } else {
        m_headline = textAt(verdict.headline, m_headlineFont, 8 * scale, beside);
        addScoreColumns(scores, scoresLeft, 14 * scale);
        m_explanation = textAt(verdict.explanation, m_explanationFont, 38 * scale, beside);
    }
}

/// Every score has room for a typical value, so that they do not shuffle while they change. A longer one is set
/// smaller.
double VerdictLayout::columnWidthOf(const Score& score) const {
    return std::max({textWidth("0.0000", m_scoreFont), textWidth(score.label, m_theme.font(12)),
                     textWidth(score.text, m_theme.font(15, QFont::DemiBold))}) +
           (m_wide ? 28 : 16) * m_theme.scale;
}

void VerdictLayout::addScoreColumns(const std::vector<Score>& scores, double left, double top) {
    const double scale = m_theme.scale;
    for (const Score& score : scores) {
        QFont fitted = m_scoreFont;
        const double excess = textWidth(score.text, fitted) / (columnWidthOf(score) - 13 * scale);
        fitted.setPixelSize(static_cast<int>(fitted.pixelSize() / std::max(1.0, excess)));
        m_scores.push_back({score.label, m_theme.font(12), m_theme.mutedText, {left, top + 12 * scale}});
        m_scores.push_back(
            {score.text, fitted, m_theme.textColour(score.role), {left, top + (m_wide ? 42 : 35) * scale}});
        left += columnWidthOf(score);
    }
}

/// Each label with its value after it. Returns the bottom of the last line.
double VerdictLayout::addScoreLines(const std::vector<Score>& scores, const QRectF& room) {
    const double scale = m_theme.scale;
    const QFont labelFont = m_theme.font(12);
    const QFont valueFont = m_theme.font(15, QFont::DemiBold);
    QPointF next(room.left(), room.top() + 15 * scale);
    for (const Score& score : scores) {
        const double labelWidth = textWidth(score.label, labelFont) + 5 * scale;
        const double width = labelWidth + std::max(textWidth("0.000", valueFont), textWidth(score.text, valueFont));
        if (next.x() + width > room.right())
            next = {room.left(), next.y() + 19 * scale};
        m_scores.push_back({score.label, labelFont, m_theme.mutedText, next});
        m_scores.push_back({score.text, valueFont, m_theme.textColour(score.role), next + QPointF(labelWidth, 0)});
        next.rx() += width + 14 * scale;
    }
    return scores.empty() ? room.top() : next.y() + 5 * scale;
}

int VerdictLayout::height() const {
    return qCeil(std::max(m_explanation.bottom(), 58 * m_theme.scale) + 6 * m_theme.scale);
}

int VerdictLayout::usualHeight() const {
    return std::max(
        height(), qCeil(m_explanation.top() + 2 * QFontMetricsF(m_explanationFont).lineSpacing() + 6 * m_theme.scale));
}

void VerdictLayout::draw(QPainter& painter, double bottom) const {
    for (const Text& text : m_scores) {
        painter.setFont(text.font);
        painter.setPen(text.colour);
        drawTextAt(painter, text.words, text.start);
    }
    painter.setFont(m_headlineFont);
    painter.setPen(m_theme.textColour(m_verdict.role));
    drawWrappedText(painter, m_verdict.headline, m_headline);
    painter.setFont(m_explanationFont);
    painter.setPen(m_theme.mutedText);
    drawWrappedText(painter, m_verdict.explanation, {m_explanation.topLeft(), QPointF(m_explanation.right(), bottom)});
}

int equationHeight(const Theme& theme) {
    return qRound(38 * theme.scale);
}

QFont equationFont(const Theme& theme) {
    return theme.font(14);
}

namespace {

std::vector<EquationPiece> equationLine(const Equation& equation, const QRectF& area, int highlightedLink,
                                        const Theme& theme) {
    const QFont font = equationFont(theme);
    const double space = 5 * theme.scale;
    const auto widthOf = [&](const QString& text) { return textWidth(text, font) + space; };
    const QString definitions = elidedText(equation.definitions, font, 0.42 * area.width());
    const QString gapMark = equation.start.isEmpty() ? "…" : "+ …";
    double room = area.width() - widthOf(equation.start) - widthOf(definitions) - 2 * space - widthOf(gapMark);

    const auto& terms = equation.terms;
    std::vector<bool> kept(terms.size());
    const auto keep = [&](std::size_t index) {
        if (!kept[index] && widthOf(terms[index].text) <= room) {
            room -= widthOf(terms[index].text);
            kept[index] = true;
        }
        return static_cast<bool>(kept[index]);
    };
    if (!terms.empty() && keep(0))
        keep(terms.size() - 1);
    const auto fill = [&](double available) {
        room = available;
        for (std::size_t index = 1; index < terms.size() && keep(index);)
            ++index;
    };
    const auto highlight =
        static_cast<std::size_t>(std::ranges::find(terms, highlightedLink, &Equation::Term::link) - terms.begin());
    const auto [keptAtFirst, roomAtFirst] = std::pair(kept, room);
    fill(room);
    if (highlight < terms.size() && !kept[highlight]) {
        kept = keptAtFirst;
        kept[highlight] = true;
        fill(roomAtFirst - widthOf(terms[highlight].text) - widthOf(gapMark));
    }

    std::vector<EquationPiece> pieces;
    double left = area.left();
    const auto place = [&](const QString& text, int link, bool muted) {
        pieces.push_back({text, link, muted, {left, area.top(), widthOf(text), area.height()}});
        left += widthOf(text);
    };
    if (widthOf(equation.start) > area.width())
        return pieces;
    place(equation.start, -1, false);
    for (std::size_t index = 0; index < terms.size(); ++index) {
        if (kept[index])
            place(terms[index].text, terms[index].link, false);
        else if (index == 0 || kept[index - 1])
            place(gapMark, -1, true);
    }
    left += 2 * space;
    if (left + widthOf(definitions) <= area.right() + space)
        place(definitions, -1, true);
    return pieces;
}

} // namespace

std::vector<EquationPiece> layOutEquation(const Equation& equation, const QRectF& area, int highlightedLink,
                                          const Theme& theme) {
    const double line = 19 * theme.scale;
    const QRectF upper(area.left(), area.center().y() - line, area.width(), line);
    if (equation.restated.empty())
        return equationLine(equation, upper.translated(0, line / 2), highlightedLink, theme);
    std::vector<EquationPiece> pieces = equationLine(equation, upper, highlightedLink, theme);
    std::ranges::copy(equationLine(equation.restated.front(), upper.translated(0, line), highlightedLink, theme),
                      std::back_inserter(pieces));
    return pieces;
}

void drawEquation(QPainter& painter, const std::vector<EquationPiece>& pieces, int highlightedLink,
                  const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(equationFont(theme));
    for (const EquationPiece& piece : pieces) {
        const bool highlight = highlightedLink >= 0 && piece.link == highlightedLink;
        if (highlight) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.colour(Role::Model));
            painter.drawRoundedRect(piece.area, 5, 5);
        }
        const QColor usual = piece.muted ? theme.mutedText : theme.text;
        painter.setPen(highlight ? theme.card : usual);
        drawTextLine(painter, piece.text, piece.area, Qt::AlignHCenter);
    }
}

} // namespace fitlab
