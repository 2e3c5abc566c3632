#include "widgets/controls/fold.h"

#include "core/support/tr.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>

namespace fitlab {

Fold::Fold(const QString& name, const QString& title, bool openAtFirst, QWidget* parent)
    : QWidget(parent), m_heading(new QPushButton(title, this)), m_body(new QWidget(this)),
      m_column(new QVBoxLayout(m_body)) {
    const QString key = "window/open/" + name;
    m_heading->setObjectName(name);
    m_heading->setProperty("folds", true);
    m_heading->setFocusPolicy(Qt::TabFocus);
    m_heading->setAccessibleDescription(Tr::tr("Opens this section."));
    m_heading->setCheckable(true);
    m_heading->setChecked(QSettings().value(key, openAtFirst).toBool());
    m_heading->setIconSize({12, 12});
    m_column->setContentsMargins({});
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->setSpacing(2);
    outer->addWidget(m_heading);
    outer->addWidget(m_body);
    const auto follow = [this](bool open) {
        m_heading->setIcon(QIcon(open ? ":/icons/chevron.svg" : ":/icons/chevron-right.svg"));
        m_body->setVisible(open);
    };
    follow(m_heading->isChecked());
    connect(m_heading, &QAbstractButton::toggled, this, follow);
    connect(m_heading, &QAbstractButton::clicked, this, [key](bool open) { QSettings().setValue(key, open); });
}

bool Fold::isOpen() const {
    return !m_body->isHidden();
}

void Fold::setFoldable(bool foldable) {
    m_heading->setVisible(foldable);
    m_body->setVisible(!foldable || m_heading->isChecked());
}

} // namespace fitlab
