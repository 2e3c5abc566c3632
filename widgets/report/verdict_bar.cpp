#include "widgets/report/verdict_bar.h"

#include "core/figure/report_words.h"
#include "widgets/access/screen_reader.h"

#include <QSettings>

namespace fitlab {
namespace {

const char* const detailsKey = "window/open/verdict";
/// For the arrow that opens the details.
constexpr double arrowRoom = 26;

} // namespace

VerdictBar::VerdictBar(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("verdict");
    setAccessibleRole(*this, QAccessible::Button,
                      [this] { return (m_verdict.explanation + ' ' + scoresInWords(m_scores)).trimmed(); });
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(Tr::tr("Show or hide the whole explanation and all the scores"));
    setCheckable(true);
    setChecked(QSettings().value(detailsKey).toBool());
    connect(this, &QAbstractButton::toggled, this, [this](bool open) {
        QSettings().setValue(detailsKey, open);
        arrange();
    });
    m_dimming.setSingleShot(true);
    m_dimming.setInterval(250);
    connect(&m_dimming, &QTimer::timeout, this, [this] {
        m_dimmed = !m_current;
        update();
    });
}

void VerdictBar::setContent(const Verdict& verdict, const std::vector<Score>& scores, bool inGesture) {
    const bool sameGesture = std::exchange(m_inGesture, inGesture) == inGesture;
    if (sameGesture && verdict == m_verdict && scores == m_scores && m_layout) {
        // Scores that read the same may still differ in value.
        m_scores = scores;
        return;
    }
    m_verdict = verdict;
    m_scores = scores;
    if (accessibleName() != verdict.headline)
        setAccessibleName(verdict.headline);
    if (!inGesture && !hasFocus())
        noteNewDescription(*this);
    arrange();
}

// In a gesture either change waits for a moment, so that verdicts which come and go do not flicker.
void VerdictBar::setCurrent(bool current) {
    if (std::exchange(m_current, current) != current)
        m_dimming.start();
    if (current && !m_inGesture && std::exchange(m_dimmed, false))
        update();
}

void VerdictBar::setShowsAllScores(bool all) {
    if (std::exchange(m_showsAllScores, all) != all)
        arrange();
}

void VerdictBar::setTheme(const Theme& theme) {
    m_theme = theme;
    arrange();
}

void VerdictBar::arrange() {
    m_layout = VerdictLayout(m_verdict, m_scores, m_theme,
                             {.width = 1.0 * width(),
                              .endRoom = arrowRoom * m_theme.scale,
                              .showsAllScores = m_showsAllScores,
                              .showsDetails = isChecked(),
                              .mostHeight = m_inGesture ? height() : infinity});
    if (!m_inGesture)
        setFixedHeight(m_layout->height());
    update();
}

void VerdictBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        arrange();
}

void VerdictBar::focusOutEvent(QFocusEvent* event) {
    noteNewDescription(*this);
    QAbstractButton::focusOutEvent(event);
}

void VerdictBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = m_theme.scale;
    const QPointF centre(width() - 11 * scale, 26 * scale);
    if (hasFocus() || underMouse()) {
        painter.setPen(hasFocus() ? QPen(m_theme.text) : QPen(Qt::NoPen));
        painter.setBrush(m_theme.page);
        painter.drawEllipse(centre, 10 * scale, 10 * scale);
    }
    const double tip = (isChecked() ? -2 : 2) * scale;
    painter.setPen(QPen(m_theme.mutedText, 1.6 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-4 * scale, -tip), centre + QPointF(0, tip), centre + QPointF(4 * scale, -tip)}));
    if (m_layout)
        m_layout->draw(painter,
                       m_dimmed ? std::optional(blended(m_theme.card, m_theme.mutedText, 0.45)) : std::nullopt);
}

} // namespace fitlab
