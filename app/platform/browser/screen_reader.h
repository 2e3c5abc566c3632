#pragma once

#include <functional>

class QWidget;

namespace fitlab {

/// Adds a button that only a screen reader sees. Once it is pressed, the page holds an element for each control.
/// Qt's own elements stay after their widgets have gone or moved, and take a user's text for HTML.
void offerToScreenReaders(QWidget& window, const std::function<bool()>& isBusy);

} // namespace fitlab
