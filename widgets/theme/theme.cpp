#include "widgets/theme/theme.h"

#include "core/figure/pin_series.h"
#include "core/formats/files.h"

#include <QApplication>
#include <QProxyStyle>
#include <QRegularExpression>

#include <array>

namespace fitlab {
namespace {

/// A click on a slider's track takes the handle straight there.
class DirectSliders : public QProxyStyle {
public:
    DirectSliders() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

struct RoleColours {
    QRgb onLight;
    QRgb onDark;
};

RoleColours coloursOf(Role role) {
    switch (role) {
    case Role::Training: return {0x0072B2, 0x3FA4E0};
    case Role::Test: return {0xD55E00, 0xF57F2A};
    case Role::Validation: return {0xE69F00, 0xF2BC42};
    case Role::Truth: return {0x009E73, 0x2CC79B};
    case Role::Model: return {0x7B3FA0, 0xC193E6};
    case Role::Pinned: return {0x8A929C, 0x98A1AC};
    case Role::Noise: return {0x5B6470, 0xAAB2BD};
    case Role::Bias: return {0xC73E7C, 0xF077AC};
    case Role::Variance: return {0x17A5C0, 0x5AD3E8};
    case Role::Penalty: return {0x96702A, 0xCBA55E};
    case Role::Guess:
    case Role::Category:
    case Role::Neutral: break;
    }
    return {0x30363D, 0xE2E6EB};
}

QColor onPage(const RoleColours& colours, Look look) {
    const QColor plain = colours.onLight;
    switch (look) {
    case Look::Light: break;
    case Look::Dark: return colours.onDark;
    case Look::Contrast: return plain.darker(qGray(colours.onLight) > 120 ? 160 : 130);
    case Look::Grey: {
        // The colours' own lightnesses lie close together, so they are spread out.
        const int grey = std::clamp(qRound(1.5 * (qGray(colours.onLight) - 80)), 0, 150);
        return {grey, grey, grey};
    }
    }
    return plain;
}

} // namespace

Theme Theme::of(Look look) {
    switch (look) {
    case Look::Light: break;
    case Look::Dark: return {look, 1, 0x14161A, 0x1E2127, 0x363B44, 0x2B2F37, 0xE8EAED, 0xA3ABB6};
    case Look::Contrast: return {look, 1, 0xFFFFFF, 0xFFFFFF, 0x404040, 0xDADADA, Qt::black, Qt::black};
    case Look::Grey: return {look, 1, 0xFFFFFF, 0xFFFFFF, 0xC8C8C8, 0xEBEBEB, Qt::black, 0x333333};
    }
    return {look, 1, 0xF3F4F6, 0xFFFFFF, 0xD9DDE3, 0xECEEF1, 0x1F2328, 0x59626D};
}

QColor Theme::colour(Role role) const {
    return onPage(coloursOf(role), look);
}

QColor Theme::colour(const Series& series) const {
    constexpr std::array<RoleColours, 6> categories{{{0x3B4CC0, 0x8C9BFF},
                                                     {0xD7263D, 0xFF7585},
                                                     {0x5E8F12, 0xA5D64A},
                                                     {0x8C564B, 0xD2A092},
                                                     {0x0E9AA7, 0x4FD8E4},
                                                     {0xD63FC4, 0xF58BE8}}};
    if (series.role == Role::Category)
        return onPage(categories.at(series.variant % categories.size()), look);
    // Those that are least like the model, the truth and the training points come first.
    constexpr std::array coloursOfPins{1, 3, 5, 4, 2, 0};
    if (const std::optional<int> pin = pinOf(series))
        return onPage(categories.at(coloursOfPins.at(*pin % coloursOfPins.size())), look);
    return colour(series.role);
}

QColor Theme::textColour(Role role) const {
    const bool pale = role == Role::Validation || role == Role::Variance || role == Role::Pinned;
    return pale && look == Look::Light ? colour(role).darker(125) : colour(role);
}

QFont Theme::font(double pixels, QFont::Weight weight) const {
    QFont type("Inter");
    type.setStyleHint(QFont::SansSerif);
    type.setPixelSize(std::max(11, qRound(pixels * scale)));
    type.setWeight(weight);
    type.setHintingPreference(QFont::PreferVerticalHinting);
    type.setStyleStrategy(QFont::NoSubpixelAntialias);
    return type;
}

Theme Theme::scaledFor(const QSizeF& size) const {
    Theme scaled = *this;
    scaled.scale =
        std::clamp(std::floor(10 * std::min(size.width() / 1000, size.height() / 700)) / 10, leastScale, 3.0);
    return scaled;
}

void applyToApplication(const Theme& theme) {
    // Controls are grey, so that every colour belongs to something in the plots.
    const QColor accent = blended(theme.text, theme.mutedText, 0.5);
    const QColor wash = blended(theme.page, accent, theme.isDark() ? 0.2 : 0.11);
    const QColor disabled = blended(theme.card, theme.mutedText, 0.5);
    QPalette palette(theme.card, theme.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Link, theme.colour(Role::Model));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, theme.card);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::ToolTipText, theme.text);

    // A name that begins another comes after it.
    const std::array<std::pair<const char*, QColor>, 14> colours{
        {{"@right", theme.colour(Role::Truth)},
         {"@washRight", blended(theme.card, theme.colour(Role::Truth), 0.14)},
         {"@washWrong", blended(theme.card, theme.colour(Role::Test), 0.14)},
         {"@page", theme.page},
         {"@card", theme.card},
         {"@border", theme.border},
         {"@text", theme.text},
         {"@mutedText", theme.mutedText},
         {"@disabled", disabled},
         {"@track", theme.border},
         {"@mistake", theme.isDark() ? 0xFF8A80 : 0xB42318},
         {"@strong", theme.isDark() ? 0x5A6472 : accent},
         {"@accentWash", wash},
         {"@accent", accent}}};
    QString sheet = readFile(":/styles/window.qss");
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    static const QRegularExpression scaled(R"((\d+)sp\b)");
    for (auto match = scaled.match(sheet); match.hasMatch(); match = scaled.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString("%1px").arg(qRound(match.captured(1).toInt() * theme.leastScale)));
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new DirectSliders);
    QApplication::setPalette(palette);
    QApplication::setFont(theme.font(14));
    qApp->setStyleSheet(sheet);
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlpha(qRound(255 * opacity));
    return colour;
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + share * (b - a)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace fitlab
