#pragma once

// Changes that the window makes to a scene.

#include "core/scene/scene.h"

#include <functional>

namespace fitlab {

using Edit = std::function<void(Scene&)>;

/// The scene after an edit, with the parameters that depend on the edited ones brought into line: a degree that the
/// new basis cannot have, a sweep's bounds for another quantity, points placed on data that has been drawn again.
/// Throws InputError when the result is not valid.
Scene edited(const Scene& before, const Edit& edit);

/// Moves to a lab, and switches on what that lab is about.
void enterLab(Scene& scene, LabId lab);

void drawNewData(Scene& scene);
void useTable(Scene& scene, std::shared_ptr<const Table> table);

/// Keeps the present model for comparison. The oldest pin makes room when there are too many.
void pinFit(Scene& scene);

/// Edits the rows of the imported table, or else the training points, which are `drawn` until first edited.
class PointEditor {
public:
    PointEditor(Scene& scene, const Table& drawn);

    void move(qsizetype row, double x, double y);
    void add(double x, double y);
    void remove(qsizetype row) { removeAll({row}); }
    void removeAll(const std::vector<qsizetype>& rows);
    void setCell(qsizetype row, qsizetype column, double value);
    /// The copy goes to the end.
    void duplicate(qsizetype row);

private:
    void rowsChanged();

    Scene& m_scene;
    std::shared_ptr<Table> m_rows;
};

} // namespace fitlab
