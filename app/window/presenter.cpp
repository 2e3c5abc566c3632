#include "app/window/presenter.h"

#include "core/figure/restyling.h"
#include "core/labs/lab.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"

namespace fitlab {

Presenter::Presenter(Document& document, LabView& view)
    : m_document(document), m_view(view), m_scheduler(evaluateLab),
      m_progress(new ProgressStrip([this] { return m_scheduler.share(); }, &view)) {
    connect(&document, &Document::changed, this, &Presenter::refresh);
    connect(&document, &Document::jumped, &view.grid(), &PlotGrid::resetPaging);
    connect(&m_scheduler, &Scheduler::delivered, this, [this](const Outcome& outcome) {
        // More of a scene that has been shown and left would only hold up the next.
        if (outcome.request != m_shown.request || showsPresentScene())
            show(outcome);
    });
    // The axes held still during the gesture, and may now frame what it led to.
    connect(&document, &Document::gestureEnded, this, [this] { show(Outcome(m_shown)); });
    connect(m_progress, &ProgressStrip::takingLong, this,
            [this] { m_view.grid().dimStale(true, !showsPresentScene()); });
    connect(m_progress, &ProgressStrip::stopRequested, this, &Presenter::stop);
    connect(m_progress, &ProgressStrip::resumeRequested, this, &Presenter::refresh);
    refresh();
}

void Presenter::refresh() {
    m_stopped = false;
    m_scheduler.request(m_document.scene());
    m_view.markStale();
    showCaption();
    m_progress->begin(Tr::tr("Computing…"));
}

void Presenter::showCaption() {
    m_view.showCaption(m_staging || m_guessing || m_slide ? QString() : sceneWords(m_document.scene().caption));
}

void Presenter::show(const Outcome& outcome) {
    m_shown = outcome;
    if (!showsPresentScene())
        m_shown.report.advice.reset();
    // In a lesson, advice would give away later steps, and change settings whose controls are hidden.
    if (m_staging && m_shown.report.advice)
        std::erase_if(*m_shown.report.advice,
                      [](const LabAction& action) { return action.kind != LabAction::Kind::MeetsNeed; });
    if (outcome.failure.isEmpty()) {
        const Report report = restyled(stagedReport(), m_document.scene().own<PlotStyles>());
        m_view.showReport(report, m_document.inGesture());
        emit shown(report);
    } else {
        m_view.showFailure(outcome.failure);
        emit shown(m_view.shownReport());
    }
    if (!showsPresentScene())
        m_view.markStale();
    if (!isSettled())
        return;
    m_view.grid().dimStale(false, false);
    m_progress->end();
    emit settled(m_shown.report);
    for (const auto& use : std::exchange(m_awaiting, {}))
        use(m_view.shownReport());
}

Report Presenter::stagedReport() const {
    Staging staging = m_staging.value_or(Staging());
    if (m_guessing)
        staging.hidden = HiddenParts::Quality;
    Report report = staged(m_shown.report, m_document.scene(), staging);
    return m_slide ? onSlide(std::move(report), *m_slide) : report;
}

Report Presenter::unstyledReport() const {
    const Report plain = stagedReport();
    Report report = unstyled(m_view.shownReport(), plain.figures, m_document.scene().own<PlotStyles>());
    report.hasHiddenResults = plain.hasHiddenResults;
    return report;
}

void Presenter::setGuessing(bool guessing) {
    m_guessing = guessing;
    showCaption();
    // What is on show may belong to a scene that has been left, and must not be uncovered.
    if (guessing || showsPresentScene())
        show(Outcome(m_shown));
}

void Presenter::setSlide(const std::optional<Slide>& slide) {
    if (std::exchange(m_slide, slide) == slide)
        return;
    showCaption();
    m_view.grid().resetPaging();
    if (showsPresentScene())
        show(Outcome(m_shown));
}

void Presenter::setStaging(const std::optional<Staging>& staging) {
    if (m_staging == staging)
        return;
    m_staging = staging;
    m_view.grid().resetPaging();
    refresh();
}

void Presenter::stop() {
    m_stopped = true;
    m_scheduler.cancel();
    m_awaiting.clear();
    m_progress->showStopped();
}

void Presenter::withFinalReport(std::function<void(const Report&)> use) {
    if (isSettled()) {
        use(m_view.shownReport());
        return;
    }
    m_awaiting.push_back(std::move(use));
    if (m_stopped)
        refresh();
}

} // namespace fitlab
