#pragma once

// Rows and columns of widgets, written as lists.

#include <QBoxLayout>

#include <optional>

namespace fitlab {

/// A widget or a further box, and its share of the spare room. `{}` is empty room.
struct BoxItem {
    BoxItem() = default;
    BoxItem(QWidget* own, int share = 0) : widget(own), stretch(share) {}
    BoxItem(QLayout* inner, int share = 0) : layout(inner), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// The spacing and the margins are the style's, unless they are given.
template <class Box>
Box* boxOf(std::initializer_list<BoxItem> items, const std::optional<QMargins>& margins = {}, int spacing = -1) {
    auto* box = new Box;
    box->setSpacing(spacing);
    if (margins)
        box->setContentsMargins(*margins);
    for (const auto& [widget, layout, stretch] : items)
        widget ? box->addWidget(widget, stretch) : layout ? box->addLayout(layout, stretch) : box->addStretch();
    return box;
}

using Across = QHBoxLayout;
using Down = QVBoxLayout;

} // namespace fitlab
