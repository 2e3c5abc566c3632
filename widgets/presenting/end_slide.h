#pragma once

#include <QFrame>

class QLabel;

namespace fitlab {

/// Covers the window after the last slide, so that one press too many shows the class nothing else.
class EndSlide : public QFrame {
    Q_OBJECT

public:
    explicit EndSlide(QWidget* window);

    void cover(const QString& title);

signals:
    void backRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QLabel* m_title;
};

} // namespace fitlab
