#pragma once

#include "core/figure/axis.h"
#include "widgets/theme.h"

#include <QImage>
#include <QPicture>

#include <memory>

namespace fitlab {

/// A plot's axes and grid, ready to draw.
struct AxesLayout {
    struct Side {
        /// Their values are shares of the side's length.
        std::vector<Tick> ticks;
        QString label;
        /// Whether the ticks have names in the place of numbers.
        bool named = false;

        bool operator==(const Side&) const = default;
    };

    /// Of the whole plot.
    QSize size;
    QRect area;
    Side x;
    Side y;
    double typeSize = 0;
    Theme theme;

    bool operator==(const AxesLayout&) const = default;
};

/// Digits need no shaping, which is most of the cost of a text. Names may be in any script.
QFont tickFontOf(QFont font, bool named);

/// Draws axes and grids with QCustomPlot, which no other class uses. That is a widget, so this is for the GUI thread.
class AxesPainter {
public:
    AxesPainter();
    ~AxesPainter();
    Q_DISABLE_COPY_MOVE(AxesPainter)

    void paint(QImage& image, const AxesLayout& axes);
    /// A recording, which any thread can play on any device.
    QPicture record(const AxesLayout& axes);

private:
    class Plot;

    Plot& plot();

    std::unique_ptr<Plot> m_plot;
};

} // namespace fitlab
