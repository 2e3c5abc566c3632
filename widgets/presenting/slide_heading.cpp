#include "widgets/presenting/slide_heading.h"

#include "widgets/plot/shaped_text.h"

#include <QResizeEvent>

namespace fitlab {
namespace {

/// Sizes are in pixels at the usual size of type.
constexpr double slideMargin = 20;
constexpr double headlineRowHeight = 44;
constexpr int largestHeadline = 21;

} // namespace

SlideHeading::SlideHeading(const Theme& theme, QWidget* parent) : QWidget(parent), m_windowTheme(theme) {
    setObjectName("slide-heading");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
}

void SlideHeading::setContent(const Content& content) {
    if (content == m_content)
        return;
    if (content.headline != m_content.headline || content.text != m_content.text ||
        content.verdict.has_value() != m_content.verdict.has_value())
        m_tallest = 0;
    m_content = content;
    QStringList rest{content.text};
    for (const Score& score : content.scores)
        rest << score.label << score.text;
    if (content.verdict)
        rest << content.verdict->headline << content.verdict->explanation;
    setAccessibleName(content.headline);
    setAccessibleDescription(rest.join(' '));
    arrange();
}

bool SlideHeading::event(QEvent* event) {
    const bool hasOtherWidth =
        event->type() == QEvent::Resize && static_cast<QResizeEvent*>(event)->oldSize().width() != width();
    if (hasOtherWidth || event->type() == QEvent::StyleChange || event->type() == QEvent::Show) {
        m_tallest = 0;
        arrange();
    }
    return QWidget::event(event);
}

double SlideHeading::add(const QString& text, const QFont& font, const QColor& colour, const QRectF& area) {
    double top = area.top();
    for (const QString& paragraph : text.split('\n')) {
        const QRectF place(area.left(), top, area.width(), wrappedHeight(paragraph, font, area.width()));
        m_blocks.push_back({paragraph, font, colour, place});
        top = place.bottom();
    }
    return top;
}

// A column has room for a typical value, so that nothing moves in a drag. A longer value is set smaller.
double SlideHeading::addScores(double right) {
    const double scale = m_theme.scale;
    const QFont labelFont = m_theme.font(12);
    const auto valueFont = [this](double size) { return m_theme.font(size, QFont::DemiBold); };
    for (qsizetype place = std::ssize(m_content.scores) - 1; place >= 0; --place) {
        const Score& score = m_content.scores[place];
        const double room = std::max({textWidth(score.label, labelFont), textWidth("0.00000", valueFont(21)),
                                      textWidth(score.text, valueFont(15))}) +
                            2;
        int size = 21;
        while (textWidth(score.text, valueFont(size)) > room - 2)
            --size;
        add(score.label, labelFont, m_theme.mutedText, {right - room, 4 * scale, room, 0});
        add(score.text, valueFont(size), m_theme.textColour(score.role),
            {right - room, (17 + (21 - size) * 0.8) * scale, room, 0});
        right -= room + 14 * scale;
    }
    return right;
}

/// The largest type that takes one line. A longer text wraps, in smaller type the longer it is.
QFont SlideHeading::headlineFont(double room) const {
    for (int size = largestHeadline; size >= 16; --size) {
        if (const QFont font = m_theme.font(size, QFont::DemiBold);
            textWidth(m_content.headline, font) < room && !m_content.headline.contains('\n'))
            return font;
    }
    int size = 15;
    while (size > 11 && wrappedHeight(m_content.headline, m_theme.font(size), room) > 60 * m_theme.scale)
        --size;
    return m_theme.font(size, QFont::Medium);
}

void SlideHeading::arrange() {
    m_theme = m_windowTheme;
    const double scale = m_theme.scale = m_theme.leastScale;
    m_blocks.clear();
    const QRectF whole(slideMargin * scale, 0, std::max(100.0, width() - 2 * slideMargin * scale), 0);
    const double room = std::max(100.0, addScores(whole.right()) - whole.left());
    const QFont font = headlineFont(room);
    const double top =
        std::max(4 * scale, ((headlineRowHeight + 4) * scale - wrappedHeight(m_content.headline, font, room)) / 2);
    double bottom =
        std::max(headlineRowHeight * scale, add(m_content.headline, font, m_theme.text, {whole.left(), top, room, 0}));
    if (!m_content.text.isEmpty())
        bottom = add(m_content.text, m_theme.font(14), m_theme.text, whole.translated(0, bottom)) + 3 * scale;
    if (const auto& verdict = m_content.verdict) {
        bottom = add(verdict->headline, m_theme.font(17, QFont::DemiBold), m_theme.textColour(verdict->role),
                     whole.translated(0, bottom));
        bottom = add(verdict->explanation, m_theme.font(13), m_theme.text, whole.translated(0, bottom));
    }
    m_tallest = std::max(m_tallest, static_cast<int>(std::ceil(bottom)));
    setFixedHeight(m_tallest);
    update();
}

void SlideHeading::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (const Block& block : m_blocks) {
        painter.setFont(block.font);
        painter.setPen(block.colour);
        drawWrappedText(painter, block.text, block.area.adjusted(0, 0, 0, 1));
    }
}

} // namespace fitlab
