#pragma once

#include "core/formats/tables/sheet_text.h"
#include "core/formats/workbooks/package.h"

#include <QDate>

#include <memory>

namespace fitlab {

struct Sheet {
    /// `Open` is the sheet that was in front when the workbook was saved.
    enum class State { Open, Visible, Hidden };

    QString name;
    /// Throws InputError.
    std::function<SheetText(Monitor&)> cells;
    State state = State::Visible;
};

/// Whether a file of this name that starts so is a workbook, or was meant to be one.
bool isWorkbook(const QString& name, const QByteArray& start);

/// At least one. Throws InputError, which says what the file is if it is no .xlsx or .ods.
std::vector<Sheet> sheetsOf(const QByteArray& bytes, Monitor& monitor);

// For the readers of the two formats.

/// None if the package holds no such workbook.
std::vector<Sheet> xlsxSheets(const std::shared_ptr<const Package>& package, Monitor& monitor);
std::vector<Sheet> odsSheets(const Package& package, Monitor& monitor);

/// Each refuses the workbook as damaged unless the text is such a number.
double storedNumber(std::string_view text);
qint64 storedCount(std::string_view text, qint64 least);

/// As h:mm:ss.sss, with any number of hours.
QByteArray clockAsCsv(double seconds);

/// The date, with its time if it has one, that lies so many days after `start`.
QByteArray dateAsCsv(QDate start, double days);

/// Stands for the value of a formula that no spreadsheet has worked out.
inline constexpr auto uncalculatedCell = "#N/A: a formula that has no saved value";

} // namespace fitlab
