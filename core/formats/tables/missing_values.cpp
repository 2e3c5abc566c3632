#include "core/formats/tables/missing_values.h"

#include "core/formats/tables/cell_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <cmath>

namespace fitlab {
namespace {

/// The codes of surveys and instruments: a run of one digit, four high digits at the start as in 999801, or a few
/// others.
bool isUsualCode(double value) {
    constexpr std::array<double, 15> eitherSign{77,  88,   99,    666,    777,   888,    997,    998,
                                                999, 99.9, 999.9, 9999.9, 99.99, 999.99, 9999.99};
    const double size = std::abs(value);
    if (value == -9 || value == -32'768 || std::ranges::count(eitherSign, size) > 0)
        return true;
    if (size < 1000 || size > 1e12 || size != std::floor(size))
        return false;
    const std::string digits = std::to_string(std::llround(size));
    return std::ranges::min(digits.substr(0, 4)) >= '7' || std::ranges::min(digits) == std::ranges::max(digits);
}

} // namespace

MissingValues::MissingValues(const QStringList& given) {
    for (const QString& value : given) {
        const std::string& text = m_texts.emplace_back(value.trimmed().toStdString());
        const std::optional<double> withPoint = numberInCell(text, DecimalMark::Point);
        if (const auto number = withPoint ? withPoint : numberInCell(text, DecimalMark::Comma))
            m_numbers.push_back(*number);
    }
}

bool MissingValues::hasText(std::string_view cell) const {
    return std::ranges::any_of(m_texts, [cell](const std::string& text) {
        return QByteArrayView(text).compare(cell, Qt::CaseInsensitive) == 0;
    });
}

void MissingCodeSearch::add(double value, qsizetype line) {
    if (isUsualCode(value))
        m_codes.emplace(value, line);
    else
        m_others.include(value);
}

std::optional<ParseWarning> MissingCodeSearch::warning(const QString& column) const {
    if (m_others.empty())
        return std::nullopt;
    const double farOff = std::max({m_others.width(), std::abs(m_others.low), std::abs(m_others.high)});
    ParseWarning found{{}, DialectPart::Missing};
    for (const auto& [code, line] : m_codes) {
        if (std::abs(code - m_others.clamp(code)) <= farOff && !(code < 0 && m_others.low >= 0))
            continue;
        if (found.missing.empty())
            found.finding =
                Tr::tr("line %1 has %2 for %3, far from the other values. It may be a code for a missing value.")
                    .arg(QString::number(line), exactText(code), column);
        found.missing << exactText(code);
    }
    found.optionAdvice = Tr::tr("If it is, give --missing=%1.").arg(found.missing.join(" --missing="));
    return found.missing.empty() ? std::nullopt : std::optional(found);
}

} // namespace fitlab
