#pragma once

#include "core/labs/frame_reports.h"
#include "widgets/exports/page.h"

namespace fitlab {

/// All that decides what an export writes.
struct ExportChoice {
    /// With the styles of its plots.
    Scene scene;
    /// Empty for the whole lab.
    QString plot;
    ExportFormat format = ExportFormat::Png;
    ExportOptions options{};
    bool carriesScene = false;
    std::optional<FramePlan> frames{};
    /// The lab as the window shows it, which a single picture is taken from. Null to compute it afresh.
    std::shared_ptr<const Report> shown{};

    bool isNumbered() const { return frames && format != ExportFormat::Gif; }
    std::optional<PanelPlan> panels() const { return scene.own<PlotStyles>().of(plot).panels; }

    bool needsComputing() const { return !shown || frames || panels(); }

    /// One for each frame. This and the next two throw InputError.
    std::vector<Scene> scenes() const;
    std::vector<Frame> compute(Monitor& monitor) const;
    std::vector<Report> pictures(std::vector<Frame> computed) const;
    /// Returns a warning or nothing.
    QString write(const FrameSequence& frameSequence, const QString& path, Monitor& monitor) const;
};

} // namespace fitlab
