#include "widgets/tables/rows_model.h"

#include "core/support/input_error.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

namespace fitlab {

namespace {

bool wasTyped(const DataRows* rows) {
    return rows && rows->editable && rows->labels.empty() && rows->table->importedRowCount() == 0;
}

double numberIn(const QString& text) {
    if (const auto number = parseNumber(text); number && isUsableValue(*number))
        return *number;
    throw InputError(
        parseNumber(text)
            ? Tr::tr("A value cannot be larger than %1.").arg(exactText(maxMagnitude))
            : Tr::tr("“%1” is not a number. Write it as in 1234.5, with no mark for the thousands.").arg(text));
}

} // namespace

void RowsModel::setRows(std::shared_ptr<const DataRows> rows) {
    if (rows == m_rows)
        return;
    // A reset would lose the selection, the place in the table, and what is being typed.
    const bool alike =
        rows && m_rows && rows->table->columnCount() == columnCount() && wasTyped(rows.get()) == endsInBlankRow();
    const int before = m_rows ? static_cast<int>(m_rows->table->rowCount()) : 0;
    const int after = rows ? static_cast<int>(rows->table->rowCount()) : 0;
    if (!alike || after < before || (after > before && !endsInBlankRow())) {
        beginResetModel();
        m_rows = std::move(rows);
        m_blank.assign(wasTyped(m_rows.get()) ? columnCount() : 0, std::nullopt);
        endResetModel();
        return;
    }
    if (after > before)
        beginInsertRows({}, before, after - 1);
    m_rows = std::move(rows);
    if (after > before)
        endInsertRows();
    if (before > 0)
        emit dataChanged(index(0, 0), index(before - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

QModelIndex RowsModel::nextToType() const {
    return index(rowCount() - 1,
                 static_cast<int>(std::ranges::find(m_blank, std::optional<double>()) - m_blank.begin()));
}

void RowsModel::typeIntoBlankRow(int column, const QString& text) {
    // As an edit, so that a mistake is reported like any other.
    submitEdit(Tr::tr("typing a point"), [&](PointEditor& points) {
        m_blank[column] = text.isEmpty() ? std::nullopt : std::optional(numberIn(text));
        if (std::ranges::count(m_blank, std::optional<double>()) > 0)
            return;
        std::vector<double> cells;
        cells.reserve(m_blank.size());
        for (std::optional<double>& typed : m_blank)
            cells.push_back(*std::exchange(typed, std::nullopt));
        points.add(cells);
    });
    emit dataChanged(index(rowCount() - 1, 0), index(rowCount() - 1, columnCount() - 1));
}

int RowsModel::rowCount(const QModelIndex&) const {
    return m_rows ? static_cast<int>(m_rows->table->rowCount()) + (endsInBlankRow() ? 1 : 0) : 0;
}

int RowsModel::columnCount(const QModelIndex&) const {
    return m_rows ? static_cast<int>(m_rows->table->columnCount()) : 0;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isLabel(index.column()) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (isBlank(index.row()))
        return m_blank[index.column()] ? exactText(*m_blank[index.column()]) : QString();
    if (m_rows->isHidden(index.row()))
        return "?";
    const double value = cell(index.row(), index.column());
    if (isLabel(index.column()))
        return m_rows->labels.value(static_cast<qsizetype>(value));
    return role == Qt::EditRole ? exactText(value) : QString::number(value, 'g', m_rows->heldOut.empty() ? 5 : 10);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || !m_rows)
        return {};
    if (orientation == Qt::Horizontal)
        return tableWords(m_rows->table->name, m_rows->table->inputNames.value(section, m_rows->table->targetName));
    if (isBlank(section))
        return Tr::tr("new");
    //: A row of the table that is held out for the test. %1 is its number.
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
    if (isBlank(index.row())) {
        typeIntoBlankRow(index.column(), text);
        return true;
    }
    submitEdit(Tr::tr("typing a value"), [&](PointEditor& points) {
        if (isLabel(index.column()) && !m_rows->labels.contains(text))
            throw InputError(Tr::tr("“%1” is not a class. They are: %2.").arg(text, m_rows->labels.join(", ")));
        points.setCell(index.row(), index.column(),
                       isLabel(index.column()) ? static_cast<double>(m_rows->labels.indexOf(text)) : numberIn(text));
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
    if (isBlank(row))
        return {undefined, undefined};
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
