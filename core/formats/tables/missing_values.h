#pragma once

#include "core/formats/tables/dialect.h"
#include "core/support/interval.h"

#include <map>
#include <string>
#include <vector>

namespace fitlab {

/// The cells that the user says have no value.
class MissingValues {
public:
    explicit MissingValues(const QStringList& given = {});

    bool hasText(std::string_view cell) const;
    /// −999 also stands for −999.0.
    bool hasNumber(double value) const { return std::ranges::count(m_numbers, value) > 0; }

private:
    std::vector<std::string> m_texts;
    std::vector<double> m_numbers;
};

/// Watches a column for a number such as −999 that lies far from all the others.
class MissingCodeSearch {
public:
    void add(double value, qsizetype line);
    std::optional<ParseWarning> warning(const QString& column) const;

private:
    /// The first line with each code.
    std::map<double, qsizetype> m_codes;
    Interval m_others;
};

} // namespace fitlab
