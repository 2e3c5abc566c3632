#pragma once

#include "core/figure/figure.h"
#include "widgets/plot/clipping.h"

namespace fitlab {

/// Where a pair of axes lies on screen.
class PlotFrame {
public:
    PlotFrame() = default;
    PlotFrame(Axis x, Axis y, const QRectF& area)
        : m_x(std::move(x)), m_y(std::move(y)), m_across(m_x.positions()), m_up(m_y.positions()), m_area(area) {}

    const Axis& xAxis() const { return m_x; }
    const Axis& yAxis() const { return m_y; }
    const QRectF& area() const { return m_area; }

    double pixelX(double x) const { return m_area.left() + m_across.shareOf(m_x.position(x)) * m_area.width(); }
    double pixelY(double y) const { return m_area.bottom() - m_up.shareOf(m_y.position(y)) * m_area.height(); }
    QPointF pixel(double x, double y) const { return {pixelX(x), pixelY(y)}; }

    Polyline pixels(const Values& x, const Values& y) const {
        Polyline line(std::ssize(x));
        for (qsizetype i = 0; i < line.size(); ++i)
            line[i] = pixel(x[i], y[i]);
        return line;
    }

    /// A point without y sits on the x axis.
    QPointF pixelOf(const Points& points, std::size_t index) const {
        return {pixelX(points.x[index]), points.y.empty() ? m_area.bottom() : pixelY(points.y[index])};
    }

    /// The part of a bar that is in the plot. It may have no height.
    QRectF rectOf(const Bars& bars, std::size_t index) const {
        const Interval heights{m_area.top(), m_area.bottom()};
        const double top = heights.clamp(pixelY(bars.top[index]));
        const double bottom = heights.clamp(pixelY(bars.bottom.empty() ? 0 : bars.bottom[index]));
        const double half = std::max(0.5, bars.width / m_across.width() * m_area.width() / 2);
        const Interval sides{m_area.left(), m_area.right()};
        const double centre = pixelX(bars.x[index]);
        return QRectF(QPointF(sides.clamp(centre - half), top), QPointF(sides.clamp(centre + half), bottom))
            .normalized();
    }

    /// A pixel as shares of the axes, which are QCustomPlot's coordinates. Far away is as good as infinitely far.
    QPointF sharesAt(const QPointF& pixel, const Interval& within = {-1e6, 1e6}) const {
        return {within.clamp((pixel.x() - m_area.left()) / m_area.width()),
                within.clamp((m_area.bottom() - pixel.y()) / m_area.height())};
    }

    /// The values at a pixel, which is first moved into the plot.
    QPointF valuesAt(const QPointF& pixel) const {
        const QPointF shares = sharesAt(pixel, {0, 1});
        return {m_x.valueAt(m_across.at(shares.x())), m_y.valueAt(m_up.at(shares.y()))};
    }

    bool shows(const QPointF& pixel) const {
        return std::abs(pixel.x() - m_area.center().x()) <= m_area.width() / 2 + 0.5 &&
               std::abs(pixel.y() - m_area.center().y()) <= m_area.height() / 2 + 0.5;
    }

    bool operator==(const PlotFrame&) const = default;

private:
    Axis m_x;
    Axis m_y;
    Interval m_across{0, 1};
    Interval m_up{0, 1};
    QRectF m_area;
};

} // namespace fitlab
