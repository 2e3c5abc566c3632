#include "widgets/presenting/qr_screen.h"

#include "core/support/tr.h"

#include <QPainter>
#include <qrcodegen/qrcodegen.hpp>

#include <algorithm>

namespace fitlab {
namespace {

/// The quiet zone of ISO/IEC 18004, in modules.
constexpr int qrBorder = 4;
/// A phone resolves a code with more modules than this, version 20, only from nearby.
constexpr int maxModulesFromAfar = 97;
/// A longer link is not worth typing.
constexpr int maxTypedLinkLength = 90;

} // namespace

QImage qrCodeOf(const QString& text) {
    using qrcodegen::QrCode;
    try {
        // A screen has no stains, so the least error correction gives the largest modules at no cost.
        const QrCode code = QrCode::encodeText(text.toUtf8().constData(), QrCode::Ecc::LOW);
        QImage image(code.getSize() + 2 * qrBorder, code.getSize() + 2 * qrBorder, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, code.getModule(x - qrBorder, y - qrBorder) ? Qt::black : Qt::white);
        }
        return image;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

QrScreen::QrScreen(QWidget* window) : BlankScreen(window) {
    setObjectName("qr-screen");
    setAccessibleName(Tr::tr("The link as a QR code. Press any key to go on."));
}

void QrScreen::showCode(const QImage& code, const QString& link) {
    m_code = code;
    QStringList lines{Tr::tr("Scan the code to open this in Fitlab.")};
    if (link.size() <= maxTypedLinkLength)
        lines << link;
    if (code.width() - 2 * qrBorder > maxModulesFromAfar)
        lines << Tr::tr("This code is dense, so you may have to come closer.");
    m_caption = lines.join("\n\n");
    setAccessibleDescription(link);
    cover();
    update();
}

// Black on white in every theme, since not all scanners read the reverse.
void QrScreen::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    // Every module has the same whole number of device pixels.
    const double ratio = devicePixelRatio();
    const int room = static_cast<int>(std::min(width(), height()) * ratio);
    QImage code = m_code.scaled(m_code.size() * std::max(1, room / m_code.width()));
    code.setDevicePixelRatio(ratio);
    const int side = qRound(code.width() / ratio);
    // The words get only the room that the code leaves.
    const int spare = width() - side;
    const bool hasWords = spare >= height() / 4;
    painter.drawImage(hasWords ? spare : spare / 2, (height() - side) / 2, code);
    if (!hasWords)
        return;

    const int margin = height() / 20;
    const QRect words(margin, margin, spare - margin, height() - 2 * margin);
    QFont type = font();
    type.setPixelSize(std::max(1, std::min(height() / 20, words.width() / 13)));
    painter.setFont(type);
    painter.setPen(Qt::black);
    QTextOption option(Qt::AlignVCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(words, m_caption, option);
    type.setPixelSize(std::max(1, type.pixelSize() / 2));
    painter.setFont(type);
    painter.drawText(words, Qt::AlignBottom | Qt::TextWordWrap, Tr::tr("Press any key to go on."));
}

} // namespace fitlab
