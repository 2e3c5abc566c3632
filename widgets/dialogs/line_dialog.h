#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace fitlab {

struct LineRequest {
    QString title;
    QString explanation;
    /// Names the box.
    QString label;
    QString text{};
};

/// Asks for one line of text, without waiting. `check` may throw InputError: the dialog then stays, and shows why.
/// Otherwise it closes, and `use` gets what `check` returned.
void askForLine(QWidget* parent, const LineRequest& request, const std::function<QString(const QString&)>& check,
                const std::function<void(const QString&)>& use);

} // namespace fitlab
