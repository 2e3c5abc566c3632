#include "widgets/exports/page.h"

#include "widgets/report_painting.h"

namespace fitlab {

Page::Page(Report report, const ExportOptions& options)
    : m_report(std::move(report)), m_options(options),
      m_theme(options.theme.scaledFor(m_report.figures.size() == 1 && !m_report.verdict ? 1.4 * options.size
                                                                                        : options.size)) {
    const QRect room = m_report.verdict
                           ? margined().adjusted(0, verdictHeight(m_theme) + cardGap, 0, -footer().height())
                           : QRect({}, options.size);
    AxesPainter axesPainter;
    for (std::size_t index = 0; index < m_report.figures.size(); ++index) {
        const Figure& figure = m_report.figures[index];
        const QRect card = cardRect(figure.cell, room);
        const QSize inside = card.size().shrunkBy(QMargins(1, 1, 1, 1) * cardInset);
        if (inside.isEmpty())
            continue;
        const PlotLayout layout(figure, figure.x, figure.y, inside, m_theme);
        m_plots.push_back({index, card, layout, layout.axes() ? axesPainter.record(*layout.axes()) : QPicture()});
    }
}

QRect Page::margined() const {
    return QRect({}, m_options.size).marginsRemoved(QMargins(1, 1, 1, 0) * 12);
}

QRect Page::footer() const {
    const QRect page = margined();
    const int height = qRound(38 * m_theme.scale);
    return {page.left(), page.bottom() - height, page.width(), height};
}

void Page::paint(QPainter& painter) const {
    Theme cards = m_theme;
    if (m_options.transparent)
        cards.card = Qt::transparent;
    else
        painter.fillRect(QRect({}, m_options.size), m_report.verdict ? m_theme.page : m_theme.card);
    if (m_report.verdict) {
        const QRect header(margined().topLeft(), QSize(margined().width(), verdictHeight(m_theme)));
        drawCard(painter, header, cards);
        drawVerdict(painter, header, *m_report.verdict, m_report.scores, m_theme);
        drawEquation(painter, layOutEquation(m_report.equation, footer(), -1, m_theme), -1, m_theme);
    }
    for (const Plot& plot : m_plots) {
        if (m_report.verdict)
            drawCard(painter, plot.card, cards);
        paintPlot(painter, plot);
    }
}

void Page::paintPlot(QPainter& painter, const Plot& plot) const {
    painter.save();
    painter.translate(plot.card.topLeft() + QPoint(cardInset, cardInset));
    painter.setClipRect(QRect({}, plot.layout.size()));
    if (paintsPixels(painter))
        painter.translate(pixelCentre);

    // A recording scales itself to the device's density, which the page has already allowed for.
    painter.save();
    painter.scale(1.0 * plot.axes.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * plot.axes.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, plot.axes);
    painter.restore();

    plot.layout.paint(painter, m_report.figures[plot.figure], false);
    painter.restore();
}

} // namespace fitlab
