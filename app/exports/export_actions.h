#pragma once

#include "app/window_parts.h"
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
    /// Pictures that are laid out one at a time on the GUI thread, and drawn and written by a job each.
    struct Batch {
        ExportChoice choice;
        QString path;
        std::vector<Scene> scenes;
        std::vector<Report> reports;
    };

    void withReport(const std::function<void(const Report&)>& use);
    void begin(Batch batch);
    void writeFrom(const std::shared_ptr<const Batch>& batch, qsizetype frame);
    void copyAsPython();

    WindowParts m_parts;
};

} // namespace fitlab
