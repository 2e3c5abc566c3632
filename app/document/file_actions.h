#pragma once

#include "app/window/window_parts.h"

namespace fitlab {

/// Opening and saving scenes. Whatever fails leaves the open scene as it was.
class FileActions : public QObject {
public:
    explicit FileActions(const WindowParts& parts) : m_parts(parts) {}

    /// A scene, or a picture that carries one.
    void open(const QString& path);

    /// `then` runs once the scene is safely written.
    void save(const std::function<void()>& then = [] {});
    void askToSaveAs() {
        askToSaveAs(m_parts.document.present(), [] {});
    }

private:
    void askToSaveAs(const Revision& revision, const std::function<void()>& then);
    void saveTo(const QString& path, const Revision& revision, const std::function<void()>& then);

    WindowParts m_parts;
};

} // namespace fitlab
