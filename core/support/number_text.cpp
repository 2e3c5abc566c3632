#include "core/support/number_text.h"

#include "core/support/language.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace fitlab {
namespace {

QString inScript(int value, QStringView digitsThenMinus) {
    QString text = QString::number(value);
    for (QChar& character : text)
        character = digitsThenMinus[character.isDigit() ? character.digitValue() : 10];
    return text;
}

QString withoutTrailingZeros(QString text) {
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return text;
}

QString readable(double value, int digits, bool keepZeros) {
    if (std::isnan(value))
        return "–";
    if (value < 0)
        return readable(-value, digits, keepZeros).prepend(u'−');
    if (std::isinf(value))
        return "∞";
    if (value == 0)
        return "0";
    digits = std::clamp(digits, 1, 17);
    const auto tidy = [keepZeros](QString text) { return keepZeros ? text : withoutTrailingZeros(std::move(text)); };
    const QString scientific = QString::number(value, 'e', digits - 1);
    const qsizetype mark = scientific.indexOf('e');
    const int exponent = QStringView(scientific).mid(mark + 1).toInt();
    if (exponent < -4 || exponent >= std::max(6, digits)) {
        const QString mantissa = tidy(scientific.left(mark));
        return (mantissa == "1" ? QString() : mantissa + "×") + "10" + superscript(exponent);
    }
    if (exponent < std::min(digits, 4)) {
        // The same digits with the point moved, which spares a second conversion.
        QString text = scientific.left(mark).remove('.');
        if (exponent < 0)
            text.prepend(QStringView(u"0.000").left(1 - exponent));
        else if (exponent + 1 < digits)
            text.insert(exponent + 1, '.');
        return tidy(std::move(text));
    }
    // Four digits go without a thousands mark, because they are often a year.
    const QLocale locale = exponent >= 4 ? QLocale(QLocale::English) : QLocale::c();
    QString text = tidy(locale.toString(value, 'f', std::max(0, digits - 1 - exponent)));
    if (localeInUse().decimalPoint() == ",")
        text.replace(',', narrowSpace);
    return text;
}

} // namespace

QString withDecimalPoint(QString typed) {
    return typed.remove(narrowSpace).replace(localeInUse().decimalPoint(), ".");
}

QString numberText(double value, int digits) {
    return readable(value, digits, false);
}

QString scoreText(double value) {
    return readable(value, 3, true);
}

QString differenceText(const QString& name, double origin, double unit) {
    if (std::abs(origin) <= 1e-12 * unit)
        return name;
    const int digits = 4 + static_cast<int>(std::log10(std::clamp(std::abs(origin) / unit, 1.0, 1e13)));
    return '(' + name + (origin < 0 ? " + " : " − ") + numberText(std::abs(origin), digits) + ')';
}

double roundedDown(double value, int digits) {
    const double nearest = roundedToDigits(value, digits);
    return nearest <= value
               ? nearest
               : roundedToDigits(nearest - std::pow(10, std::floor(std::log10(value)) + 1 - digits), digits);
}

QString percentText(double share) {
    return std::isnan(share) ? numberText(share) : numberText(100 * share) + "%";
}

QString exactText(double value) {
    if (value == std::trunc(value) && std::abs(value) < 1e16)
        return QString::number(static_cast<qint64>(value));
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

std::optional<double> parseNumber(QStringView text) {
    bool read = false;
    const double value = text.toDouble(&read);
    return read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double roundedToDigits(double value, int digits) {
    return QString::number(value, 'g', digits).toDouble();
}

QString superscript(int value) {
    return inScript(value, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻");
}

QString subscript(int value) {
    return inScript(value, u"₀₁₂₃₄₅₆₇₈₉₋");
}

} // namespace fitlab
