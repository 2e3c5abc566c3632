#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// Edits the rows of the imported table, or else the training points.
class PointEditor {
public:
    /// `shown` holds the rows on screen, from which synthetic points start. While a result is on its way they may be
    /// the last scene's, and then an edit that could hit the wrong row throws InputError.
    PointEditor(Scene& scene, const Table& shown);

    /// Sets the first two cells.
    void move(qsizetype row, double x, double y);
    void add(const std::vector<double>& cells);
    void remove(qsizetype row) { removeAll({row}); }
    void removeAll(const std::vector<qsizetype>& rows);
    void setCell(qsizetype row, qsizetype column, double value);
    /// The copy goes to the end.
    void duplicate(qsizetype row);

private:
    /// Null for a row that is not there.
    double* cellsOf(qsizetype row);
    void rowsChanged();

    Scene& m_scene;
    std::shared_ptr<Table> m_rows;
    bool m_numberedAsShown = false;
};

} // namespace fitlab
