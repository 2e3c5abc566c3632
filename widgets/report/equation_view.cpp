#include "widgets/report/equation_view.h"

#include "widgets/plot/shaped_text.h"

#include <QMouseEvent>

namespace fitlab {

EquationView::EquationView(QWidget* parent) : QWidget(parent) {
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

void EquationView::append(const Equation& equation) {
    constexpr std::size_t mostTerms = 41;
    const QFont font = equationFont(m_theme);
    const double space = 5 * m_theme.scale;
    const double line = 21 * m_theme.scale;
    QPointF next(0, m_pieces.empty() ? 0 : m_pieces.back().area.bottom() + line / 3);
    const auto place = [&](const QString& text, int link, bool muted) {
        for (const QString& part : wrappedLines(text, font, width() - space)) {
            const QSizeF size(textWidth(part, font) + space, line);
            if (next.x() > 0 && next.x() + size.width() > width())
                next = {0, next.y() + line};
            m_pieces.push_back({part, link, muted, {next, size}});
            next.rx() += size.width();
        }
    };
    place(equation.start, -1, false);
    for (std::size_t index = 0; index < std::min(mostTerms, equation.terms.size()); ++index)
        place(equation.terms[index].text, equation.terms[index].link, false);
    if (equation.terms.size() > mostTerms)
        place(Tr::tr("(%1 terms in all)").arg(equation.terms.size()), -1, true);
    next.setX(next.x() > 0 ? width() : 0);
    place(equation.definitions, -1, true);
}

void EquationView::arrange() {
    if (!isVisible())
        return;
    m_pieces.clear();
    append(m_equation);
    for (const Equation& restated : m_equation.restated)
        append(restated);
    QStringList words;
    for (const EquationPiece& piece : m_pieces)
        words << piece.text;
    setAccessibleName(words.join(' '));
    if (!m_inGesture)
        setFixedHeight(m_pieces.empty() ? 0 : qCeil(m_pieces.back().area.bottom()));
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
