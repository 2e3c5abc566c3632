#include "widgets/report/report_painting.h"

#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

QFont equationFont(const Theme& theme) {
    return theme.font(14);
}

} // namespace

QRect cardRect(const QRectF& cell, const QRect& page) {
    const auto across = [&](double share) { return page.left() + qRound(share * (page.width() + cardGap)); };
    const auto down = [&](double share) { return page.top() + qRound(share * (page.height() + cardGap)); };
    return {QPoint(across(cell.left()), down(cell.top())),
            QPoint(across(cell.right()) - cardGap - 1, down(cell.bottom()) - cardGap - 1)};
}

std::vector<EquationPiece> layOutEquation(const Equation& equation, double width, std::size_t mostTerms,
                                          const Theme& theme) {
    const QFont font = equationFont(theme);
    const double space = 5 * theme.scale;
    const double line = 21 * theme.scale;
    std::vector<EquationPiece> pieces;
    QPointF next;
    const auto place = [&](const QString& text, int link, bool muted) {
        for (const QString& part : wrappedLines(text, font, width - space)) {
            const QSizeF size(textWidth(part, font) + space, line);
            if (next.x() > 0 && next.x() + size.width() > width)
                next = {0, next.y() + line};
            pieces.push_back({part, link, muted, {next, size}});
            next.rx() += size.width();
        }
    };
    const auto append = [&](const Equation& part) {
        next = {0, pieces.empty() ? 0 : pieces.back().area.bottom() + line / 3};
        place(part.start, -1, false);
        for (std::size_t index = 0; index < std::min(mostTerms, part.terms.size()); ++index)
            place(part.terms[index].text, part.terms[index].link, false);
        if (part.terms.size() > mostTerms)
            place(Tr::tr("+ … (%n terms in all)", nullptr, std::ssize(part.terms)), -1, true);
        next.rx() += next.x() > 0 ? 4 * space : 0;
        place(part.definitions, -1, true);
    };
    append(equation);
    std::ranges::for_each(equation.restated, append);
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
