#pragma once

#include <QRgb>
#include <QtMath>

#include <algorithm>

namespace fitlab::raster {

/// How many pixels are inked at a time.
inline constexpr int lanes = 8;

/// `share` runs from 0 to 256. Two channels are weighed in each product.
inline QRgb mixed(QRgb under, QRgb over, QRgb share) {
    constexpr QRgb pair = 0x00FF00FFU;
    const auto weighed = [share](QRgb a, QRgb b) {
        return (a & pair) * (256 - share) + (b & pair) * share + 0x800080U;
    };
    return ((weighed(under, over) >> 8U) & pair) | (weighed(under >> 8U, over >> 8U) & ~pair);
}

/// The first pixel whose centre is not before `place`.
inline int pixelFrom(double place) {
    return qCeil(std::clamp(place, -1e6, 1e6) - 0.5);
}

} // namespace fitlab::raster
