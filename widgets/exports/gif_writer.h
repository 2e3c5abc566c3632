#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace fitlab {

/// A GIF that loops for ever. Each frame holds only the pixels that have changed, in a palette of its own.
class GifWriter {
public:
    explicit GifWriter(const QSize& size);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    /// The image is opaque, and of the writer's size.
    void add(const QImage& image, int hundredths);
    QByteArray finish();

private:
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file;
    QImage m_previous;
};

} // namespace fitlab
