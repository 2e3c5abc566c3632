#pragma once

// Tables that are not written as a row for each example, rewritten as CSV that is.

#include "core/formats/tables/dialect.h"

namespace fitlab {

/// For points in brackets, such as (0, 1). A point keeps its line unless it shares it.
std::optional<QByteArray> pointsAsRows(const QByteArray& text);

/// For a few long rows that each start with their name, such as x and y. Each column becomes a line.
std::optional<QByteArray> columnsAsRows(const QByteArray& text, const Dialect& dialect);

} // namespace fitlab
