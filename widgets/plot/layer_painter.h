#pragma once

#include "widgets/plot/area_painter.h"

namespace fitlab {

/// Draws a figure's layers, as a visitor of Layer.
class LayerPainter {
public:
    /// `live` trades the width of faint lines for speed.
    LayerPainter(QPainter& painter, const PlotFrame& frame, const Theme& theme, bool live)
        : m_painter(painter), m_frame(frame), m_theme(theme), m_live(live) {}

    void drawAll(const std::vector<Layer>& layers) const;

    void operator()(const Line& line) const;
    void operator()(const Lines& lines) const;
    void operator()(const Points& points) const;
    void operator()(const Band& band) const;
    void operator()(const Bars& bars) const;
    void operator()(const Gaps& gaps) const;
    void operator()(const Rule& rule) const;
    void operator()(const Shading& shading) const { drawShading(m_painter, shading, m_frame, m_theme); }
    void operator()(const Sketch& sketch) const { drawSketch(m_painter, sketch, m_frame, m_theme); }

    /// Lights up whatever in this layer belongs to a weight.
    void lightUp(const Layer& layer, int link) const;

private:
    void drawExits(const Polyline& exits, Role role) const;
    void drawLabels(const Points& points) const;
    void drawMarkerTag(const Rule& rule) const;
    Polyline shown(Polyline places) const;

    QPainter& m_painter;
    const PlotFrame& m_frame;
    const Theme& m_theme;
    bool m_live;
};

/// A small sample of the layer's look, for a legend.
void drawSwatch(QPainter& painter, const Layer& layer, const QRectF& area, const Theme& theme);

} // namespace fitlab
