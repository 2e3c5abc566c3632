#pragma once

#include "core/formats/tables/record_reader.h"

#include <QStringList>

namespace fitlab {

/// Where in a text its table is, and how the rows are split.
struct TableLayout {
    Separator separator = Separator::Comma;
    qsizetype headerLine = Dialect::noHeader;
    /// One for each column, and empty where the file gives none.
    QStringList names;
    QStringList units;
    /// The first column numbers or names the rows, as R and pandas write it.
    bool hasIndex = false;
    /// How many cells most rows have, counting the empty ones after the last column.
    qsizetype paddedWidth = 0;
    TextPlace body;
    /// What had to be assumed and may be wrong.
    std::optional<ParseWarning> assumption;

    /// Whether the record has one cell for each column.
    bool fits(const Record& record) const;
};

/// How far past the start of the text, or the line that the dialect names, findLayout looks.
inline constexpr qsizetype layoutSampleBytes = 1 << 20;

Separator likeliestSeparator(QByteArrayView text, const Dialect& dialect);

/// Judges by the first few hundred lines. Throws InputError.
TableLayout findLayout(const QString& path, QByteArrayView text, const Dialect& dialect);

[[noreturn]] void refuseOpenQuote(const QString& path, qsizetype line);

} // namespace fitlab
