#pragma once

#include "app/window/window_parts.h"

namespace fitlab {

class GalleryDialog;
struct Demo;

/// Finding and opening the demonstrations.
class GalleryActions : public QObject {
public:
    explicit GalleryActions(const WindowParts& parts) : m_parts(parts) {}

    void fillMenu(QMenu* menu);
    void showGallery();
    void open(const Demo& demo);

private:
    void drawThumbnailsFrom(int demo, FileJobs& jobs, GalleryDialog& gallery);

    WindowParts m_parts;
    /// Kept, with its thumbnails, until the theme changes.
    GalleryDialog* m_gallery = nullptr;
    Look m_galleryLook = Look::Light;
};

} // namespace fitlab
