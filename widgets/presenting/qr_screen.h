#pragma once

#include "widgets/presenting/blank_screen.h"

#include <QImage>

namespace fitlab {

/// One pixel for each module, with the white border that scanners need. Null if the text is too long for a QR code.
QImage qrCodeOf(const QString& text);

/// Covers the window with a link's QR code, until any key or click.
class QrScreen : public BlankScreen {
public:
    explicit QrScreen(QWidget* window);

    /// `code` is qrCodeOf(link).
    void showCode(const QImage& code, const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_code;
    QString m_caption;
};

} // namespace fitlab
