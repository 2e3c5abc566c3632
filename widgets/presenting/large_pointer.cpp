#include "widgets/presenting/large_pointer.h"

#include "widgets/presenting/pen_layer.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWindow>

namespace fitlab {

LargePointer::LargePointer(QWidget* window) : QWidget(window) {
    setObjectName("large-pointer-ring");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

// It waits for the mouse to move, so that it covers nothing in a class that is run by keys.
void LargePointer::setFollowing(bool following) {
    hide();
    // The native window receives every move, and a widget only of those that it tracks.
    if (QWindow* native = window()->windowHandle())
        following ? native->installEventFilter(this) : native->removeEventFilter(this);
}

bool LargePointer::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const int radius = std::max(26, window()->height() / 22);
        setGeometry({static_cast<QMouseEvent*>(event)->pos() - QPoint(radius, radius), 2 * QSize(radius, radius)});
        show();
    } else if (event->type() == QEvent::Leave) {
        hide();
    }
    return false;
}

void LargePointer::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = width() / 12.0;
    painter.setPen(QPen(QColor(lecturersRed), line));
    painter.setBrush(translucent(lecturersRed, 0.12));
    painter.drawEllipse(QRectF(rect()).adjusted(line, line, -line, -line));
}

} // namespace fitlab
