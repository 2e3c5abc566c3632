#pragma once

#include "app/window/window_parts.h"
#include "widgets/exports/export_dialog.h"

namespace fitlab {

/// Exporting and copying, always from final results and as zoomed on screen. An empty plot id means the whole lab.
class ExportActions : public QObject {
public:
    explicit ExportActions(const WindowParts& parts) : m_parts(parts) {}

    void fillMenu(QMenu* menu);
    void askToExport(const QString& plotId);
    void copy(const QString& plotId);

private:
    void withReport(const std::function<void(const Report&)>& use);
    void begin(const ExportChoice& choice, const QString& path);
    /// Pages are laid out one at a time on the GUI thread, with a job in between, and the last job writes them.
    void layOutAndWrite(const std::shared_ptr<FrameSequence>& frameSequence, const ExportChoice& choice,
                        const QString& path);
    void copyAsPython();

    WindowParts m_parts;
};

} // namespace fitlab
