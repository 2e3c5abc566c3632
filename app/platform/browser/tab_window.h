#pragma once

class QWidget;

namespace fitlab {

/// Shows the window as the whole of the page, and gives it the tab's title, full screen, drops, pastes and swipes.
void showAsTab(QWidget& window);

} // namespace fitlab
