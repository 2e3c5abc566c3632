#include "widgets/plot/plot_canvas.h"

#include <QtConcurrent/QtConcurrentRun>
#include <QtMath>

namespace fitlab {

PlotCanvas::~PlotCanvas() {
    abandonDrawing();
}

void PlotCanvas::abandonDrawing() {
    m_drawing.cancel();
    m_drawing.waitForFinished();
    m_outdated = true;
}

void PlotCanvas::setLayout(PlotLayout layout) {
    abandonDrawing();
    m_layout = std::move(layout);
}

void PlotCanvas::drawBackdrop(const QSize& pixels, double pixelRatio) {
    for (QImage* image : {&m_backdrop, &m_picture}) {
        if (image->size() != pixels)
            *image = QImage(pixels, QImage::Format_RGB32);
        image->setDevicePixelRatio(pixelRatio);
    }
    m_background = m_layout.theme().card;
    m_axesInBackdrop = m_layout.axes();
    m_backdrop.fill(m_background);
    if (m_axesInBackdrop)
        m_axesPainter.paint(m_backdrop, *m_axesInBackdrop);
}

void PlotCanvas::startDrawing(const Figure& figure, double pixelRatio) {
    const QSizeF exact = QSizeF(m_layout.size().expandedTo({1, 1})) * pixelRatio;
    const QSize pixels(qCeil(exact.width()), qCeil(exact.height()));
    if (m_backdrop.size() != pixels || m_background != m_layout.theme().card || m_axesInBackdrop != m_layout.axes()) {
        abandonDrawing();
        drawBackdrop(pixels, pixelRatio);
    }
    if (!std::exchange(m_outdated, false))
        return;
    m_drawing = QtConcurrent::run([this, figure] {
        std::copy_n(m_backdrop.constBits(), m_backdrop.sizeInBytes(), m_picture.bits());
        QPainter painter(&m_picture);
        painter.translate(pixelCentre);
        m_layout.paint(painter, figure, true);
    });
}

const QImage& PlotCanvas::picture(const Figure& figure, double pixelRatio) {
    startDrawing(figure, pixelRatio);
    // This thread draws it itself if no other has begun, so it loses no more time than drawing takes.
    m_drawing.waitForFinished();
    return m_picture;
}

} // namespace fitlab
