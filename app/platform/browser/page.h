#pragma once

// The way to the page's own code, scripts/web/site/page.js. For the GUI thread.

#include "app/platform/platform.h"

#include <emscripten/val.h>

namespace fitlab {

using emscripten::val;

val page();

/// A function that JavaScript can call with one argument. It must not throw, and it lives as long as the tab.
val scriptFunction(const std::function<val(val)>& function);

/// The same, but it runs in a later turn of the event loop, unless `context` has gone.
val queuedScriptFunction(QWidget* context, const std::function<void(const val&)>& function);

/// Copies the browser's File objects into the tab's memory. Refuses, with a message, what a tab cannot hold.
void receiveFiles(QWidget* parent, const val& files, const PathsUse& use);

/// Dropped or pasted text, or nothing after a message that it is too large.
std::optional<QString> receivedText(QWidget* parent, const val& text);

} // namespace fitlab
