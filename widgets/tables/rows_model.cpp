#include "widgets/tables/rows_model.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/dialog_parts.h"

namespace fitlab {

void RowsModel::setRows(std::shared_ptr<const DataRows> rows) {
    if (rows == m_rows)
        return;
    // A reset would lose the selection and the place in the table.
    if (rows && m_rows && rows->table->cells.size() == m_rows->table->cells.size() &&
        rows->table->columnCount() == columnCount()) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int RowsModel::rowCount(const QModelIndex&) const {
    return m_rows ? static_cast<int>(m_rows->table->rowCount()) : 0;
}

int RowsModel::columnCount(const QModelIndex&) const {
    return m_rows ? static_cast<int>(m_rows->table->columnCount()) : 0;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isLabel(index.column()) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const double value = cell(index.row(), index.column());
    if (isLabel(index.column()))
        return m_rows->labels.value(static_cast<qsizetype>(value));
    return role == Qt::EditRole ? exactText(value) : QString::number(value, 'g', m_rows->heldOut.empty() ? 5 : 10);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || !m_rows)
        return {};
    if (orientation == Qt::Horizontal)
        return m_rows->table->inputNames.value(section, m_rows->table->targetName);
    return section < rowCount() && isHeldOut(section) ? Tr::tr("%1  test").arg(section + 1)
                                                      : QString::number(section + 1);
}

Qt::ItemFlags RowsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (m_rows && m_rows->editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void RowsModel::submitEdit(const QString& name, const std::function<void(PointEditor&)>& change) {
    if (!m_rows || !m_rows->editable)
        return;
    m_editor.submit(name, [&change, rows = m_rows](Scene& scene) {
        PointEditor points(scene, *rows->table);
        change(points);
    });
}

bool RowsModel::setData(const QModelIndex& index, const QVariant& value, int) {
    const QString text = isLabel(index.column()) ? value.toString().trimmed() : typedNumber(value.toString());
    if (text == data(index, Qt::EditRole))
        return true;
    submitEdit(Tr::tr("typing a value"), [&](PointEditor& points) {
        if (isLabel(index.column()) && !m_rows->labels.contains(text))
            throw InputError(Tr::tr("“%1” is not a class. They are: %2.").arg(text, m_rows->labels.join(", ")));
        const auto number =
            isLabel(index.column()) ? static_cast<double>(m_rows->labels.indexOf(text)) : parseNumber(text);
        if (!number)
            throw InputError(Tr::tr("“%1” is not a number. Write it with a decimal point, as in 1234.5.").arg(text));
        points.setCell(index.row(), index.column(), *number);
    });
    return true;
}

void RowsModel::remove(const std::vector<qsizetype>& rows) {
    submitEdit(Tr::tr("removing rows"), [&rows](PointEditor& points) { points.removeAll(rows); });
}

void RowsModel::duplicate(int row) {
    submitEdit(Tr::tr("adding a row"), [row](PointEditor& points) { points.duplicate(row); });
}

QPointF RowsModel::placeOf(int row) const {
    if (columnCount() > 2 && m_rows->labels.empty())
        return {cell(row, columnCount() - 1), undefined};
    return {cell(row, 0), cell(row, 1)};
}

std::optional<int> RowsModel::rowAt(const QPointF& place) const {
    for (int row = 0, count = rowCount(); row < count; ++row) {
        if (const QPointF own = placeOf(row); own.x() == place.x() && (own.y() == place.y() || std::isnan(own.y())))
            return row;
    }
    return std::nullopt;
}

} // namespace fitlab
