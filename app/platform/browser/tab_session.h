#pragma once

#include "app/document/recovery.h"
#include "app/platform/browser/page.h"

namespace fitlab {

class MainWindow;

/// Takes the work in a tab across a reload or a closing, and opens the link in its address.
///
/// Unsaved points and drafts are in the recovery copy, which outlasts the tab. The open scene and lesson are in the
/// tab's own storage, which outlasts only a reload.
class TabSession : public QObject {
public:
    explicit TabSession(MainWindow& window);

private:
    /// The tab is hidden, and may never run again. Returns whether the browser should ask before it closes the tab.
    bool keepWork();
    void resume(const val& place);
    /// Runs `then` once the jobs that have begun are done.
    void afterJobs(const std::function<void()>& then);

    MainWindow& m_window;
    Recovery m_recovery;
    QPointer<QWidget> m_storageNotice;
};

} // namespace fitlab
