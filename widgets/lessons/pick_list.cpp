#include "widgets/lessons/pick_list.h"

#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QResizeEvent>

#include <map>

namespace fitlab {

PickList::PickList(const QString& name, const QString& title, const QString& addingTitle)
    : m_column(new QVBoxLayout(this)),
      m_adder(menuButton(name + "-add", Tr::tr("Add"), [this](QMenu& menu) { fillMenu(menu); })) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_adder->setProperty("quiet", true);
    m_adder->setAccessibleName(addingTitle);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel("fieldTitle", title), 1);
    heading->addWidget(m_adder);
    m_column->setContentsMargins({});
    m_column->setSpacing(2);
    m_column->addLayout(heading);
}

void PickList::fillMenu(QMenu& menu) {
    std::map<QString, QMenu*> groups{{QString(), &menu}};
    for (const Item& item : m_offers()) {
        if (std::ranges::count(m_picked, item.id, &Item::id) > 0)
            continue;
        QMenu*& group = groups[item.group];
        if (!group)
            group = menu.addMenu(item.group);
        group->addAction(item.label, this, [this, id = item.id] { emit added(id); })->setObjectName("pick-" + item.id);
    }
}

void PickList::showItems(const std::vector<Item>& picked, const QString& otherwise) {
    if (m_rows && picked == m_picked && otherwise == m_otherwise)
        return;
    m_picked = picked;
    m_otherwise = otherwise;
    layOutButtons();
}

void PickList::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        layOutButtons();
}

void PickList::layOutButtons() {
    // One of its buttons may be sending the click that led here.
    if (m_rows) {
        if (m_rows->isAncestorOf(window()->focusWidget()))
            m_adder->setFocus();
        m_rows->hide();
        m_rows->deleteLater();
    }
    m_column->addWidget(m_rows = new QWidget(this));
    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    if (m_picked.empty())
        rows->addWidget(plainLabel("muted", m_otherwise));
    QHBoxLayout* row = nullptr;
    int room = 0;
    for (const Item& item : m_picked) {
        QPushButton* button = namedButton("unpick-" + item.id, item.label + "  ×");
        button->setProperty("picked", true);
        button->setAccessibleName(Tr::tr("Remove “%1”").arg(item.label));
        button->setParent(m_rows);
        connect(button, &QPushButton::clicked, this, [this, id = item.id] { emit removed(id); });
        const int needed = button->sizeHint().width() + rows->spacing();
        if (!row || needed > room) {
            rows->addLayout(row = new QHBoxLayout);
            row->addStretch();
            room = width();
        }
        row->insertWidget(row->count() - 1, button);
        room -= needed;
    }
    m_rows->show();
}

} // namespace fitlab
