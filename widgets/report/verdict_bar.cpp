#include "widgets/report/verdict_bar.h"

#include "widgets/plot/shaped_text.h"

#include <QRegularExpression>
#include <QSettings>

namespace fitlab {
namespace {

const char* const detailsKey = "window/open/verdict";
/// For the arrow that opens the details.
constexpr double arrowRoom = 26;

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

VerdictBar::VerdictBar(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("verdict");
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
    if (sameGesture && verdict == m_verdict && scores == m_scores && !m_texts.empty()) {
        // Scores that read the same may still differ in value.
        m_scores = scores;
        return;
    }
    m_verdict = verdict;
    m_scores = scores;
    setAccessibleName(verdict.headline);
    setAccessibleDescription(verdict.explanation);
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

/// Every score has room for a typical value, so that they do not shuffle while they change.
double VerdictBar::columnWidthOf(const Score& score) const {
    const QFont font = m_theme.font(20, QFont::DemiBold);
    return std::max(
               {textWidth("0.00000", font), textWidth(score.text, font), textWidth(score.label, m_theme.font(12))}) +
           16 * m_theme.scale;
}

/// Sets as many as leave room for the headline, and returns how many. `left` becomes where they begin.
std::size_t VerdictBar::placeScores(double& left) {
    const double scale = m_theme.scale;
    const double least = margin() + textWidth(m_verdict.headline, m_theme.font(15, QFont::DemiBold)) + 8 * scale;
    const std::size_t wanted = m_showsAllScores ? m_scores.size() : mainScoreCount(m_scores);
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

void VerdictBar::addLines(const QStringList& lines, const QFont& font, const QColor& colour, QPointF start) {
    for (const QString& line : lines) {
        m_texts.push_back({line, font, colour, start});
        start.ry() += QFontMetricsF(font).lineSpacing();
    }
}

/// The sentence goes beside the headline, or else under it. Returns whether there was room for it.
bool VerdictBar::placeWords(const QString& sentence, double right) {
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
double VerdictBar::placeDetails(QStringList sentences, std::size_t firstScore) {
    const double scale = m_theme.scale;
    const QFont font = m_theme.font(14);
    const double line = QFontMetricsF(font).lineSpacing();
    const double room = width() - 2 * margin();
    const double limit = m_inGesture ? height() : QWIDGETSIZE_MAX;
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

void VerdictBar::arrange() {
    m_texts.clear();
    double left = width() - arrowRoom * m_theme.scale;
    const std::size_t placed = placeScores(left);
    QStringList sentences = verdictSentences(m_verdict.explanation);
    if (placeWords(sentences.value(0), left) && !sentences.empty())
        sentences.removeFirst();
    const double needed = isChecked() ? placeDetails(sentences, placed) : lineHeight();
    if (!m_inGesture)
        setFixedHeight(qCeil(needed));
    update();
}

void VerdictBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        arrange();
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
    for (const Text& text : m_texts) {
        painter.setFont(text.font);
        painter.setPen(m_dimmed ? blended(m_theme.card, m_theme.mutedText, 0.45) : text.colour);
        drawTextAt(painter, text.words, text.start);
    }
}

} // namespace fitlab
