#include "core/formats/scene_file.h"

#include "core/formats/files.h"
#include "core/numerics/json_lists.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <QJsonDocument>

#include <span>

namespace fitlab {
namespace {

// Writing

QJsonValue jsonValueOf(const Scene& scene, const Parameter& parameter) {
    const auto number = [&](const NumberKind& kind) {
        const auto value = kind.field.get(scene);
        return value ? QJsonValue(*value) : QJsonValue(valueText(scene, parameter));
    };
    const auto list = [&](const ListKind& kind) {
        QJsonArray items;
        for (const auto& point : kind.field.get(scene))
            items.append(point.size() == 1 ? QJsonValue(point.front()) : jsonList(point));
        return QJsonValue(items);
    };
    return std::visit(Overloaded{number, list, [&](const FlagKind& kind) { return QJsonValue(kind.field.get(scene)); },
                                 [&](const auto&) { return QJsonValue(valueText(scene, parameter)); }},
                      parameter.kind);
}

void insertNested(QJsonObject& object, const QString& key, const QJsonValue& value) {
    if (!key.contains('.')) {
        object[key] = value;
        return;
    }
    QJsonObject group = object[key.section('.', 0, 0)].toObject();
    insertNested(group, key.section('.', 1), value);
    object[key.section('.', 0, 0)] = group;
}

QJsonObject parametersToJson(const Scene& scene) {
    QJsonObject object;
    for (const Parameter& parameter : parameters())
        insertNested(object, parameter.key, jsonValueOf(scene, parameter));
    return object;
}

QJsonArray rowsToJson(const Table& table) {
    QJsonArray rows;
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        rows.append(jsonList(std::span(table.cells).subspan(row * table.columnCount(), table.columnCount())));
    return rows;
}

QJsonObject tableToJson(const Table& table) {
    QJsonObject object{{"name", table.name},
                       {"inputs", QJsonArray::fromStringList(table.inputNames)},
                       {"target", table.targetName},
                       {"rows", rowsToJson(table)}};
    if (!table.labels.empty())
        object["labels"] = QJsonArray::fromStringList(table.labels);
    QJsonArray ids;
    for (const qint64 id : table.rowIds)
        ids.append(id);
    if (!ids.empty())
        object["row_ids"] = ids;
    return object;
}

// Reading

/// A JSON value as `--set` would have it, so that both are checked by the same code.
QString asSetText(const QJsonValue& value, QChar separator = ',') {
    if (value.isArray()) {
        QStringList items;
        for (const QJsonValueConstRef item : value.toArray())
            items << asSetText(item, separator == ',' ? ':' : ';');
        return items.join(separator);
    }
    if (value.isObject() || value.isNull())
        return value.isNull() ? "null" : "{…}";
    return value.isDouble() ? exactText(value.toDouble()) : value.toVariant().toString();
}

void readRows(Table& table, const QJsonValue& value, const QString& key) {
    const QJsonArray rows = value.toArray();
    requireShape(!rows.empty() && rows.size() <= maxRows, key, Tr::tr("a list of 1 to %1 rows").arg(maxRows));
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const QJsonArray row = rows[index].toArray();
        bool usable = row.size() == table.columnCount();
        for (const QJsonValueConstRef cell : row) {
            table.cells.push_back(cell.toDouble(undefined));
            usable = usable && isUsableValue(table.cells.back());
        }
        if (!usable)
            throw InputError(Tr::tr("Row %1 of %2 must be a list of %3 numbers, none larger than %4.")
                                 .arg(index + 1)
                                 .arg(key)
                                 .arg(table.columnCount())
                                 .arg(exactText(maxMagnitude)));
    }
}

void requireClassIndices(const Table& table, qsizetype classCount, const QString& key) {
    for (qsizetype row = 1; row <= table.rowCount(); ++row) {
        const double label = table.cells[row * table.columnCount() - 1];
        if (label != std::trunc(label) || label < 0 || label >= static_cast<double>(classCount))
            throw InputError(
                Tr::tr("Row %1 of %2 must end in a class from 0 to %3.").arg(row).arg(key).arg(classCount - 1));
    }
}

Table tableFromJson(const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        requireShape(QStringList{"name", "inputs", "target", "rows", "row_ids", "labels"}.contains(key),
                     "data.table." + key,
                     Tr::tr("left out: a table has only name, inputs, target, rows, row_ids and labels"));
    for (const QString key : {"name", "target"})
        requireShape(!object.contains(key) || object[key].isString(), "data.table." + key, Tr::tr("text"));
    Table table;
    table.name = object["name"].toString();
    table.targetName = object["target"].toString(table.targetName);
    const QJsonArray inputs = object["inputs"].toArray();
    table.inputNames.clear();
    for (const QJsonValueConstRef input : inputs) {
        if (input.isString())
            table.inputNames << input.toString();
    }
    requireShape(!inputs.empty() && table.inputNames.size() == inputs.size() && table.inputNames.size() <= maxInputs,
                 "data.table.inputs", Tr::tr("a list of 1 to %1 names").arg(maxInputs));
    readRows(table, object["rows"], "data.table.rows");
    if (object.contains("labels")) {
        table.labels = object["labels"].toVariant().toStringList();
        requireShape(object["labels"].isArray() && !table.labels.empty(), "data.table.labels",
                     Tr::tr("a list of names"));
        requireClassIndices(table, table.labels.size(), "data.table.rows");
    }
    for (const QJsonValueConstRef id : object["row_ids"].toArray())
        table.rowIds.push_back(id.toInteger(Table::addedRow - 1));
    if (object.contains("row_ids"))
        requireShape(std::ssize(table.rowIds) == table.rowCount() && std::ranges::min(table.rowIds) >= Table::addedRow,
                     "data.table.row_ids", Tr::tr("a list with a whole number, −1 or more, for each row"));
    return table;
}

void readKeys(Scene& scene, const QJsonObject& object, const QString& prefix);

std::vector<Model> pinsFromJson(const QJsonValue& value) {
    const QString shape = Tr::tr("a list of at most %1 objects with the keys of “model”").arg(maxPins);
    requireShape(value.isArray() && value.toArray().size() <= maxPins, "pins", shape);
    std::vector<Model> pins;
    for (const QJsonValueConstRef pin : value.toArray()) {
        requireShape(pin.isObject(), "pins", shape);
        Scene holder;
        readKeys(holder, pin.toObject(), "model.");
        pins.push_back(holder.model);
    }
    return pins;
}

bool isGroup(const QString& key) {
    return std::ranges::any_of(parameters(), [&](const Parameter& row) { return row.key.startsWith(key + '.'); });
}

void readKeys(Scene& scene, const QJsonObject& object, const QString& prefix) {
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = prefix + entry.key();
        const QJsonValue value = entry.value();
        if (key == "pins") {
            scene.pins = pinsFromJson(value);
        } else if (key == "data.table") {
            scene.data.table = std::make_shared<Table>(tableFromJson(value));
        } else if (key == "data.points") {
            auto points = std::make_shared<Table>();
            readRows(*points, value, key);
            scene.data.points = points;
        } else if (key == "classes.points") {
            auto points = std::make_shared<Table>();
            points->inputNames = {"x₁", "x₂"};
            readRows(*points, value, key);
            requireClassIndices(*points, maxSyntheticClasses, key);
            scene.classes.points = points;
        } else if (isGroup(key)) {
            requireShape(value.isObject(), key, Tr::tr("an object with parameters in it"));
            readKeys(scene, value.toObject(), key + '.');
        } else {
            const Parameter& parameter = parameterNamed(key);
            if (std::holds_alternative<TextKind>(parameter.kind))
                requireShape(value.isString(), key, allowedValues(parameter));
            if (!std::holds_alternative<ListKind>(parameter.kind))
                requireShape(!value.isArray(), key, allowedValues(parameter));
            setFromText(scene, parameter, asSetText(value));
        }
    }
}

void requireSavable(const Scene& scene) {
    // At up to 25 bytes a value, a larger scene could pass the size up to which files are opened.
    constexpr qsizetype mostCells = 40'000'000;
    if (scene.data.table && std::ssize(scene.data.table->cells) > mostCells)
        throw InputError(Tr::tr("A scene holds at most %1 values, and this table has more. Open it with fewer columns.")
                             .arg(numberText(mostCells, 9)));
}

} // namespace

QJsonObject sceneToObject(const Scene& scene) {
    requireSavable(scene);
    QJsonObject object = parametersToJson(scene);
    object["format"] = sceneFormat;
    QJsonArray pins;
    for (const Model& pin : scene.pins) {
        Scene holder;
        holder.model = pin;
        pins.append(parametersToJson(holder).value("model"));
    }
    object["pins"] = pins;
    if (scene.data.points)
        insertNested(object, "data.points", rowsToJson(*scene.data.points));
    if (scene.classes.points)
        insertNested(object, "classes.points", rowsToJson(*scene.classes.points));
    if (scene.data.table)
        insertNested(object, "data.table", tableToJson(*scene.data.table));
    return object;
}

bool hasLargeTable(const Scene& scene) {
    return scene.data.table && scene.data.table->cells.size() > 10'000;
}

QByteArray sceneToJson(const Scene& scene) {
    return QJsonDocument(sceneToObject(scene))
        .toJson(hasLargeTable(scene) ? QJsonDocument::Compact : QJsonDocument::Indented);
}

Scene sceneFromObject(QJsonObject object, const Scene& base) {
    const bool whole = object.contains("format");
    if (whole)
        takeFormat(object, sceneFormat, Tr::tr("scene"));
    Scene scene = whole ? Scene() : base;
    readKeys(scene, object, {});
    return scene;
}

Scene sceneFromJson(const QByteArray& json, const QString& source) {
    return blaming(source, [&json] {
        QJsonObject object = parseJsonFile(json, Tr::tr("scene"));
        takeFormat(object, sceneFormat, Tr::tr("scene"));
        return sceneFromObject(object, {});
    });
}

bool isScenePath(const QString& path) {
    return path.endsWith(".fitlab", Qt::CaseInsensitive) || path.endsWith(".json", Qt::CaseInsensitive);
}

void saveScene(const Scene& scene, const QString& path) {
    if (!isScenePath(path))
        throw InputError(Tr::tr("Cannot save to %1: the name of a scene must end in .fitlab.").arg(path));
    writeFile(path, sceneToJson(scene));
}

} // namespace fitlab
