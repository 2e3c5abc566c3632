#include "widgets/lessons/scene_card.h"

#include <QPainter>

namespace fitlab {

void drawSceneCard(QPainter& painter, const QRectF& area, const Theme& theme, const SceneCard& card) {
    constexpr int labelHeight = 20;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const bool isEmpty = !card.placeholder.isEmpty();
    painter.setBrush(isEmpty ? theme.page : theme.card);
    painter.setPen(QPen(card.hasFocus     ? theme.text
                        : card.isSelected ? theme.mutedText
                                          : theme.border,
                        card.isSelected || card.hasFocus ? 2 : 1, isEmpty ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 7, 7);
    const QRectF room = area.adjusted(5, 5, -5, -labelHeight - 1);
    painter.setFont(theme.font(12));
    painter.setPen(theme.mutedText);
    if (isEmpty) {
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, card.placeholder);
    } else if (!card.picture.isNull()) {
        // QPainter's own scaling skips pixels when it shrinks a picture this much.
        const QSize pixels = (room.size() * painter.device()->devicePixelRatioF()).toSize();
        painter.drawImage(room, card.picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    painter.setFont(theme.font(12, card.isSelected ? QFont::DemiBold : QFont::Normal));
    painter.setPen(card.hasMistake ? theme.textColour(Role::Test) : card.isSelected ? theme.text : theme.mutedText);
    painter.drawText(QRectF(area.left() + 9, room.bottom(), area.width() - 12, labelHeight - 2), Qt::AlignVCenter,
                     card.label);
    painter.restore();
}

SceneButton::SceneButton(const QString& name, const Theme& theme) : m_theme(theme) {
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(94);
    setCursor(Qt::PointingHandCursor);
}

void SceneButton::setPicture(const QImage& picture) {
    m_card.picture = picture;
    update();
}

void SceneButton::setState(bool isSelected, const QString& placeholder) {
    m_card.isSelected = isSelected;
    m_card.placeholder = placeholder;
    setAccessibleDescription(placeholder);
    update();
}

void SceneButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    m_card.label = text();
    m_card.hasFocus = hasFocus();
    drawSceneCard(painter, rect(), m_theme, m_card);
}

} // namespace fitlab
