#include "widgets/plot/axes_painter.h"

#include <qcustomplot.h>

namespace fitlab {
namespace {

/// QCustomPlot refuses ranges that are very wide or very narrow, so its axis always runs from 0 to 1.
void setUpAxis(QCPAxis& drawn, const AxesLayout::Side& side, const QFont& font, const Theme& theme) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : side.ticks)
        ticker->addTick(tick.value, tick.label);
    drawn.setTicker(ticker);
    drawn.setRange(0, 1);
    drawn.setLabel(side.label);
    drawn.setLabelFont(font);
    drawn.setTickLabelFont(tickFontOf(font, side.named));
    drawn.setLabelColor(theme.mutedText);
    drawn.setTickLabelColor(theme.mutedText);
    drawn.setLabelPadding(qRound(2 * theme.scale));
    drawn.setTickLabelPadding(qRound(3 * theme.scale));
    drawn.setTickLength(0, qRound(4 * theme.scale));
    drawn.setSubTicks(false);
    const QPen line(blended(theme.card, theme.mutedText, 0.6), 1);
    drawn.setBasePen(line);
    drawn.setTickPen(line);
    drawn.grid()->setPen(QPen(theme.grid, 1));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

/// Never shown: it draws on the painter that it is given.
class AxesPainter::Plot : public QCustomPlot {
public:
    Plot() {
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMinimumSize(1, 1);
        xAxis2->setTicks(false);
        yAxis2->setTicks(false);
        setViewport({0, 0, 1, 1});
    }

    void drawAxes(QCPPainter& painter, const AxesLayout& axes) {
        const QRect& area = axes.area;
        axisRect()->setMargins(
            {area.left(), area.top(), axes.size.width() - area.right() - 1, axes.size.height() - area.bottom() - 1});
        const QFont type = axes.theme.font(axes.typeSize);
        setUpAxis(*xAxis, axes.x, type, axes.theme);
        setUpAxis(*yAxis, axes.y, type, axes.theme);
        setViewport({{}, axes.size});
        draw(&painter);
        // Its own paint buffers take the viewport's size, and are of no use here.
        setViewport({0, 0, 1, 1});
    }
};

QFont tickFontOf(QFont font, bool named) {
    if (!named)
        font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

AxesPainter::AxesPainter() = default;
AxesPainter::~AxesPainter() = default;

AxesPainter::Plot& AxesPainter::plot() {
    if (!m_plot)
        m_plot = std::make_unique<Plot>();
    return *m_plot;
}

void AxesPainter::paint(QImage& image, const AxesLayout& axes) {
    // It keeps pictures of the tick labels at this ratio, which changes when the window moves to another screen.
    plot().setBufferDevicePixelRatio(image.devicePixelRatio());
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    plot().drawAxes(painter, axes);
}

QPicture AxesPainter::record(const AxesLayout& axes) {
    QPicture recording;
    QCPPainter painter(&recording);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot().drawAxes(painter, axes);
    painter.end();
    return recording;
}

} // namespace fitlab
