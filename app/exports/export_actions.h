#pragma once

#include "app/window_parts.h"
#include "widgets/image_export.h"

namespace fitlab {

/// Exporting and copying, always from final results and as zoomed on screen. An empty plot id means the whole lab.
class ExportActions : public QObject {
public:
    explicit ExportActions(const WindowParts& parts) : m_parts(parts) {}

    void fillMenu(QMenu* menu);
    void askToExport(const QString& plotId);
    void copy(const QString& plotId);

private:
    using Use = std::function<void(const Report&, const ExportOptions&)>;

    void withPicture(const QString& plotId, const Use& use);
    void exportTo(const QString& path, const QString& plotId);

    WindowParts m_parts;
};

} // namespace fitlab
