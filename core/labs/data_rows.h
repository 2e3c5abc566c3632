#pragma once

#include "core/labs/evaluation.h"
#include "core/scene/scene.h"

namespace fitlab {

/// Each edit copies the table, and is kept to be undone.
inline constexpr qsizetype maxEditableCells = 500'000;

/// A scene's examples as a table: all the imported rows, or the synthetic training points.
struct DataRows {
    std::shared_ptr<const Table> table;
    /// The names of the classes, when the target is a place in this list.
    QStringList labels;
    /// For each row; empty when all of them train.
    std::vector<bool> heldOut;
    bool editable = false;
    /// A lesson or a lecturer has made it not editable, and may also hide the cells of the rows that are held out.
    bool isLocked = false;
    bool hidesHeldOut = false;

    bool isHidden(qsizetype row) const { return hidesHeldOut && !heldOut.empty() && heldOut[row]; }
    /// Undefined in a hidden row.
    double cell(qsizetype row, qsizetype column) const;
};

/// The rows of a table that is about to be typed.
inline std::shared_ptr<const DataRows> rowsToType(const std::shared_ptr<const Table>& empty) {
    return std::make_shared<DataRows>(DataRows{empty, {}, {}, true});
}

/// Null for a lab that runs an experiment of its own.
std::shared_ptr<const DataRows> dataRowsOf(const Scene& scene, Evaluation& run);

} // namespace fitlab
