#include "widgets/dialogs/dialog_parts.h"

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
    return text.trimmed().replace(QChar(0x2212), '-');
}

} // namespace fitlab
