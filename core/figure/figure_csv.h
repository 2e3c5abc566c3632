#pragma once

#include "core/figure/figure.h"

#include <QByteArray>

namespace fitlab {

struct NumberTable;

/// The numbers behind the figures, in the columns plot, series, x, y and y2. y2 is the other end of a band, a stacked
/// bar or a residual, or the value of a heat map or surface at x and y.
QByteArray figuresToCsv(const std::vector<Figure>& figures);

/// A quoted cell in UTF-8 that a spreadsheet does not take for a formula.
QByteArray textCell(const QString& text);

/// Grids side by side as tab-separated text, which a spreadsheet pastes as cells.
QString gridsToCells(const std::vector<Grid>& grids);
QString numbersToCells(const NumberTable& table);

} // namespace fitlab
