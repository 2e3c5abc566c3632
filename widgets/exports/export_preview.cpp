#include "widgets/exports/export_preview.h"

#include "core/support/tr.h"
#include "widgets/exports/image_export.h"

#include <QPainter>
#include <QtConcurrent/QtConcurrentRun>

namespace fitlab {

namespace {

constexpr QSize previewSize(640, 440);
constexpr int maxPreviewedFrames = 30;

/// The usual sign for what is transparent.
QBrush chequers() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(0xFFFFFF);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xDDDDDD));
    painter.fillRect(8, 8, 8, 8, QColor(0xDDDDDD));
    return tile;
}

} // namespace

ExportPreview::ExportPreview() {
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setFixedSize(previewSize);
    setAlignment(Qt::AlignCenter);
    m_pause.setSingleShot(true);
    m_step.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ExportPreview::prepare);
    connect(&m_preparing, &QFutureWatcherBase::resultReadyAt, this, &ExportPreview::takePrepared);
    connect(&m_step, &QTimer::timeout, this, &ExportPreview::step);
    connect(&m_drawing, &QFutureWatcherBase::resultReadyAt, this, &ExportPreview::showImage);
}

ExportPreview::~ExportPreview() {
    stop();
}

void ExportPreview::stop() {
    m_pause.stop();
    m_step.stop();
    m_preparing.cancel();
    m_drawing.cancel();
    m_frameSequence.reset();
}

void ExportPreview::preview(ExportChoice choice) {
    stop();
    if (choice.frames)
        choice.frames->count = std::min(choice.frames->count, maxPreviewedFrames);
    const QSize& size = choice.options.size;
    const double fit = QSizeF(size).scaled(previewSize, Qt::KeepAspectRatio).width() / size.width();
    choice.options.dpi = std::max(1, static_cast<int>(screenDpi * fit * devicePixelRatioF()));
    if (choice.plot != m_choice.plot || choice.frames != m_choice.frames || choice.panels() != m_choice.panels())
        m_frames.reset();
    m_choice = std::move(choice);
    if (!m_frames && m_choice.needsComputing())
        setText(Tr::tr("Computing the preview…"));
    m_pause.start(60);
}

void ExportPreview::prepare() {
    m_preparing.setFuture(
        QtConcurrent::run(&m_worker, [choice = m_choice, known = m_frames](QPromise<Prepared>& promise) {
            CancellingMonitor monitor([&promise](double) { return promise.isCanceled(); });
            Prepared prepared{known, {}, {}};
            try {
                if (!known)
                    prepared.frames = std::make_shared<const std::vector<Frame>>(choice.compute(monitor));
                prepared.pictures = choice.pictures(*prepared.frames);
            } catch (const std::exception& error) {
                prepared.failure = error.what();
            }
            promise.addResult(std::move(prepared));
        }));
}

void ExportPreview::takePrepared() {
    Prepared prepared = m_preparing.result();
    m_frames = prepared.frames;
    if (!prepared.failure.isEmpty()) {
        clear();
        emit failed(prepared.failure);
        return;
    }
    m_frameSequence.emplace(std::move(prepared.pictures), m_choice.options);
    m_page = 0;
    m_step.start(0);
    emit computed(contentsOf(*m_frames));
}

void ExportPreview::step() {
    if (!m_frameSequence)
        return;
    if (m_frameSequence->isLaidOut()) {
        m_drawing.setFuture(QtConcurrent::run(&m_worker, renderImage, m_frameSequence->pages()[m_page]));
    } else {
        m_frameSequence->layOutNext();
        m_step.start(0);
    }
}

void ExportPreview::showImage() {
    const QImage image = m_drawing.result();
    QPixmap picture(image.size());
    QPainter painter(&picture);
    painter.fillRect(image.rect(), chequers());
    painter.drawImage(0, 0, image);
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatioF());
    setPixmap(picture);
    if (const std::size_t count = m_frameSequence ? m_frameSequence->pages().size() : 0; count > 1) {
        m_page = (m_page + 1) % count;
        m_step.start((m_page == 0 ? 30 : 10) * frameTimeOf(m_choice.options, count));
    }
}

} // namespace fitlab
