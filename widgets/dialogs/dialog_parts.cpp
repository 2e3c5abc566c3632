#include "widgets/dialogs/dialog_parts.h"

#include "core/support/number_text.h"

#include <QAction>
#include <QMenu>
#include <QRegularExpression>
#include <QTextDocument>

namespace fitlab {

QLabel* plainLabel(const QString& style, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(style);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QPushButton* namedButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* buttonFor(QAction* action, const QString& label) {
    QPushButton* button = namedButton(action->objectName(), label);
    const auto follow = [button, action, label] {
        button->setEnabled(action->isEnabled());
        button->setAccessibleName(label.isEmpty() ? action->iconText() : QString());
        // Without one, the tooltip would say the name again.
        button->setAccessibleDescription(action->shortcut().toString(QKeySequence::NativeText));
        button->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* menuButton(const QString& name, const QString& text, const std::function<void(QMenu&)>& fill) {
    QPushButton* button = namedButton(name, text);
    button->setIcon(QIcon(":/icons/chevron.svg"));
    // This puts the icon after the text.
    button->setLayoutDirection(Qt::RightToLeft);
    // QPushButton::setMenu would open it in a nested event loop.
    QObject::connect(button, &QPushButton::clicked, button, [button, fill] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_NoMouseReplay);
        menu->setLayoutDirection(button->window()->layoutDirection());
        QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QToolButton* glyphButton(const QString& name, const QString& glyph, const QString& meaning) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(glyph);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    return button;
}

QString tooltipOf(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString typedNumber(const QString& text) {
    return typedNumbers(withDecimalPoint(text));
}

QString typedNumbers(const QString& text) {
    static const QRegularExpression barePower("(?<!×)10(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])");
    // The compatibility form of a superscript is its plain sign or digit.
    return text.trimmed()
        .replace(barePower, "1e")
        .replace("×10", "e")
        .normalized(QString::NormalizationForm_KC)
        .replace(QChar(0x2212), '-');
}

} // namespace fitlab
