#include "widgets/plot/series_style.h"

#include "core/figure/pin_series.h"

#include <array>

namespace fitlab {
namespace {

double byEmphasis(Emphasis emphasis, const std::array<double, 4>& faintToBold) {
    return faintToBold.at(static_cast<std::size_t>(emphasis));
}

/// In units of the pen's width.
QList<qreal> dashesOf(const Series& series) {
    // None is like the truth's, and each shows whole in a legend, so they also tell the pins apart in grey.
    static const std::array<QList<qreal>, 6> ofPins{
        {{4.2, 1.2, 1, 1.2}, {1, 1}, {3, 1, 1, 1, 1, 1}, {}, {1.6, 3}, {6.5, 1}}};
    if (const std::optional<int> pin = pinOf(series))
        return ofPins.at(*pin % ofPins.size());

    if (series.role == Role::Truth)
        return {3.2, 1.8};
    if (series.role == Role::Noise)
        return {1, 1.8};
    static const std::array<QList<qreal>, 6> patterns{{{}, {4, 2}, {1.2, 1.4}, {5, 1.5, 1.2, 1.5}, {9, 2}, {2, 4}}};
    // Categories have six colours, and differ in their dashes once those are used up.
    return patterns.at((series.role == Role::Category ? series.variant / 6 : series.variant) % patterns.size());
}

QCPScatterStyle shapedMarker(const Series& series, double radius, const QPen& outline, const QBrush& fill) {
    using enum QCPScatterStyle::ScatterShape;
    // With the widths, in radii, at which they look equally heavy.
    constexpr std::array<std::pair<QCPScatterStyle::ScatterShape, double>, 6> shapes{{{ssCircle, 2},
                                                                                      {ssTriangle, 2.45},
                                                                                      {ssSquare, 1.84},
                                                                                      {ssDiamond, 2.45},
                                                                                      {ssTriangleInverted, 2.45},
                                                                                      {ssCustom, 2}}};
    static const QMap<Role, int> shapeOfRole{
        {Role::Test, 1}, {Role::Validation, 2}, {Role::Bias, 2}, {Role::Model, 3}, {Role::Variance, 3}};
    const auto [shape, width] = shapes.at(series.role == Role::Category ? (series.variant + series.variant / 6) % 6
                                                                        : shapeOfRole.value(series.role));
    if (shape != ssCustom)
        return {shape, outline, fill, width * radius};
    // A custom shape and its pen are scaled by a sixth of the size.
    QPainterPath star;
    star.addPolygon(QPolygonF{{{0, -4}, {1.5, -1.5}, {4, 0}, {1.5, 1.5}, {0, 4}, {-1.5, 1.5}, {-4, 0}, {-1.5, -1.5}}});
    star.closeSubpath();
    return {star, QPen(outline.brush(), outline.widthF() * 3 / radius, outline.style()), fill, width * radius};
}

} // namespace

QPen penOf(const Series& series, const Theme& theme) {
    const double opacity = series.emphasis == Emphasis::Faint ? 0.35 : 1;
    const double width = series.role == Role::Noise ? 1.8 : byEmphasis(series.emphasis, {1.1, 1.5, 2.4, 3.4});
    QPen pen(translucent(theme.colour(series), opacity), width * theme.scale, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (const QList<qreal> dashes = dashesOf(series); !dashes.empty())
        pen.setDashPattern(dashes);
    else if (opacity == 1)
        pen.setCapStyle(Qt::RoundCap);
    return pen;
}

QColor fillOf(const Series& series, const Theme& theme) {
    return translucent(theme.colour(series), byEmphasis(series.emphasis, {0.3, 0.6, 1, 1}));
}

QColor bandColourOf(const Series& series, const Theme& theme) {
    const double opacity = series.role == Role::Noise ? 0.25 : 0.5;
    return translucent(theme.colour(series), series.emphasis == Emphasis::Faint ? 0.14 : opacity);
}

QCPScatterStyle markerOf(const Series& series, const Theme& theme, bool hollow, std::size_t count) {
    const QColor colour = theme.colour(series);
    const bool faint = series.emphasis == Emphasis::Faint;
    const double shrink = faint ? 1 : std::clamp(std::pow(60 / static_cast<double>(count), 0.35), 0.4, 1.0);
    // A slide is seen from further off.
    const double least = theme.leastScale > 1 && count <= 1000 ? 3 : 2;
    const double radius = theme.scale * std::max(least, shrink * byEmphasis(series.emphasis, {3.2, 3.9, 5.6, 8}));
    if (hollow)
        return shapedMarker(series, 1.2 * radius, QPen(colour, 1.8 * shrink * theme.scale), Qt::NoBrush);
    // Test points must show on a dim projector. Other faint points are only a background.
    const double opacity = series.role == Role::Test ? 0.6 : theme.isDark() ? 0.5 : 0.4;
    return faint ? shapedMarker(series, radius, Qt::NoPen, translucent(colour, opacity))
                 : shapedMarker(series, radius, QPen(theme.card, 0.22 * radius), colour);
}

QCPScatterStyle tickMarkerOf(const Series& series, const Theme& theme) {
    QPainterPath tick({0, 4});
    tick.lineTo(0, -6);
    return {tick, QPen(theme.colour(series), 1.5, Qt::SolidLine, Qt::FlatCap), Qt::NoBrush, 6 * theme.scale};
}

QCPScatterStyle lineMarkerOf(const Series& series, const Theme& theme) {
    const double radius = series.emphasis == Emphasis::Bold ? 4.3 : 3.5;
    return shapedMarker(series, radius * theme.scale, Qt::NoPen, theme.colour(series));
}

Series seriesOf(const Lines& lines, std::size_t member) {
    Series series = lines.series;
    if (series.role == Role::Category) {
        series.variant += static_cast<int>(member);
        series.name = lines.names.value(static_cast<qsizetype>(member), series.name);
    }
    return series;
}

} // namespace fitlab
