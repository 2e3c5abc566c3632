#pragma once

#include "core/formats/tables/column_formula.h"

#include <QTableWidget>

namespace fitlab {

/// A table's first rows as they are understood, with computed columns after the file's own.
class ColumnPreview : public QTableWidget {
public:
    explicit ColumnPreview(QWidget* parent);

    /// `formats` has one for each of the file's columns.
    void present(const TableFile& file, const std::vector<ColumnFormat>& formats, std::vector<ColumnFormula> formulas);
    void scrollToLastColumn();
};

} // namespace fitlab
