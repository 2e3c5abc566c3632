#pragma once

#include <QWidget>

class QMenu;
class QVBoxLayout;

namespace fitlab {

/// The few things that were picked out of many, each as a button that removes it, and a menu to add another.
class PickList : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString id;
        QString label;
        /// The submenu that offers it, if any.
        QString group{};

        bool operator==(const Item&) const = default;
    };

    /// `name` begins the object names of its buttons.
    PickList(const QString& name, const QString& title, const QString& addingTitle);

    /// `otherwise` stands in for an empty list.
    void showItems(const std::vector<Item>& picked, const QString& otherwise);
    /// Is asked whenever the menu opens.
    void setOffers(std::function<std::vector<Item>()> offers) { m_offers = std::move(offers); }

signals:
    void added(const QString& id);
    void removed(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    void layOutButtons();

    QVBoxLayout* m_column;
    QWidget* m_adder;
    QWidget* m_rows = nullptr;
    std::vector<Item> m_picked;
    QString m_otherwise;
    std::function<std::vector<Item>()> m_offers;
};

} // namespace fitlab
