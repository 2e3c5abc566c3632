#include "widgets/report/report_bars.h"

#include "core/labs/lab.h"
#include "widgets/plot/shaped_text.h"

#include <QMouseEvent>

namespace fitlab {

VerdictBar::VerdictBar(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_advice(new ActionRow(editor, this)) {
    m_advice->setObjectName("advice");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QRect VerdictBar::inside() const {
    return rect().marginsRemoved(QMargins(1, 1, 1, 1) * cardInset);
}

void VerdictBar::setContent(const Verdict& verdict, const std::vector<Score>& scores,
                            const std::optional<std::vector<LabAction>>& advice, bool inGesture) {
    m_inGesture = inGesture;
    if (std::exchange(m_lab, m_editor.scene().lab) != m_editor.scene().lab) {
        m_tallest = 0;
        m_advice->showActions({});
    }
    if (advice)
        m_advice->showActions(*advice);
    // Buttons that came and went with every frame would flicker.
    m_advice->setEnabled(advice && !inGesture);
    if (verdict != m_verdict || scores != m_scores) {
        m_verdict = verdict;
        m_scores = scores;
        setAccessibleName(verdict.headline);
        setAccessibleDescription(verdict.explanation);
        update(inside());
    }
    arrange();
}

void VerdictBar::suspendAdvice() {
    // The focus would pass to some other button, which a second key press would then work.
    if (m_advice->isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    m_advice->setEnabled(false);
}

void VerdictBar::setTheme(const Theme& theme, bool roomy) {
    m_theme = theme;
    m_roomy = roomy;
    m_tallest = 0;
    arrange();
    update();
}

void VerdictBar::arrange() {
    const VerdictLayout& words = m_layout.emplace(m_verdict, m_scores, width(), m_theme);
    const int room = width() - 2 * words.margin();
    const int buttons = m_advice->heightAt(room);
    const int gap = qRound(3 * m_theme.scale);
    const int usual = words.usualHeight() + (labOf(m_editor.scene()).advise ? m_advice->lineHeight() + gap : 0);
    if (!m_inGesture) {
        m_tallest = std::max({m_tallest, words.height() + (buttons > 0 ? buttons + gap : 0), m_roomy ? usual : 0});
        setFixedHeight(m_tallest);
    }
    // During a gesture the words come first, since the buttons cannot be pressed.
    const int top = std::max(words.height() - gap, height() - buttons - 2 * gap);
    m_advice->setGeometry(words.margin(), top, room, top + buttons <= height() ? buttons : 0);
}

void VerdictBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        m_tallest = 0;
    arrange();
}

void VerdictBar::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // The rounded edge is slow to draw, and seldom needed.
    const bool withEdge = !inside().contains(event->rect());
    painter.fillRect(rect(), withEdge ? m_theme.page : m_theme.card);
    if (withEdge)
        drawCard(painter, rect(), m_theme);
    if (m_layout)
        m_layout->draw(painter, height() - cardInset);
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
    setFixedHeight(equationHeight(theme));
    update();
}

void EquationBar::setHighlightedLink(int link) {
    if (std::exchange(m_highlightedLink, link) != link)
        update();
}

void EquationBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(m_theme.font(12));
    QRectF room = rect();
    if (const double hintWidth = textWidth(m_hint, painter.font()) + 16; hintWidth < 0.33 * width()) {
        painter.setPen(m_theme.mutedText);
        drawTextLine(painter, m_hint, room, Qt::AlignRight);
        room.setRight(room.right() - hintWidth);
    }
    m_pieces = layOutEquation(m_equation, room, m_highlightedLink, m_theme);
    drawEquation(painter, m_pieces, m_highlightedLink, m_theme);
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
