#include "core/formats/shown_data.h"

#include "core/data/input_columns.h"
#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/tables/table_origin.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

const std::vector<std::shared_ptr<const Table>>& builtInTables() {
    static const auto all = [] {
        std::vector<std::shared_ptr<const Table>> tables;
        for (const Example& example : examples())
            tables.push_back(exampleScene(example.id).data.table);
        for (const Demo& demo : demos()) {
            if (demo.scene.data.table)
                tables.push_back(demo.scene.data.table);
        }
        return tables;
    }();
    return all;
}

/// Judged by content, since a user's file may have any name. Edited rows make a table the user's own.
bool isBuiltInTable(const Table& table) {
    return std::ranges::any_of(builtInTables(), [&table](const std::shared_ptr<const Table>& builtIn) {
        if (table.origin)
            return builtIn->origin && table.origin->text == builtIn->origin->text && table.rowIds.empty();
        return table.name == builtIn->name && table.inputNames == builtIn->inputNames && table.cells == builtIn->cells;
    });
}

/// Such a label keeps its 0/1 input, on which the number of weights and the places of centres depend.
void renameInputLabelsWithoutRows(Table& table) {
    for (LabelledInput& input : table.labelledInputs) {
        const InputColumn column{input.name, input.first, input.labels};
        std::vector<bool> occurs(input.labels.size());
        for (qsizetype row = 0; row < table.rowCount(); ++row)
            occurs[qRound(column.valueIn(&table.cells[row * table.columnCount()]))] = true;
        for (qsizetype label = 0; label < input.labels.size(); ++label) {
            if (occurs[label])
                continue;
            input.labels[label] = Tr::tr("(removed %1)").arg(label + 1);
            if (label > 0)
                table.inputNames[input.first + label - 1] = input.name + '=' + input.labels[label];
        }
    }
}

void dropClassesWithoutRows(Table& table) {
    std::vector<bool> occurs(table.labels.size());
    const auto classOf = [&table](qsizetype row) -> double& {
        return table.cells[(row + 1) * table.columnCount() - 1];
    };
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        occurs[qRound(classOf(row))] = true;
    QStringList kept;
    std::vector<double> newPlaces;
    for (qsizetype label = 0; label < table.labels.size(); ++label) {
        newPlaces.push_back(static_cast<double>(kept.size()));
        if (occurs[label])
            kept << table.labels[label];
    }
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        classOf(row) = newPlaces[qRound(classOf(row))];
    table.labels = kept;
}

} // namespace

bool hasOwnTable(const Scene& scene) {
    return scene.data.table && !isBuiltInTable(*scene.data.table);
}

bool showsOwnTable(const Scene& scene) {
    return uses(scene, Shared::Table) && hasOwnTable(scene);
}

bool hasUnshownData(const Scene& scene) {
    return hasOwnTable(scene) && (scene.data.table->origin || !uses(scene, Shared::Table));
}

std::shared_ptr<const Table> shownPartOf(Table table) {
    table.origin.reset();
    table.name = QT_TRANSLATE_NOOP("Table: Your table", "Your table");
    renameInputLabelsWithoutRows(table);
    if (!table.labels.empty())
        dropClassesWithoutRows(table);
    return std::make_shared<const Table>(std::move(table));
}

Scene withShownDataOnly(Scene scene) {
    if (hasOwnTable(scene))
        scene.data.table = uses(scene, Shared::Table) ? shownPartOf(*scene.data.table) : nullptr;
    return scene;
}

Lesson withShownDataOnly(Lesson lesson) {
    std::map<std::shared_ptr<const Table>, std::shared_ptr<const Table>> shownParts;
    const auto reduce = [&shownParts](Scene& scene) {
        if (!showsOwnTable(scene)) {
            scene = withShownDataOnly(scene);
            return;
        }
        std::shared_ptr<const Table>& shown = shownParts[scene.data.table];
        if (!shown)
            shown = shownPartOf(*scene.data.table);
        scene.data.table = shown;
    };
    for (Step& step : lesson.steps) {
        // A challenge draws its own data.
        if (step.isChallenge())
            step.scene.data.table.reset();
        reduce(step.scene);
        if (auto* question = std::get_if<Question>(&step.task))
            reduce(question->revealed);
        if (auto* goal = std::get_if<Goal>(&step.task); goal && goal->solution)
            reduce(*goal->solution);
    }
    return lesson;
}

} // namespace fitlab
