#include "widgets/report/equation_view.h"

#include "widgets/access/screen_reader.h"

#include <QMouseEvent>

namespace fitlab {

EquationView::EquationView(QWidget* parent) : QWidget(parent) {
    setAccessibleRole(*this, QAccessible::Equation);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void EquationView::setContent(const Equation& equation, bool inGesture) {
    if (std::exchange(m_inGesture, inGesture) == inGesture && equation == m_equation)
        return;
    m_equation = equation;
    arrange();
}

void EquationView::setTheme(const Theme& theme) {
    m_theme = theme;
    arrange();
}

void EquationView::setHighlightedLink(int link) {
    if (std::exchange(m_highlightedLink, link) != link)
        update();
}

void EquationView::arrange() {
    if (!isVisible())
        return;
    constexpr std::size_t mostTerms = 41;
    m_pieces = layOutEquation(m_equation, width(), mostTerms, m_theme);
    QStringList words;
    for (const EquationPiece& piece : m_pieces)
        words << piece.text;
    setAccessibleName(words.join(' '));
    if (!m_inGesture)
        setFixedHeight(heightOf(m_pieces));
    std::erase_if(m_pieces, [this](const EquationPiece& piece) { return piece.area.bottom() > height(); });
    update();
}

void EquationView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawEquation(painter, m_pieces, m_highlightedLink, m_theme);
}

void EquationView::mouseMoveEvent(QMouseEvent* event) {
    const auto piece = std::ranges::find_if(
        m_pieces, [event](const EquationPiece& each) { return each.area.contains(event->position()); });
    emit linkHovered(piece == m_pieces.end() ? -1 : piece->link);
}

void EquationView::leaveEvent(QEvent*) {
    emit linkHovered(-1);
}

} // namespace fitlab
