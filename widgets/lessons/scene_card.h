#pragma once

#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QImage>

namespace fitlab {

/// A scene's thumbnail over a label.
struct SceneCard {
    QImage picture{};
    QString label{};
    /// Stands in the place of a picture that there will not be.
    QString placeholder{};
    bool isSelected = false;
    bool hasFocus = false;
    bool hasMistake = false;
};

void drawSceneCard(QPainter& painter, const QRectF& area, const Theme& theme, const SceneCard& card);

/// The card as a button, with the button's text for its label.
class SceneButton : public QAbstractButton {
public:
    SceneButton(const QString& name, const Theme& theme);

    void setPicture(const QImage& picture);
    void setState(bool isSelected, const QString& placeholder = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    SceneCard m_card;
};

} // namespace fitlab
