#pragma once

class QWidget;

namespace fitlab {

struct Figure;

/// Opens the figure's description, and its numbers as a table to read or copy.
void showNumbersOf(const Figure& figure, QWidget* parent);

} // namespace fitlab
