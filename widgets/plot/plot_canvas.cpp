#include "widgets/plot/plot_canvas.h"

#include "widgets/plot/layer_painter.h"

#include <qcustomplot.h>

namespace fitlab {
namespace {

/// Lets a function paint on one of QCustomPlot's layers. The plot owns it.
class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layerName), m_paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

/// Paints over the finished plot. One of QCustomPlot's layers would need a second buffer, blended in at every frame.
class OverlaidPlot : public QCustomPlot {
public:
    OverlaidPlot(QWidget* parent, std::function<void(QPainter&)> paint)
        : QCustomPlot(parent), m_paint(std::move(paint)) {
        layer("overlay")->setMode(QCPLayer::lmLogical);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(0.5, 0.5);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

double widestLabel(const std::vector<Tick>& ticks, const QFontMetricsF& metrics) {
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    return widest;
}

/// Shaping is most of the cost of a text, and digits need none. Names may be in any script.
QFont tickFontOf(const Axis& axis, QFont font) {
    if (axis.names.empty())
        font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

/// As many ticks as leave a gap between their labels.
std::vector<Tick> ticksAcross(const Axis& axis, double length, const QFontMetricsF& metrics) {
    int most = axis.names.empty() ? std::min(11, static_cast<int>(length / (2.7 * metrics.height())))
                                  : static_cast<int>(length / metrics.height());
    for (;; most -= 1 + most / 8) {
        std::vector<Tick> ticks = ticksOf(axis, most);
        double closest = length;
        for (std::size_t i = 1; i < ticks.size(); ++i)
            closest = std::min(closest, length * (axis.position(ticks[i].value) - axis.position(ticks[i - 1].value)) /
                                            axis.positions().width());
        if (most <= 2 || closest >= widestLabel(ticks, metrics) + (axis.names.empty() ? 0.7 : 0.15) * metrics.height())
            return ticks;
    }
}

/// QCustomPlot refuses ranges that are very wide or very narrow, so its axis always runs from 0 to 1.
void setUpAxis(QCPAxis& drawn, const Axis& axis, const std::vector<Tick>& ticks, double length, const QFont& font,
               const Theme& theme) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks)
        ticker->addTick(std::clamp(axis.positions().shareOf(axis.position(tick.value)), 0.0, 1.0), tick.label);
    drawn.setTicker(ticker);
    drawn.setRange(0, 1);
    drawn.setLabel(QFontMetricsF(font).elidedText(axis.label, Qt::ElideRight, length));
    drawn.setLabelFont(font);
    drawn.setTickLabelFont(tickFontOf(axis, font));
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

/// Widens one axis, so that a unit is as long on both.
void equalizeScales(Axis& x, Axis& y, const QSizeF& area) {
    const double perPixel = std::max(x.range.width() / area.width(), y.range.width() / area.height());
    const auto widen = [perPixel](Interval& range, double length) {
        range = {range.at(0.5) - perPixel * length / 2, range.at(0.5) + perPixel * length / 2};
    };
    widen(x.range, area.width());
    widen(y.range, area.height());
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent)
    : m_plot(std::make_unique<OverlaidPlot>(parent,
                                            [this](QPainter& painter) {
                                                if (m_paintOverlay)
                                                    m_paintOverlay(painter);
                                            })),
      m_onScreen(parent != nullptr) {
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMinimumSize(1, 1);
    m_plot->setPlottingHint(QCP::phCacheLabels, m_onScreen);
    new PaintedLayer(m_plot.get(), "legend", [this](QPainter& painter) { paintFigure(painter); });
}

PlotCanvas::~PlotCanvas() = default;

void PlotCanvas::show(Figure figure, const QSize& size, const Theme& theme, double buttonRoom) {
    m_figure = std::move(figure);
    m_theme = theme;
    m_text = PlotText(m_figure, size, theme, buttonRoom);
    layOutAxes(size);
    m_plot->setBackground(m_onScreen ? QBrush(theme.card) : QBrush());
    if (!m_onScreen)
        return;
    // QCustomPlot reads the pixel ratio only when it is made, but windows move between screens.
    m_plot->setBufferDevicePixelRatio(m_plot->devicePixelRatioF());
    const bool drawnByResizing = m_plot->size() != size && m_plot->isVisible();
    m_plot->resize(size);
    if (!drawnByResizing && m_plot->isVisible())
        m_plot->replot(QCustomPlot::rpQueuedRefresh);
    else if (!drawnByResizing)
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void PlotCanvas::layOutAxes(const QSize& size) {
    const double scale = m_theme.scale;
    const bool compact = isCompact(size, m_theme);
    const QFont font = m_theme.font(compact ? 11 : 13);
    const QFontMetricsF metrics(font);
    const double top = m_text.headerHeight() + (compact ? 3 : 12) * scale;
    const double bottom = (m_figure.showsAxes ? 2 * metrics.height() + 12 * scale : 0) + m_text.footerHeight();
    const double height = std::max(10.0, size.height() - top - bottom);
    const double right = 13 * scale;
    const auto ticksUp = [&](const Axis& axis) {
        return ticksOf(axis, std::min(8, static_cast<int>(height / (1.8 * metrics.height()))));
    };
    const auto leftFor = [&](const Axis& axis) {
        return std::max(widestLabel(ticksUp(axis), QFontMetricsF(tickFontOf(axis, font))), compact ? 0 : 31 * scale) +
               metrics.height() + 14 * scale;
    };

    Axis x = m_figure.x;
    Axis y = m_figure.y;
    double left = m_figure.showsAxes ? leftFor(y) : 5 * scale;
    if (m_figure.equalScales) {
        left += 8 * scale;
        equalizeScales(x, y, {std::max(10.0, size.width() - left - right), height});
    }
    const QRect area(qRound(left), qRound(top), std::max(10, qRound(size.width() - left - right)), qRound(height));
    m_plot->axisRect()->setMargins(
        {area.left(), area.top(), size.width() - area.right() - 1, size.height() - area.bottom() - 1});
    // QCustomPlot measures up from the last row of pixels.
    m_frame = PlotFrame(x, y, QRectF(area).translated(0, -1));

    const QFontMetricsF tickMetrics(tickFontOf(x, font));
    std::vector<Tick> across = ticksAcross(x, area.width(), tickMetrics);
    std::erase_if(across, [&](const Tick& tick) {
        return m_frame.pixelX(tick.value) + tickMetrics.horizontalAdvance(tick.label) / 2 > size.width();
    });
    setUpAxis(*m_plot->xAxis, x, across, area.width(), font, m_theme);
    setUpAxis(*m_plot->yAxis, y, ticksUp(y), height + 2 * std::min(12 * scale + 10, bottom), font, m_theme);
    m_plot->axisRect()->setVisible(m_figure.showsAxes && !m_figure.table && !m_figure.pending);
}

void PlotCanvas::paintFigure(QPainter& painter) const {
    m_text.draw(painter, m_figure, m_theme);
    if (m_figure.table) {
        const double margin = 10 * m_theme.scale;
        drawScoreTable(painter, *m_figure.table,
                       QRectF(m_plot->viewport()).adjusted(margin, m_text.headerHeight() + 4, -margin, -4), m_theme);
    }
    Theme marks = m_theme;
    const QSizeF area = m_frame.area().size();
    marks.scale *= std::clamp(std::sqrt(area.width() * area.height()) / (230 * m_theme.scale), 0.7, 1.0);
    LayerPainter(painter, m_frame, marks, m_onScreen).drawAll(m_figure.layers);
}

void PlotCanvas::refreshOverlay() {
    m_plot->update();
}

void PlotCanvas::paintDevice(QPaintDevice& device, bool vector,
                             const std::function<void(QPainter&, const FigurePainter&)>& paint) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vector);
    painter.setMode(QCPPainter::pmNonCosmetic);
    PlotCanvas canvas(nullptr);
    paint(painter, [&](const Figure& figure, const QRect& area, const Theme& theme) {
        canvas.show(figure, area.size(), theme);
        painter.save();
        painter.translate(area.topLeft());
        painter.setAntialiasing(false);
        painter.setRenderHint(QPainter::Antialiasing, false);
        canvas.m_plot->toPainter(&painter, area.width(), area.height());
        painter.restore();
    });
}

} // namespace fitlab
