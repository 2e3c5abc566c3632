#pragma once

#include "app/window_parts.h"

namespace fitlab {

struct Demo;

/// Finding and opening the demonstrations.
class GalleryActions : public QObject {
public:
    explicit GalleryActions(const WindowParts& parts) : m_parts(parts) {}

    void fillMenu(QMenu* menu);

private:
    void open(const Demo& demo);

    WindowParts m_parts;
};

} // namespace fitlab
