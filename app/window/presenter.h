#pragma once

#include "app/document/document.h"
#include "app/window/scheduler.h"
#include "core/lessons/slide.h"
#include "core/lessons/staging.h"
#include "widgets/report/lab_view.h"
#include "widgets/report/progress_strip.h"

namespace fitlab {

/// Keeps the lab view showing the document's scene: asks the scheduler, and passes on what comes back.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Document& document, LabView& view);

    ProgressStrip* progressStrip() const { return m_progress; }

    /// Whether the view shows the final result, or the failure, of the present scene.
    bool isSettled() const { return showsPresentScene() && m_shown.isFinal; }
    bool showsPresentScene() const { return m_shown.request == m_scheduler.latestRequest(); }

    /// Calls `use` with the final report as it is on screen, as soon as there is one. It has no figures if the scene
    /// failed. Stopping the computation drops the call.
    void withFinalReport(std::function<void(const Report&)> use);

    /// The final report as it is on screen, but for the titles and axes that the user has given its plots.
    Report unstyledReport() const;
    /// Whether a lesson or the lecturer keeps results of the present scene from sight.
    bool hidesResults() const { return stagedReport().hasHiddenResults; }

    /// A lesson's staging also takes the place of the scene's caption.
    void setStaging(const std::optional<Staging>& staging);
    /// Hides the verdict and all that gives it away, the caption too, whatever a lesson shows.
    void setGuessing(bool guessing);
    /// While one is set, the view gets only the plots and scores of the slide.
    void setSlide(const std::optional<Slide>& slide);

signals:
    /// What the view has just been given, which may be a preview.
    void shown(const fitlab::Report& report);
    /// The whole final report of the present scene, whatever is shown of it.
    void settled(const fitlab::Report& report);

private:
    void refresh();
    void show(const Outcome& outcome);
    void showCaption();
    void stop();
    Report stagedReport() const;

    Document& m_document;
    LabView& m_view;
    Scheduler m_scheduler;
    ProgressStrip* m_progress;
    Outcome m_shown;
    std::optional<Staging> m_staging;
    std::optional<Slide> m_slide;
    bool m_guessing = false;
    bool m_stopped = false;
    std::vector<std::function<void(const Report&)>> m_awaiting;
};

} // namespace fitlab
