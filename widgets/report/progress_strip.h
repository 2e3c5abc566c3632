#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace fitlab {

/// Shows long work and offers to stop it. Work that ends within a moment never shows.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    /// `share` tells how much is done, or 0 when that is not known.
    ProgressStrip(std::function<double()> share, QWidget* parent);

    void begin(const QString& activity);
    void end();
    /// Says that the work was stopped, and offers to go on.
    void showStopped();

signals:
    /// Sent again and again while the strip is showing.
    void takingLong();
    void stopRequested();
    void resumeRequested();

private:
    QLabel* m_label;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_poll;
};

} // namespace fitlab
