#include "widgets/report_painting.h"

#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

QFont equationFont(const Theme& theme) {
    return theme.font(15);
}

} // namespace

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

int verdictHeight(const Theme& theme) {
    return qRound(80 * theme.scale);
}

void drawVerdict(QPainter& painter, const QRectF& area, const Verdict& verdict, const std::vector<Score>& scores,
                 const Theme& theme) {
    const double scale = theme.scale;
    const bool narrow = area.width() < 900 * scale;
    const QFont labelFont = theme.font(12);
    const QFont scoreFont = theme.font(narrow ? 22 : 26, QFont::DemiBold);
    // Every score has room for a typical value, so that they do not shuffle while they change.
    const double usualWidth = textWidth("0.0000", scoreFont);
    const auto widthOf = [&](const Score& score) {
        return std::max(usualWidth, textWidth(score.label, labelFont)) + (narrow ? 16 : 30) * scale;
    };
    double right = area.right() + (narrow ? 0 : 6) * scale;
    for (const Score& score : scores)
        right -= widthOf(score);
    const double left = area.left() + 15 * scale;
    const double room = std::max(20.0, right - left - 14 * scale);
    // With little room beside the scores, the explanation runs beneath them.
    const bool beneath = room < 250 * scale;
    for (const Score& score : scores) {
        const double width = widthOf(score);
        painter.setFont(labelFont);
        painter.setPen(theme.mutedText);
        painter.drawText(QPointF(right, area.top() + (beneath ? 20 : 28) * scale), score.label);
        QFont fitted = scoreFont;
        const double excess = textWidth(score.text, fitted) / (width - 13 * scale);
        fitted.setPixelSize(static_cast<int>(fitted.pixelSize() / std::max(1.0, excess)));
        painter.setFont(fitted);
        painter.setPen(theme.textColour(score.role));
        painter.drawText(QPointF(right, area.top() + (beneath ? 45 : 58) * scale), score.text);
        right += width;
    }

    const QFont explanationFont = theme.font(narrow ? 13 : 14);
    const bool oneLine = beneath || textWidth(verdict.explanation, explanationFont) < room;
    const double top = area.top() + (oneLine ? 14 : 7) * scale;
    painter.setFont(theme.font(22, QFont::DemiBold));
    painter.setPen(theme.textColour(verdict.role));
    drawWrappedText(painter, verdict.headline, {left, top, room, 28 * scale});
    painter.setFont(explanationFont);
    painter.setPen(theme.mutedText);
    drawWrappedText(painter, verdict.explanation,
                    beneath ? QRectF(left, top + 40 * scale, area.width() - 30 * scale, 20 * scale)
                            : QRectF(left, top + (oneLine ? 32 : 30) * scale, room, 40 * scale));
}

std::vector<EquationPiece> layOutEquation(const Equation& equation, const QRectF& area, int litLink,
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
    const auto lit = static_cast<std::size_t>(std::ranges::find(terms, litLink, &Equation::Term::link) - terms.begin());
    const auto [keptAtFirst, roomAtFirst] = std::pair(kept, room);
    fill(room);
    if (lit < terms.size() && !kept[lit]) {
        kept = keptAtFirst;
        kept[lit] = true;
        fill(roomAtFirst - widthOf(terms[lit].text) - widthOf(gapMark));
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

void drawEquation(QPainter& painter, const std::vector<EquationPiece>& pieces, int litLink, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(equationFont(theme));
    for (const EquationPiece& piece : pieces) {
        const bool lit = litLink >= 0 && piece.link == litLink;
        if (lit) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.colour(Role::Model));
            painter.drawRoundedRect(piece.area.adjusted(0, 3, 0, -3), 5, 5);
        }
        const QColor unlit = piece.muted ? theme.mutedText : theme.text;
        painter.setPen(lit ? theme.card : unlit);
        drawTextLine(painter, piece.text, piece.area, Qt::AlignHCenter);
    }
}

} // namespace fitlab
