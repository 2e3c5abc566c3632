#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace fitlab {

/// A new widget with this object name, as the form's next row.
template <class Widget>
Widget* addFormRow(QFormLayout& form, const QString& name, const QString& label) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    if constexpr (std::is_same_v<Widget, QComboBox>)
        widget->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if constexpr (std::is_same_v<Widget, QCheckBox>) {
        widget->setText(label);
        form.addRow(widget);
    } else {
        form.addRow(label, widget);
    }
    return widget;
}

} // namespace fitlab
