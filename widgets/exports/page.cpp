#include "widgets/exports/page.h"

#include "widgets/plot/figure_plot.h"
#include "widgets/report_painting.h"

namespace fitlab {
namespace {

/// The size asked for, or the least of its shape in which all the words and axes have room.
QSize roomySize(const Report& report, const ExportOptions& options) {
    QSizeF least = report.verdict ? QSizeF(900, 600) : QSizeF(320, 240);
    for (const Figure& figure : report.figures) {
        if (!report.verdict)
            least = least.expandedTo({130 / figure.cell.width(), 130 / figure.cell.height()});
    }
    least *= options.theme.leastScale;
    const QSize& size = options.size;
    return size * std::max({1.0, least.width() / size.width(), least.height() / size.height()});
}

} // namespace

Page::Page(Report report, const ExportOptions& options)
    : m_report(std::move(report)), m_options(options), m_size(roomySize(m_report, options)),
      m_theme(options.theme.scaledFor(m_report.figures.size() == 1 && !m_report.verdict ? 1.4 * m_size : m_size)) {
    const QRect room = m_report.verdict
                           ? margined().adjusted(0, verdictLayout().height() + cardGap, 0, -footer().height())
                           : QRect({}, m_size);
    FigurePlot plot;
    plot.setBackground(QBrush());
    for (const Figure& figure : m_report.figures) {
        const QRect card = cardRect(figure.cell, room);
        const QSize inside = card.size().shrunkBy(QMargins(1, 1, 1, 1) * cardInset);
        if (inside.isEmpty())
            continue;
        plot.setViewport({{}, inside});
        plot.plot(figure, m_theme);
        QCPPainter recorder(&m_plots.emplace_back(Plot{card, QPicture()}).recording);
        recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        plot.toPainter(&recorder, inside.width(), inside.height());
    }
}

QRect Page::margined() const {
    return QRect({}, m_size).marginsRemoved(QMargins(1, 1, 1, 0) * 12);
}

VerdictLayout Page::verdictLayout() const {
    return {m_report.verdict.value_or(Verdict()), m_report.scores, 1.0 * margined().width(), m_theme};
}

QRect Page::footer() const {
    const QRect page = margined();
    const int height = equationHeight(m_theme) + cardGap;
    return {page.left(), page.bottom() - height, page.width(), height};
}

void Page::paint(QPainter& painter) const {
    Theme cards = m_theme;
    if (m_options.transparent)
        cards.card = Qt::transparent;
    else
        painter.fillRect(QRect({}, m_options.size), m_report.verdict ? m_theme.page : m_theme.card);
    painter.save();
    const double shrink = 1.0 * m_options.size.width() / m_size.width();
    painter.scale(shrink, shrink);
    if (m_report.verdict) {
        const VerdictLayout verdict = verdictLayout();
        painter.save();
        painter.translate(margined().topLeft());
        drawCard(painter, QRectF(0, 0, margined().width(), verdict.height()), cards);
        verdict.draw(painter, verdict.height());
        painter.restore();
        drawEquation(painter, layOutEquation(m_report.equation, footer(), -1, m_theme), -1, m_theme);
    }
    for (const Plot& plot : m_plots) {
        if (m_report.verdict)
            drawCard(painter, plot.card, cards);
        paintPlot(painter, plot);
    }
    painter.restore();
}

void Page::paintPlot(QPainter& painter, const Plot& plot) const {
    painter.save();
    painter.translate(plot.card.topLeft() + QPoint(cardInset, cardInset));
    // On pixels, a whole coordinate is to be the middle of a pixel.
    if (painter.paintEngine()->type() == QPaintEngine::Raster)
        painter.translate(0.5, 0.5);
    // A recording scales itself to the device's density, which the page has already allowed for.
    painter.scale(1.0 * plot.recording.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * plot.recording.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, plot.recording);
    painter.restore();
}

} // namespace fitlab
