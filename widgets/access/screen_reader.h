#pragma once

// What Fitlab tells a screen reader beyond what Qt's widgets say by themselves.

#include <QAccessible>

#include <functional>
#include <optional>

class QLabel;
class QSlider;

namespace fitlab {

/// Until one has started, nothing needs putting into words.
bool hasScreenReader();

/// Has the text spoken once, wherever the focus is. `source` is any widget of the window that it is about.
void announce(QWidget& source, const QString& text);

/// Shows the label while it has a text, and announces a new one.
void showAndAnnounce(QLabel& label, const QString& text);

/// Gives a widget a role, and a description that is put into words only when asked for. Call it before the widget is
/// named or shown, since Qt keeps the first accessible interface that it makes.
void setAccessibleRole(QWidget& widget, QAccessible::Role role, const std::function<QString()>& description = {});

/// Has screen readers forget the description that they have kept.
void noteNewDescription(QWidget& widget);

/// What a slider stands for, in the place of its position.
struct SliderScale {
    /// Nothing when it is automatic.
    std::function<std::optional<double>()> value;
    std::function<QString()> text;
    std::function<double(int position)> valueAt;
};

/// As for setAccessibleRole, it comes first.
void setAccessibleScale(QSlider& slider, const SliderScale& scale, const std::function<QString()>& description);

/// Comes before the first list box is made.
void installAccessibleWidgets();

} // namespace fitlab
