#pragma once

// Workbooks are read with liborcus's archive and XML readers. Its spreadsheet filters will not do: in version 0.17 they
// drop an .ods file's repeated rows, times, percentages and currencies, and shift the cells after a merged one.

#include "core/formats/workbooks/package.h"

#include <memory>

namespace fitlab {

struct Sheet {
    QString name;
    /// As SheetText writes it. Throws InputError.
    std::function<QByteArray(Monitor&)> csv;
};

/// Whether a file of this name that starts so is a workbook, or was meant to be one.
bool isWorkbook(const QString& name, const QByteArray& start);

/// At least one. Throws InputError, which says what the file is if it is no .xlsx or .ods.
std::vector<Sheet> sheetsOf(const QByteArray& bytes, Monitor& monitor);

// For the readers of the two formats.

std::vector<Sheet> xlsxSheets(const std::shared_ptr<const Package>& package, Monitor& monitor);
std::vector<Sheet> odsSheets(const Package& package, Monitor& monitor);

/// Each refuses the workbook as damaged unless the text is such a number.
double storedNumber(std::string_view text);
qint64 storedCount(std::string_view text, qint64 least);

/// As h:mm:ss.sss, with any number of hours.
QByteArray clockAsCsv(double seconds);

/// Stands for the value of a formula that no spreadsheet has worked out.
inline constexpr auto uncalculatedCell = "#N/A: a formula that has no saved value";

} // namespace fitlab
