#include "widgets/plot/plottables.h"

namespace fitlab {

ShadingMap::ShadingMap(FigurePlot& plot, const Shading& shading) : QCPColorMap(plot.xAxis, plot.yAxis) {
    const Field2d& field = shading.field;
    const Theme& theme = plot.marks();
    m_whole = {plot.frame().pixel(field.x.low, field.y.high), plot.frame().pixel(field.x.high, field.y.low)};
    m_shown = m_whole & plot.frame().area();
    // The gradient is a row of ramps from blank to full: one for negative values, then one for each class.
    constexpr int rampLevels = 128;
    const Interval& limits = shading.limits;
    const auto levelOf = [&limits](double value, int ofClass) {
        const double share = limits.low < 0 ? std::abs(value) / limits.high : limits.shareOf(value);
        const int ramp = limits.low < 0 && value < 0 ? 0 : 1 + ofClass;
        return ramp * rampLevels + (share > 0 ? std::min(share, 1.0) * (rampLevels - 1) : 0);
    };
    const int ramps = 2 + (shading.classes.empty() ? 0 : std::ranges::max(shading.classes));
    const QCPRange levels(0, ramps * rampLevels - 1);
    QCPColorGradient ramped;
    ramped.setLevelCount(ramps * rampLevels);
    for (int ramp = 0; ramp < ramps; ++ramp) {
        Series series = shading.series;
        series.role = ramp == 0 ? Role::Penalty : series.role;
        series.variant = shading.classes.empty() ? series.variant : std::max(0, ramp - 1);
        const double fullest = series.emphasis == Emphasis::Faint ? 0.4 : 1;
        // A stop lies a little outside its level, so that rounding never takes a level into the next ramp.
        ramped.setColorStopAt((ramp * rampLevels - 0.01) / levels.upper, theme.card);
        ramped.setColorStopAt(((ramp + 1) * rampLevels - 0.99) / levels.upper,
                              blended(theme.card, theme.colour(series), fullest));
    }
    setGradient(ramped);
    setDataRange(levels);
    setInterpolate(shading.smooth);
    data()->setSize(field.columns, field.rows());
    for (int cell = 0; cell < field.columns * field.rows(); ++cell) {
        const int ofClass = shading.classes.empty() ? 0 : shading.classes[cell];
        data()->setCell(cell % field.columns, cell / field.columns, levelOf(field.values[cell], ofClass) + 0.5);
    }
    QLinearGradient key(0, 0, 1, 0);
    key.setCoordinateMode(QGradient::ObjectBoundingMode);
    for (const double share : {0.0, std::max(0.0, limits.shareOf(0)), 1.0})
        key.setColorAt(share, ramped.color(levelOf(limits.at(share), 0) + 0.5, levels));
    setBrush(key);
}

void ShadingMap::draw(QCPPainter* painter) {
    if (m_shown.isEmpty() || data()->isEmpty())
        return;
    if (mMapImageInvalidated)
        updateMapImage();
    const QImage cells = mMapImage.convertToFormat(QImage::Format_RGB32);
    const QRectF source = QTransform::fromScale(cells.width() / m_whole.width(), cells.height() / m_whole.height())
                              .mapRect(m_shown.translated(-m_whole.topLeft()));
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, mInterpolate);
    if (isOnScreen(*painter))
        return painter->drawImage(m_shown, cells, source);
    // SVG ignores a source rectangle, so the part in view is resampled first: finely if its cells have edges.
    const QSize size = (m_shown.size() * (mInterpolate ? 0.5 : 1.5)).toSize();
    QImage visible(size.boundedTo({1200, 1200}).expandedTo({1, 1}), QImage::Format_RGB32);
    visible.fill(mGradient.colorStops().first());
    QPainter resampler(&visible);
    resampler.setRenderHint(QPainter::SmoothPixmapTransform, mInterpolate);
    resampler.drawImage(visible.rect(), cells, source);
    resampler.end();
    painter->drawImage(m_shown, visible);
}

} // namespace fitlab
