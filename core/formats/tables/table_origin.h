#pragma once

#include "core/formats/tables/table_file.h"

namespace fitlab {

/// A longer text is not kept.
inline constexpr qsizetype maxOriginBytes = 50'000'000;

/// All that it takes to import a table again.
struct TableOrigin {
    /// UTF-8.
    QByteArray text;
    Dialect dialect;
    ColumnChoice choice;

    bool operator==(const TableOrigin&) const = default;
};

/// Null when the text is too long.
std::shared_ptr<const TableOrigin> keptOrigin(const TableFile& file, const ColumnChoice& choice);

/// The origin that was kept, or else one with just the table's own columns. Throws InputError past a limit.
TableOrigin originOf(const Table& table);

} // namespace fitlab
