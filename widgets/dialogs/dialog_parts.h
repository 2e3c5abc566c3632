#pragma once

// Small things that the dialogs and panes share.

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

namespace fitlab {

/// A wrapping label whose text is never taken for markup. `style` is its name in the style sheet.
QLabel* plainLabel(const QString& style, const QString& text = {});

/// A button that Enter does not press unless it has the focus.
QPushButton* namedButton(const QString& name, const QString& text);

/// A button that triggers the action, is enabled with it, and names its key in a tooltip.
QPushButton* buttonFor(QAction* action, const QString& label);

/// A button whose menu is filled anew whenever it opens.
QPushButton* menuButton(const QString& name, const QString& text, const std::function<void(QMenu&)>& fill);

/// A small button with one sign on it, which `meaning` explains.
QToolButton* glyphButton(const QString& name, const QString& glyph, const QString& meaning);

/// Plain text as a tooltip that wraps.
QString tooltipOf(const QString& text);

/// What was typed or pasted for a number, whose minus sign may be the typographic one that Fitlab shows.
QString typedNumber(const QString& text);

} // namespace fitlab
