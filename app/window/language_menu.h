#pragma once

#include <QString>

#include <functional>

class QBoxLayout;
class QMenu;

namespace fitlab {

/// The one that was chosen in the menu, or else the system's.
QString languageOfWindow();

/// A language takes effect when Fitlab starts, so choosing another puts the offer to `restart` among the `notices`.
void addLanguageMenu(QMenu* parent, QBoxLayout& notices, const std::function<void()>& restart);

} // namespace fitlab
