#include "widgets/plot/plot_canvas.h"

#include <QtMath>

namespace fitlab {

void PlotCanvas::setLayout(PlotLayout layout) {
    m_layout = std::move(layout);
    m_outdated = true;
}

void PlotCanvas::drawBackdrop(const QSize& pixels, const QColor& background, double pixelRatio) {
    for (QImage* image : {&m_backdrop, &m_picture}) {
        if (image->size() != pixels)
            *image = QImage(pixels, QImage::Format_RGB32);
        image->setDevicePixelRatio(pixelRatio);
    }
    m_background = background;
    m_axesInBackdrop = m_layout.axes();
    m_backdrop.fill(background);
    if (m_axesInBackdrop)
        m_axesPainter.paint(m_backdrop, *m_axesInBackdrop);
}

const QImage& PlotCanvas::picture(const Figure& figure, const QColor& background, double pixelRatio) {
    const QSizeF exact = QSizeF(m_layout.size().expandedTo({1, 1})) * pixelRatio;
    const QSize pixels(qCeil(exact.width()), qCeil(exact.height()));
    if (m_backdrop.size() != pixels || m_background != background || m_axesInBackdrop != m_layout.axes()) {
        drawBackdrop(pixels, background, pixelRatio);
        m_outdated = true;
    }
    if (std::exchange(m_outdated, false)) {
        std::copy_n(m_backdrop.constBits(), m_backdrop.sizeInBytes(), m_picture.bits());
        QPainter painter(&m_picture);
        painter.translate(pixelCentre);
        m_layout.paint(painter, figure, true);
    }
    return m_picture;
}

} // namespace fitlab
