#include "core/lessons/number_request.h"

#include "core/lessons/claim.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {

NumberRequest::NumberRequest(const QString& quantity, const QString& tolerance)
    : m_quantity(quantity.trimmed()), m_isInPercent(tolerance.trimmed().endsWith('%')) {
    if (!Quantity::named(m_quantity))
        throw InputError(Tr::tr("The quantity cannot be “%1”. It must be a result such as test_error, or a number "
                                "parameter such as model.degree.")
                             .arg(m_quantity.left(80)));
    m_tolerance = parseNumber(tolerance.trimmed().chopped(m_isInPercent ? 1 : 0).trimmed()).value_or(-1);
    if (m_tolerance < 0)
        throw InputError(Tr::tr("The tolerance cannot be “%1”. It must be 0 or more: a number such as 0.01, or a "
                                "share of the result such as 5%.")
                             .arg(tolerance.left(80)));
}

QString NumberRequest::toleranceText() const {
    return exactText(m_tolerance) + (m_isInPercent ? "%" : "");
}

QString NumberRequest::rule() const {
    if (m_tolerance == 0)
        return Tr::tr("Only the exact number counts as right.");
    return Tr::tr("An answer within %1 of the result counts as right.").arg(toleranceText());
}

bool NumberRequest::accepts(const QString& typed, const Reading& result) const {
    const double size = std::abs(result.value);
    // The last term forgives rounding, in the result and in an answer at the very edge.
    const double allowed = (m_isInPercent ? m_tolerance / 100 * size : m_tolerance) + 1e-12 * std::max(size, 1e-2);
    const auto isClose = [&](double answer) {
        return std::isfinite(size) && std::abs(answer - result.value) <= allowed;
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
