#include "core/scene/point_editor.h"

#include "core/data/table.h"
#include "core/scene/rules.h"
#include "core/support/index.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

[[noreturn]] void refuseStalePoints() {
    throw InputError(Tr::tr("These points belong to the last data set. Wait for the new ones to be drawn."));
}

} // namespace

PointEditor::PointEditor(Scene& scene, const Table& shown) : m_scene(scene) {
    std::shared_ptr<const Table>& rows = scene.data.table    ? scene.data.table
                                         : classifies(scene) ? scene.classes.points
                                                             : scene.data.points;
    const bool sameColumns = scene.data.table ? rows->inputNames == shown.inputNames && rows->labels == shown.labels
                                              : shown.inputNames.size() == (classifies(scene) ? 2 : 1);
    if (!sameColumns)
        refuseStalePoints();
    m_rows = std::make_shared<Table>(rows ? *rows : shown);
    m_numberedAsShown = m_rows->rowCount() == shown.rowCount();
    rows = m_rows;
    if (scene.data.table && m_rows->rowIds.empty())
        m_rows->rowIds = counting<std::int64_t>(m_rows->rowCount());
}

double* PointEditor::cellsOf(qsizetype row) {
    if (!m_numberedAsShown)
        refuseStalePoints();
    return row >= 0 && row < m_rows->rowCount() ? &m_rows->cells[row * m_rows->columnCount()] : nullptr;
}

void PointEditor::move(qsizetype row, double x, double y) {
    if (double* cells = cellsOf(row); cells && isUsableValue(x) && isUsableValue(y)) {
        cells[0] = x;
        cells[1] = y;
    }
}

void PointEditor::add(const std::vector<double>& cells) {
    if (!std::ranges::all_of(cells, isUsableValue))
        return;
    m_rows->cells.insert(m_rows->cells.end(), cells.begin(), cells.end());
    if (m_scene.data.table)
        m_rows->rowIds.push_back(Table::addedRow);
    if (!m_rows->groups.empty())
        m_rows->groups.push_back(Table::noGroup);
    rowsChanged();
}

void PointEditor::removeAll(const std::vector<qsizetype>& rows) {
    std::vector<bool> doomed(m_rows->rowCount());
    for (const qsizetype row : rows) {
        if (cellsOf(row))
            doomed[row] = true;
    }
    std::vector<double> cells;
    std::vector<std::int64_t> ids;
    std::vector<int> groups;
    for (qsizetype row = 0; row < m_rows->rowCount(); ++row) {
        if (doomed[row])
            continue;
        const auto first = m_rows->cells.begin() + row * m_rows->columnCount();
        cells.insert(cells.end(), first, first + m_rows->columnCount());
        if (m_scene.data.table)
            ids.push_back(m_rows->rowIds[row]);
        if (!m_rows->groups.empty())
            groups.push_back(m_rows->groups[row]);
    }
    if (cells.empty())
        throw InputError(Tr::tr("The last point cannot be removed: a fit needs at least one."));
    m_rows->cells = std::move(cells);
    m_rows->rowIds = std::move(ids);
    m_rows->groups = std::move(groups);
    rowsChanged();
}

void PointEditor::setCell(qsizetype row, qsizetype column, double value) {
    if (!isUsableValue(value))
        throw InputError(Tr::tr("A value cannot be larger than %1.").arg(exactText(maxMagnitude)));
    const Interval range = m_scene.data.range();
    if (m_rows == m_scene.data.points && column == 0 && !range.contains(value))
        throw InputError(Tr::tr("x must lie in the input range, from %1 to %2. It is set under Advanced.")
                             .arg(numberText(range.low), numberText(range.high)));
    if (double* cells = cellsOf(row); cells && column < m_rows->columnCount())
        cells[column] = value;
}

void PointEditor::duplicate(qsizetype row) {
    if (const double* cells = cellsOf(row))
        add(std::vector(cells, cells + m_rows->columnCount()));
}

void PointEditor::rowsChanged() {
    if (!m_scene.data.table)
        (classifies(m_scene) ? m_scene.classes.n : m_scene.data.n) = static_cast<int>(m_rows->rowCount());
}

} // namespace fitlab
