#pragma once

#include "app/window/window_parts.h"
#include "core/formats/scene_file.h"

namespace fitlab {

/// Opening and saving scenes. Whatever fails leaves the open scene as it was.
class FileActions : public QObject {
public:
    explicit FileActions(const WindowParts& parts) : m_parts(parts) {}

    /// A scene, or a picture that carries one.
    void open(const QString& path);

    /// Data that the scene does not show stays in its file if it is there, and is never added. `then` runs once the
    /// scene is safely written.
    void save(const std::function<void()>& then = [] {});
    void askToSaveAs() {
        askToSaveAs({m_parts.document.present(), [] {}});
    }

private:
    /// A revision on its way into a file.
    struct Saving {
        Revision revision;
        std::function<void()> then;
        QString path{};
    };

    void askToSaveAs(const Saving& saving);
    /// Asks only if the scene has data that it does not show.
    void askWhatToKeep(const Scene& scene, const std::function<void(Columns)>& use);
    void saveInPlace(const Saving& saving);
    /// Asks first if the file there holds more of the same table.
    void saveShownData(const Saving& saving);
    void write(const Saving& saving, const Scene& scene, Columns columns);

    WindowParts m_parts;
};

} // namespace fitlab
