#pragma once

#include <QString>

#include <optional>

namespace fitlab {

inline constexpr QChar narrowSpace = u'\u202F';

/// One number as it was typed, with a point in the place of the language's decimal mark.
QString withDecimalPoint(QString typed);

/// A number for people: 0.0421, 12,250, −3.2×10⁻⁹, ∞, and a dash for what is undefined. It has a decimal point in every
/// language, as formulas and lists do. Where a comma would be read as one, a narrow space sets off the thousands.
QString numberText(double value, int digits = 3);

/// Like numberText, but keeps trailing zeros, so that a score does not change its width as it moves.
QString scoreText(double value);

/// "(x − 2016.5)", "(x + 3)" or "x", with enough digits of the origin to tell steps far smaller than `unit`.
QString differenceText(const QString& name, double origin, double unit);

/// The largest value that is no larger and has this many significant digits. For positive values.
double roundedDown(double value, int digits);

/// A share as a percentage: 12.5%.
QString percentText(double share);

/// The shortest text that reads back as the same double, whatever the locale.
QString exactText(double value);

/// Reads a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(QStringView text);

/// The value as it would be typed with this many significant digits.
double roundedToDigits(double value, int digits);

QString superscript(int value);
QString subscript(int value);

} // namespace fitlab
