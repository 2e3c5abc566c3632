#include "widgets/report_bars.h"

#include "widgets/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QMouseEvent>

namespace fitlab {

VerdictBar::VerdictBar(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QRect VerdictBar::inside() const {
    return rect().marginsRemoved(QMargins(1, 1, 1, 1) * cardInset);
}

void VerdictBar::setContent(const Verdict& verdict, const std::vector<Score>& scores) {
    if (verdict == m_verdict && scores == m_scores)
        return;
    m_verdict = verdict;
    m_scores = scores;
    setAccessibleName(verdict.headline);
    setAccessibleDescription(verdict.explanation);
    setToolTip(tooltipOf(verdict.explanation));
    update(inside());
}

void VerdictBar::setTheme(const Theme& theme) {
    m_theme = theme;
    setFixedHeight(verdictHeight(theme));
    update();
}

void VerdictBar::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // The rounded edge is slow to draw, and seldom needed.
    const bool withEdge = !inside().contains(event->rect());
    painter.fillRect(rect(), withEdge ? m_theme.page : m_theme.card);
    if (withEdge)
        drawCard(painter, rect(), m_theme);
    drawVerdict(painter, rect(), m_verdict, m_scores, m_theme);
}

EquationBar::EquationBar(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
}

void EquationBar::setContent(const Equation& equation, const QString& hint) {
    if (equation == m_equation && hint == m_hint)
        return;
    m_equation = equation;
    m_hint = hint;
    update();
}

void EquationBar::setTheme(const Theme& theme) {
    m_theme = theme;
    setFixedHeight(qRound(30 * theme.scale));
    update();
}

void EquationBar::setLitLink(int link) {
    if (std::exchange(m_litLink, link) != link)
        update();
}

void EquationBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(m_theme.font(12));
    QRectF room = rect();
    if (const double hintWidth = textWidth(m_hint, painter.font()) + 16; hintWidth < 0.42 * width()) {
        painter.setPen(m_theme.mutedText);
        drawTextLine(painter, m_hint, room, Qt::AlignRight);
        room.setRight(room.right() - hintWidth);
    }
    m_pieces = layOutEquation(m_equation, room, m_litLink, m_theme);
    drawEquation(painter, m_pieces, m_litLink, m_theme);
}

void EquationBar::mouseMoveEvent(QMouseEvent* event) {
    const auto piece = std::ranges::find_if(
        m_pieces, [event](const EquationPiece& each) { return each.area.contains(event->position()); });
    emit linkHovered(piece == m_pieces.end() ? -1 : piece->link);
}

void EquationBar::leaveEvent(QEvent*) {
    emit linkHovered(-1);
}

} // namespace fitlab
