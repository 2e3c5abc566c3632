#pragma once

#include <QWidget>

namespace fitlab {

/// A ring around the mouse pointer that the back row can see. The pointer keeps its shapes, and clicks go through.
/// It is drawn in the window, so a shared or recorded screen has it too.
class LargePointer : public QWidget {
public:
    explicit LargePointer(QWidget* window);

    void setFollowing(bool following);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fitlab
