#pragma once

#include <QStringList>

class QWidget;

namespace fitlab::test {

/// Goes once round a window with the Tab key. Returns what a user without sight or a mouse would meet: a control
/// without a name or a value, one that is out of order or never reached, and a focus that cannot be seen.
QStringList faultsOnTabWalk(QWidget& window);

} // namespace fitlab::test
