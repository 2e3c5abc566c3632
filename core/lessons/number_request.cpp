#include "core/lessons/number_request.h"

#include "core/lessons/quantity_labels.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// The value of 12,250, 3.2×10⁻⁹ or 12.5%. Unicode's compatibility form turns superscripts into plain signs.
double valueAsWritten(QString text) {
    return numberAnswered(text.replace("×10", "e").remove(',').normalized(QString::NormalizationForm_KC))
        .value_or(undefined);
}

} // namespace

NumberRequest::NumberRequest(const QString& quantity, const QString& tolerance) : m_quantity(quantity.trimmed()) {
    if (!Quantity::named(m_quantity)) {
        refuseNearMiss(m_quantity);
        throw InputError(Tr::tr("The quantity cannot be “%1”. It must be a result such as test_error, or a number "
                                "parameter such as model.degree.")
                             .arg(m_quantity.left(80)));
    }
    setTolerance(tolerance);
}

NumberRequest NumberRequest::fixed(const QString& value, const QString& tolerance) {
    NumberRequest request;
    request.m_value = numberAnswered(value);
    if (!request.m_value)
        throw InputError(Tr::tr("Give the right number, written like 0.25, 1/4 or 25%."));
    request.setTolerance(tolerance);
    return request;
}

NumberRequest NumberRequest::withoutKey(const QString& tolerance) {
    NumberRequest request;
    if (!tolerance.isEmpty())
        request.setTolerance(tolerance);
    return request;
}

void NumberRequest::setTolerance(const QString& text) {
    m_isInPercent = text.trimmed().endsWith('%');
    m_tolerance = parseNumber(text.trimmed().chopped(m_isInPercent ? 1 : 0).trimmed());
    if (m_tolerance.value_or(-1) < 0)
        throw InputError(Tr::tr("The tolerance cannot be “%1”. It must be 0 or more: a number such as 0.01, or a "
                                "share of the result such as 5%.")
                             .arg(text.left(80)));
}

QString NumberRequest::toleranceText() const {
    return m_tolerance ? exactText(*m_tolerance) + (m_isInPercent ? "%" : "") : QString();
}

QString NumberRequest::rule() const {
    if (!m_tolerance)
        return Tr::tr("Give the number as exactly as you can.");
    if (m_tolerance == 0)
        return Tr::tr("Only the exact number counts as right.");
    return Tr::tr("An answer within %1 of the result counts as right.").arg(toleranceText());
}

Reading NumberRequest::resultIn(const Facts& before, const Facts& now) const {
    if (const auto quantity = Quantity::named(m_quantity))
        return quantity->in(before, now);
    return {measures::none, m_value.value_or(undefined), numberText(m_value.value_or(undefined), 9)};
}

bool NumberRequest::accepts(const QString& typed, const Reading& result, bool isOnScreen) const {
    const double size = std::abs(result.value);
    // This forgives rounding, in the result and in an answer at the very edge.
    const double rounding = 1e-12 * std::max(size, 1e-2);
    const double allowed = m_tolerance.value_or(0) * (m_isInPercent ? size / 100 : 1) + rounding;
    const double shown = isOnScreen ? valueAsWritten(result.text) : undefined;
    const auto isClose = [&](double answer) {
        return std::isfinite(size) &&
               (std::abs(answer - result.value) <= allowed || std::abs(answer - shown) <= rounding);
    };
    const double answer = numberAnswered(typed).value_or(undefined);
    return isClose(answer) || (result.text.endsWith('%') && !typed.contains('%') && isClose(answer / 100));
}

std::optional<double> numberAnswered(const QString& typed) {
    const QString text = typed.trimmed().replace(QChar(0x2212), '-');
    const QStringList parts = text.endsWith('%') ? QStringList{text.chopped(1), "100"} : text.split('/');
    const auto partAt = [&parts](int index) {
        return parseNumber(parts.value(index, "1").trimmed()).value_or(undefined);
    };
    const double value = partAt(0) / partAt(1);
    return parts.size() <= 2 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace fitlab
