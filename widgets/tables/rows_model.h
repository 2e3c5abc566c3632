#pragma once

#include "core/labs/data_rows.h"
#include "core/scene/point_editor.h"
#include "widgets/scene_editor.h"

#include <QAbstractTableModel>
#include <QPointF>

namespace fitlab {

/// A scene's rows for a table view. Typing into a cell submits an edit.
class RowsModel : public QAbstractTableModel {
public:
    RowsModel(SceneEditor& editor, QObject* parent) : QAbstractTableModel(parent), m_editor(editor) {}

    void setRows(std::shared_ptr<const DataRows> rows);
    const DataRows* rows() const { return m_rows.get(); }

    void remove(const std::vector<qsizetype>& rows);
    void duplicate(int row);

    /// Where the plots draw a row. With several inputs and a numeric target only its first coordinate is known.
    QPointF placeOf(int row) const;
    std::optional<int> rowAt(const QPointF& place) const;

    int rowCount(const QModelIndex& = {}) const override;
    int columnCount(const QModelIndex& = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    double cell(int row, int column) const { return m_rows->table->cells[qsizetype{row} * columnCount() + column]; }
    bool isLabel(int column) const { return column + 1 == columnCount() && !m_rows->labels.empty(); }
    bool isHeldOut(int row) const { return !m_rows->heldOut.empty() && m_rows->heldOut[row]; }
    void submitEdit(const QString& name, const std::function<void(PointEditor&)>& change);

    SceneEditor& m_editor;
    std::shared_ptr<const DataRows> m_rows;
};

} // namespace fitlab
