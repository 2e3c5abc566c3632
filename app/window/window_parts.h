#pragma once

#include "app/document/file_jobs.h"
#include "app/window/presenter.h"
#include "widgets/report/toast.h"

class QMenu;

namespace fitlab {

class ParameterPanel;

/// The parts of the window that each group of its commands uses.
struct WindowParts {
    QWidget* window;
    Document& document;
    Presenter& presenter;
    FileJobs& jobs;
    Toast& toast;
    /// For showNotice.
    QBoxLayout& notices;
    LabView& labView;
    ParameterPanel& panel;
    const Theme& theme;
};

/// Enters the text of a cell or a box that is still being typed, as leaving it would.
void commitTyping(QWidget& window);

/// Adds an action to a menu. Its shortcut works even while the menu bar is hidden, and it runs after commitTyping.
QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run);

/// A command that submits an edit under its own text.
QAction* addEditCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                        Document& document, const Edit& edit);

} // namespace fitlab
