#pragma once

#include "core/labs/data_rows.h"
#include "core/scene/point_editor.h"
#include "widgets/controls/scene_editor.h"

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
    /// A table that was typed from the start ends in a blank row, which becomes a point once it is filled.
    bool isBlank(int row) const { return m_rows && row == m_rows->table->rowCount(); }
    bool endsInBlankRow() const { return !m_blank.empty(); }
    /// The first cell of that row that is still empty.
    QModelIndex nextToType() const;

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
    double cell(int row, int column) const { return m_rows->cell(row, column); }
    bool isLabel(int column) const { return column + 1 == columnCount() && !m_rows->labels.empty(); }
    bool isHeldOut(int row) const { return !m_rows->heldOut.empty() && m_rows->heldOut[row]; }
    void typeIntoBlankRow(int column, const QString& text);
    void submitEdit(const QString& name, const std::function<void(PointEditor&)>& change);

    SceneEditor& m_editor;
    std::shared_ptr<const DataRows> m_rows;
    std::vector<std::optional<double>> m_blank;
};

} // namespace fitlab
