#pragma once

#include "widgets/exports/export_choice.h"

#include <QFutureWatcher>
#include <QLabel>
#include <QThreadPool>
#include <QTimer>

namespace fitlab {

/// Shows what an export would write, and plays its frames. It computes and paints on a thread of its own.
class ExportPreview : public QLabel {
    Q_OBJECT

public:
    ExportPreview();
    ~ExportPreview() override;
    Q_DISABLE_COPY_MOVE(ExportPreview)

    void preview(ExportChoice choice);
    void stop();

signals:
    /// With the names of what could be left out.
    void computed(const fitlab::PlotContents& contents);
    void failed(const QString& why);

private:
    struct Prepared {
        /// Kept, so that new words or ranges need no computing.
        std::shared_ptr<const std::vector<Frame>> frames;
        std::vector<Report> pictures;
        QString failure;
    };

    void prepare();
    void takePrepared();
    void step();
    void showImage();

    ExportChoice m_choice;
    std::shared_ptr<const std::vector<Frame>> m_frames;
    std::optional<FrameSequence> m_frameSequence;
    std::size_t m_page = 0;
    QTimer m_pause;
    QTimer m_step;
    /// Its own, so that no preview is still being drawn when the application goes.
    QThreadPool m_worker;
    QFutureWatcher<Prepared> m_preparing;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace fitlab
