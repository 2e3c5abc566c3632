#include "core/formats/scene_file.h"

#include "core/formats/files.h"
#include "core/formats/shown_data.h"
#include "core/formats/table_json.h"
#include "core/formats/tables/table_origin.h"
#include "core/labs/lab.h"
#include "core/scene/parameter.h"
#include "core/scene/plot_style.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/json_lists.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <QJsonDocument>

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

QJsonObject stylesToJson(const PlotStyles& styles) {
    QJsonObject plots;
    for (const auto& [id, style] : styles.byPlot()) {
        QJsonObject object;
        for (const StyleSetting& setting : styleSettings()) {
            if (const std::optional<QString> text = setting.get(style))
                object[setting.key] = *text;
        }
        for (const StyleList& list : styleLists()) {
            if (!(style.*list.names).empty())
                object[list.key] = QJsonArray::fromStringList(style.*list.names);
        }
        plots[id] = object;
    }
    return plots;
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

void readKeys(Scene& scene, const QJsonObject& object, const QString& prefix);

std::vector<Model> pinsFromJson(const QJsonValue& value) {
    const QString shape = Tr::tr("%2 must be a list of at most %1 objects with the keys of “model”.").arg(maxPins);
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

PlotStyle styleFromJson(const QJsonValue& value, const QString& key) {
    requireShape(value.isObject(), key, Tr::tr("%1 must be an object with settings in it."));
    QJsonObject object = value.toObject();
    PlotStyle style;
    for (const StyleList& list : styleLists()) {
        const QJsonValue names = object.take(list.key);
        style.*list.names = names.toVariant().toStringList();
        requireShape(names.isUndefined() || names == QJsonValue(QJsonArray::fromStringList(style.*list.names)),
                     key + '.' + list.key, Tr::tr("%1 must be a list of names."));
    }
    for (const QString& name : object.keys()) {
        requireShape(object[name].isString(), key + '.' + name, Tr::tr("%1 must be text."));
        withContext(key + '.' + name, [&] { styleSettingNamed(name).set(style, object[name].toString()); });
    }
    return style;
}

PlotStyles stylesFromJson(const QJsonValue& value) {
    requireShape(value.isObject(), "figures", Tr::tr("%1 must be an object with the ids of plots for its keys."));
    const QJsonObject plots = value.toObject();
    PlotStyles styles;
    for (const QString& id : plots.keys()) {
        if (std::ranges::none_of(
                labs(), [&id](const Lab& lab) { return std::ranges::count(lab.plots, id, &PlotInfo::id) > 0; }))
            throw InputError(
                Tr::tr("figures: There is no plot “%1”. “fitlab list plots” shows them all.").arg(id.left(60)));
        styles.set(id, styleFromJson(plots[id], "figures." + id));
    }
    return styles;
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
        } else if (key == "figures") {
            scene.own<PlotStyles>() = stylesFromJson(value);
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
            requireShape(value.isObject(), key, Tr::tr("%1 must be an object with parameters in it."));
            readKeys(scene, value.toObject(), key + '.');
        } else {
            const Parameter& parameter = parameterNamed(key);
            if (std::holds_alternative<TextKind>(parameter.kind))
                requireShape(value.isString(), key, Tr::tr("%2 must be %1.").arg(allowedValues(parameter)));
            if (!std::holds_alternative<ListKind>(parameter.kind))
                requireShape(!value.isArray(), key, Tr::tr("%2 must be %1.").arg(allowedValues(parameter)));
            setFromText(scene, parameter, asSetText(value));
        }
    }
}

/// At up to 25 bytes a value, a larger scene could pass the size up to which files are opened.
constexpr qsizetype maxCells = 40'000'000;

} // namespace

QJsonObject sceneToObject(const Scene& scene) {
    if (scene.data.table && std::ssize(scene.data.table->cells) > maxCells)
        throw InputError(Tr::tr("A scene holds at most %1 values, and this table has more. Open it with fewer columns.")
                             .arg(numberText(maxCells, 9)));
    QJsonObject object = parametersToJson(scene);
    object["format"] = sceneFormat;
    QJsonArray pins;
    for (const Model& pin : scene.pins) {
        Scene holder;
        holder.model = pin;
        pins.append(parametersToJson(holder).value("model"));
    }
    object["pins"] = pins;
    object["figures"] = stylesToJson(scene.own<PlotStyles>());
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

QByteArray sceneToJson(const Scene& scene, Columns columns) {
    const Scene written = columns == Columns::All ? scene : withShownDataOnly(scene);
    QJsonObject object = sceneToObject(written);
    const std::shared_ptr<const Table>& table = written.data.table;
    if (table && table->origin && std::ssize(table->cells) <= maxCells / 2)
        insertNested(object, "data.table.source", originToJson(*table->origin));
    return QJsonDocument(object).toJson(hasLargeTable(written) ? QJsonDocument::Compact : QJsonDocument::Indented);
}

Scene sceneFromObject(QJsonObject object, const Scene& base) {
    const bool whole = object.contains("format");
    if (whole)
        takeFormat(object, sceneFormat, Tr::tr("this is not a scene, or it is damaged."));
    Scene scene = whole ? Scene() : base;
    readKeys(scene, object, {});
    return scene;
}

Scene sceneFromJson(const QByteArray& json, const QString& source) {
    return withContext(source, [&json] {
        QJsonObject object = parseJsonFile(json, Tr::tr("this is not a scene, or it is damaged."));
        takeFormat(object, sceneFormat, Tr::tr("this is not a scene, or it is damaged."));
        return sceneFromObject(object, {});
    });
}

bool isScenePath(const QString& path) {
    return path.endsWith(".fitlab", Qt::CaseInsensitive) || path.endsWith(".json", Qt::CaseInsensitive);
}

void saveScene(const Scene& scene, const QString& path, Columns columns) {
    if (!isScenePath(path))
        throw InputError(Tr::tr("Cannot save to %1: the name of a scene must end in .fitlab.").arg(path));
    writeJsonFile(path, sceneToJson(scene, columns));
}

std::optional<Scene> keepingUnshownDataOf(const QString& path, const Scene& scene) {
    if (!hasUnshownData(scene))
        return std::nullopt;
    std::shared_ptr<const Table> held;
    try {
        held = sceneFromJson(readFile(path), path).data.table;
    } catch (const InputError&) {
        return std::nullopt;
    }
    const Table& table = *scene.data.table;
    if (held && held->origin && table.origin && held->origin->text == table.origin->text)
        return scene;
    if (!held || uses(scene, Shared::Table))
        return std::nullopt;
    Scene kept = scene;
    kept.data.table = shownPartOf(table);
    const bool sameColumns = held->inputNames == kept.data.table->inputNames && held->targetName == table.targetName;
    return sameColumns ? std::optional(kept) : std::nullopt;
}

} // namespace fitlab
