#pragma once

#include "core/formats/tables/table_file.h"

namespace fitlab {

class Formula;

/// A column that is computed from others, such as log(price) or Income*(Student=="Yes").
class ColumnFormula {
public:
    /// Throws TableError.
    ColumnFormula(const QString& text, const TableFile& file);

    /// A column's value or, given a label, 1 where the column has that label and 0 elsewhere.
    struct Operand {
        qsizetype column = 0;
        std::optional<QString> label{};

        bool operator==(const Operand&) const = default;
    };

    struct Value {
        std::optional<double> number{};
        /// The column whose cell cannot be used, if that is why there is no number.
        std::optional<qsizetype> unusableColumn{};
    };

    const QString& name() const { return m_name; }
    /// Those that it reads, in ascending order.
    std::vector<qsizetype> columns() const;

    // `formats` has one for each of the file's columns.

    /// Takes the rows in their order, since times may count on past midnight.
    Value valueIn(const Record& row, const std::vector<ColumnFormat>& formats);
    /// After the last row. Throws TableError if it computes with labels, or compares with one that no row has.
    void requireSuitedCells(const std::vector<ColumnFormat>& formats) const;

private:
    QString m_path;
    QString m_name;
    std::vector<Operand> m_operands;
    /// The operands are its x1, x2, …
    std::shared_ptr<Formula> m_formula;
    /// For each operand: its value in the latest row, and whether any row had its label.
    std::vector<double> m_values;
    std::vector<bool> m_labelOccurs;
};

/// A column's name as it can stand in any formula.
QString nameInFormula(const TableFile& file, qsizetype column);

/// The place in the choice of a column or else of a formula, which is added if it is new. Throws InputError.
qsizetype columnOrFormula(const TableFile& file, const QString& given, ColumnChoice& choice);

} // namespace fitlab
