#pragma once

// A figure's layers as plottables and items. Places are in pixels. SVG ignores clip regions, so all is cut to the
// frame.

#include "widgets/plot/figure_plot.h"
#include "widgets/plot/painting.h"

namespace fitlab {

Plottables addLayers(FigurePlot& plot, const std::vector<Layer>& layers, const Highlight& highlight);

/// A line, markers or a fill. A NaN breaks the line.
class Curve : public QCPCurve {
public:
    Curve(FigurePlot& plot, const Polyline& pixels, const QPen& pen = Qt::NoPen, const QCPScatterStyle& marker = {});

    /// For the pale lines of an ensemble. On screen they are drawn as hairlines, which is many times faster.
    void setOneOfMany(bool oneOfMany) { m_isOneOfMany = oneOfMany; }

protected:
    /// Markers on the edge show whole.
    QRect clipRect() const override { return mParentPlot->viewport(); }
    void drawCurveLine(QCPPainter* painter, const Polyline& lines) const override;
    void drawScatterPlot(QCPPainter* painter, const Polyline& points, const QCPScatterStyle& style) const override;
    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override;

private:
    const PlotFrame& m_frame;
    bool m_isOneOfMany = false;
};

/// It draws only the part in view.
class ShadingMap : public QCPColorMap {
public:
    ShadingMap(FigurePlot& plot, const Shading& shading);

protected:
    void draw(QCPPainter* painter) override;
    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override { painter->fillRect(rect, mBrush); }

private:
    QRectF m_whole;
    QRectF m_shown;
};

/// For what QCustomPlot has no item for: a rounded tag, a bare arrowhead, a sketch.
class PaintedItem : public QCPAbstractItem {
public:
    using Paint = std::function<void(QCPPainter&)>;

    PaintedItem(FigurePlot& plot, Paint paint) : QCPAbstractItem(&plot), m_paint(std::move(paint)) {}
    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    QRect clipRect() const override { return mParentPlot->viewport(); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    Paint m_paint;
};

/// A surface has a thousand shapes, from back to front.
void drawSketch(QCPPainter& painter, const QList<Sketch::Shape>& shapes, const FigurePlot& plot);

/// The words that belong to single points, as far as there is room beside them.
std::vector<Label> pointLabelsOf(const std::vector<Layer>& layers, const PlotFrame& frame, const Theme& theme);
void addLabels(FigurePlot& plot, std::vector<Label> labels);
/// The name of a marker that can be dragged. Off the axis it keeps its tag at the edge, where it can still be taken.
void addMarkerTag(FigurePlot& plot, const Rule& marker);
/// Tints the parts of the plot where an axis is squeezed, and breaks the axis where they begin.
void addSqueezeMarks(FigurePlot& plot);

void addScoreTable(FigurePlot& plot, const ScoreTable& table, const Theme& theme);

/// A rounded tag with text in it, as near to `centre` as fits within `bounds`.
void drawTag(QPainter& painter, const QString& text, const QPointF& centre, const QRectF& bounds, const QColor& fill,
             const Theme& theme);

} // namespace fitlab
