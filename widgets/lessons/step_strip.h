#pragma once

#include "core/lessons/lesson_draft.h"
#include "widgets/theme/theme.h"

#include <QListWidget>

namespace fitlab {

/// A lesson's steps as a row of thumbnails, which can be dragged into another order.
class StepStrip : public QListWidget {
    Q_OBJECT

public:
    explicit StepStrip(const Theme& theme);

    /// Neither of these sends a signal.
    void showSteps(const std::vector<StepDraft>& steps, int current);
    void showPictures(const std::vector<QImage>& pictures);

signals:
    void moved(int from, int to);
    void removalRequested();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    /// Where the step that is being dragged would go, or −1.
    int m_target = -1;
};

} // namespace fitlab
