#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QComboBox>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace fitlab {
namespace {

/// Kept in a property of the widget.
struct AccessibleTraits {
    QAccessible::Role role = QAccessible::Client;
    std::function<QString()> description{};
    std::optional<SliderScale> scale{};
};

const char* const traitsProperty = "accessibleTraits";

class DescribedWidget : public QAccessibleWidget {
public:
    DescribedWidget(QWidget* described, const AccessibleTraits& traits)
        : QAccessibleWidget(described, traits.role), m_description(traits.description) {}

    QString text(QAccessible::Text kind) const override {
        // While a widget is destroyed, what it would describe has already gone.
        if (kind == QAccessible::Description && m_description)
            return widget()->isVisible() ? m_description() : QString();
        if (kind == QAccessible::Name && button() && widget()->accessibleName().isEmpty())
            return button()->text();
        return QAccessibleWidget::text(kind);
    }

    QAccessible::State state() const override {
        QAccessible::State all = QAccessibleWidget::state();
        if (role() == QAccessible::RadioButton && button()) {
            all.checkable = true;
            all.checked = button()->isChecked();
        }
        return all;
    }

    QStringList actionNames() const override {
        return (button() ? QStringList{pressAction()} : QStringList()) + QAccessibleWidget::actionNames();
    }

    void doAction(const QString& action) override {
        action == pressAction() && button() ? button()->click() : QAccessibleWidget::doAction(action);
    }

private:
    QAbstractButton* button() const { return qobject_cast<QAbstractButton*>(widget()); }

    std::function<QString()> m_description;
};

class ScaledSlider : public DescribedWidget, public QAccessibleValueInterface {
public:
    ScaledSlider(QSlider* scaled, const AccessibleTraits& traits, SliderScale scale)
        : DescribedWidget(scaled, traits), m_slider(*scaled), m_scale(std::move(scale)) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : DescribedWidget::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? m_scale.text() : DescribedWidget::text(kind);
    }

    QVariant currentValue() const override { return m_scale.value().value_or(maximumValue().toDouble()); }
    QVariant minimumValue() const override { return m_scale.valueAt(m_slider.minimum()); }
    QVariant maximumValue() const override { return m_scale.valueAt(m_slider.maximum()); }

    void setCurrentValue(const QVariant& value) override {
        int nearest = m_slider.minimum();
        const auto distance = [&](int position) { return std::abs(m_scale.valueAt(position) - value.toDouble()); };
        for (int position = nearest; position <= m_slider.maximum(); ++position)
            nearest = distance(position) < distance(nearest) ? position : nearest;
        m_slider.setValue(nearest);
    }

    /// Orca speaks the number, not the text, and rounds it to this step. So this is the value's last decimal place.
    /// With a negative step it speaks no number, as suits an automatic value.
    QVariant minimumStepSize() const override {
        const std::optional<double> value = m_scale.value();
        if (!value)
            return -1.0;
        int decimals = 0;
        while (decimals < 300 && QString::number(*value, 'f', decimals).toDouble() != roundedToDigits(*value, 15) &&
               QString::number(*value, 'f', decimals).toDouble() != *value)
            ++decimals;
        return std::pow(10.0, -decimals);
    }

private:
    QSlider& m_slider;
    SliderScale m_scale;
};

/// On Unix, Qt gives a list box's choice as its name. Orca then says either that or its label, and never a change.
class NamedListBox : public QAccessibleWidget {
public:
    explicit NamedListBox(QComboBox* box)
        : QAccessibleWidget(box, QAccessible::ComboBox), m_box(*box),
          m_choosing(QObject::connect(box, &QComboBox::textActivated, box, [box](const QString& choice) {
              if (box->hasFocus())
                  announce(*box, choice);
          })) {}
    ~NamedListBox() override { QObject::disconnect(m_choosing); }
    Q_DISABLE_COPY_MOVE(NamedListBox)

    QString text(QAccessible::Text kind) const override {
        QString usual = QAccessibleWidget::text(kind);
        if (!isWhole() || (kind != QAccessible::Name && kind != QAccessible::Value))
            return usual;
        return usual.isEmpty() ? m_box.currentText() : Tr::tr("%1: %2").arg(usual, m_box.currentText());
    }

    QList<std::pair<QAccessibleInterface*, QAccessible::Relation>> relations(QAccessible::Relation) const override {
        return {};
    }

    int childCount() const override { return isWhole() ? 1 : 0; }
    QAccessibleInterface* child(int index) const override {
        return index == 0 && isWhole() ? QAccessible::queryAccessibleInterface(m_box.view()) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* other) const override { return other == child(0) ? 0 : -1; }

    QStringList actionNames() const override { return {showMenuAction(), setFocusAction()}; }
    void doAction(const QString& action) override {
        action == showMenuAction() ? m_box.showPopup() : QAccessibleWidget::doAction(action);
    }

private:
    /// False while it is being destroyed.
    bool isWhole() const { return qobject_cast<QComboBox*>(object()) != nullptr; }

    QComboBox& m_box;
    QMetaObject::Connection m_choosing;
};

QAccessibleInterface* accessibleInterfaceFor(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (const QVariant given = widget ? widget->property(traitsProperty) : QVariant(); given.isValid()) {
        const auto traits = given.value<AccessibleTraits>();
        if (auto* slider = qobject_cast<QSlider*>(widget); slider && traits.scale)
            return new ScaledSlider(slider, traits, *traits.scale);
        return new DescribedWidget(widget, traits);
    }
#ifdef Q_OS_UNIX
    if (auto* box = qobject_cast<QComboBox*>(widget); box && !box->isEditable())
        return new NamedListBox(box);
#endif
    return nullptr;
}

} // namespace

void installAccessibleWidgets() {
    QAccessible::installFactory(accessibleInterfaceFor);
}

void setAccessibleRole(QWidget& widget, QAccessible::Role role, const std::function<QString()>& description) {
    installAccessibleWidgets();
    widget.setProperty(traitsProperty, QVariant::fromValue(AccessibleTraits{role, description}));
}

void setAccessibleScale(QSlider& slider, const SliderScale& scale, const std::function<QString()>& description) {
    installAccessibleWidgets();
    slider.setProperty(traitsProperty, QVariant::fromValue(AccessibleTraits{QAccessible::Slider, description, scale}));
}

} // namespace fitlab
