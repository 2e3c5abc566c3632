#pragma once

#include <QWidget>

namespace fitlab {

/// Opens the glossary and its search, at this entry if one is given.
void showGlossary(QWidget* parent, int entry = -1);

/// Plain text whose terms link to the glossary, in a popup whose top right corner is at `corner`.
void popUpHelp(QWidget* parent, const QString& help, const QPoint& corner);

/// Lists the shortcuts of the window's actions, those for use `inClass` first, and the keys and gestures of the plots.
void showShortcuts(QWidget* window, const QList<QAction*>& inClass);

} // namespace fitlab
