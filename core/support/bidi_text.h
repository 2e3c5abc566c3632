#pragma once

// Beside a name in Hebrew or Arabic, Unicode's bidirectional algorithm (UAX #9) lays out numbers and signs from right
// to left too, so that “name − 5” would read “5 − name”. An isolate confines a text's direction to the text itself.

#include <QStringList>

namespace fitlab {

/// A user's text, ready to stand in a formula or a sentence. Text that runs from left to right is returned as it is.
QString isolated(const QString& text);
QStringList isolated(QStringList texts);

/// A message, with each “quotation” in it isolated.
QString withQuotesIsolated(const QString& message);

/// For what a program reads: JSON, CSV, Python and the terminal.
QString withoutIsolates(QString text);

} // namespace fitlab
