#include "core/formats/tables/missing_values.h"

#include "core/formats/tables/cell_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

bool isUsualCode(double value) {
    constexpr std::array<double, 13> eitherSign{99,   999,   9999,   99'999, 999'999, 9'999'999, 99'999'999,
                                                99.9, 999.9, 9999.9, 99.99,  999.99,  9999.99};
    constexpr std::array<double, 9> negative{-77, -88, -777, -888, -998, -7777, -8888, -9998, -32'768};
    return std::ranges::count(eitherSign, std::abs(value)) + std::ranges::count(negative, value) > 0;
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

std::optional<ParseWarning> MissingCodeSearch::doubt(const QString& column) const {
    if (m_others.empty())
        return std::nullopt;
    const double farOff = std::max({m_others.width(), std::abs(m_others.low), std::abs(m_others.high)});
    ParseWarning doubt{{}, DialectPart::Missing};
    for (const auto& [code, line] : m_codes) {
        if (std::abs(code - m_others.clamp(code)) <= farOff && !(code < 0 && m_others.low >= 0))
            continue;
        if (doubt.missing.empty())
            doubt.finding =
                Tr::tr("line %1 has %2 for %3, far from the other values. It may be a code for a missing value.")
                    .arg(QString::number(line), exactText(code), column);
        doubt.missing << exactText(code);
    }
    doubt.optionAdvice = Tr::tr("If it is, give --missing=%1.").arg(doubt.missing.join(" --missing="));
    return doubt.missing.empty() ? std::nullopt : std::optional(doubt);
}

} // namespace fitlab
