#include "core/formats/table_json.h"

#include "core/formats/files.h"
#include "core/formats/tables/table_origin.h"
#include "core/support/json_lists.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QJsonArray>

#include <span>

namespace fitlab {
namespace {

// The words of each enumeration, in its order.
const QStringList timeUnitWords{"hours", "days", "years"};
const QStringList separatorWords{"tab", "semicolon", "bar", "comma", "space", "aligned"};
const QStringList decimalWords{"point", "comma"};
const QStringList dateOrderWords{"dmy", "mdy", "ymd"};

template <class Value>
QJsonValue wordToJson(const std::optional<Value>& value, const QStringList& words) {
    return value ? QJsonValue(words[static_cast<int>(*value)]) : QJsonValue(QJsonValue::Undefined);
}

template <class Value>
std::optional<Value> wordFromJson(const QJsonValue& value, const QStringList& words, const QString& key) {
    if (value.isUndefined())
        return std::nullopt;
    requireShape(words.contains(value.toString()), key, Tr::tr("one of %1").arg(words.join(", ")));
    return static_cast<Value>(words.indexOf(value.toString()));
}

QJsonObject objectWithKeys(const QJsonValue& value, const QString& name, const QStringList& keys) {
    requireShape(value.isObject(), name, Tr::tr("an object"));
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        requireShape(keys.contains(key), name + '.' + key,
                     Tr::tr("left out: %1 has only %2").arg(name, keys.join(", ")));
    return object;
}

QJsonArray listOrNothing(const QJsonValue& value, const QString& key) {
    requireShape(value.isArray() || value.isUndefined(), key, Tr::tr("a list"));
    return value.toArray();
}

void readLabelledInputs(Table& table, const QJsonValue& value) {
    const QString key = "data.table.labelled_inputs";
    for (const QJsonValueConstRef item : listOrNothing(value, key)) {
        const QJsonObject object = objectWithKeys(item, key, {"name", "labels", "first"});
        const LabelledInput input{object["name"].toString(), object["labels"].toVariant().toStringList(),
                                  object["first"].toInt(-1)};
        const qsizetype free = table.labelledInputs.empty() ? 0 : table.labelledInputs.back().end();
        requireShape(input.labels.size() >= 2 && input.first >= free && input.end() <= table.inputNames.size(), key,
                     Tr::tr("a list of columns with two or more labels, in the order of their inputs"));
        table.labelledInputs.push_back(input);
    }
}

void readTimelines(Table& table, const QJsonValue& value) {
    const QString key = "data.table.times";
    for (const QJsonValueConstRef item : listOrNothing(value, key)) {
        const QJsonObject object = objectWithKeys(item, key, {"column", "name", "unit", "first_day"});
        const int column = object["column"].toInt(-1);
        const auto unit = wordFromJson<Timeline::Unit>(object["unit"], timeUnitWords, key + ".unit");
        requireShape(unit && column >= 0 && column < table.columnCount(), key,
                     Tr::tr("a list of the table’s columns, counted from 0, each with a unit"));
        table.timelines[column] = {object["name"].toString(), *unit, object["first_day"].toDouble()};
    }
}

void readGroups(Table& table, const QJsonValue& value) {
    const QString key = "data.table.groups";
    const QJsonObject object = objectWithKeys(value, key, {"name", "of_rows"});
    table.groupName = object["name"].toString();
    for (const QJsonValueConstRef group : object["of_rows"].toArray())
        table.groups.push_back(group.toInt(Table::noGroup - 1));
    requireShape(!table.groupName.isEmpty() && !table.groups.empty() && std::ssize(table.groups) == table.rowCount() &&
                     std::ranges::min(table.groups) >= Table::noGroup,
                 key, Tr::tr("a name, and in of_rows a whole number, −1 or more, for each row"));
}

TableOrigin originFromJson(const QJsonValue& value) {
    const QString key = "data.table.source";
    const QJsonObject object = objectWithKeys(
        value, key,
        {"text", "x", "y", "group", "separator", "decimal", "header", "date_order", "missing", "columns", "formulas"});
    TableOrigin origin{object["text"].toString().toUtf8(),
                       {wordFromJson<Separator>(object["separator"], separatorWords, key + ".separator"),
                        wordFromJson<DecimalMark>(object["decimal"], decimalWords, key + ".decimal"),
                        object.contains("header") ? std::optional<qsizetype>(object["header"].toInt(-1)) : std::nullopt,
                        wordFromJson<DateOrder>(object["date_order"], dateOrderWords, key + ".date_order")},
                       {{}, object["y"].toInt(-1)}};
    if (object.contains("group"))
        origin.choice.group = object["group"].toInt(-1);
    requireShape(origin.choice.group.value_or(0) >= 0, key + ".group",
                 Tr::tr("the number of a column, counted from 0"));
    origin.dialect.missing = object["missing"].toVariant().toStringList();
    for (const QJsonValueConstRef item : listOrNothing(object["columns"], key + ".columns")) {
        const QJsonObject column = objectWithKeys(item, key + ".columns", {"name", "kind", "base"});
        const auto kind = wordFromJson<ColumnKind>(column["kind"], columnKindWords(), key + ".columns.kind");
        requireShape(kind && column["name"].isString(), key + ".columns", Tr::tr("a list of names, each with a kind"));
        origin.dialect.columns.push_back({column["name"].toString(), *kind, column["base"].toString()});
    }
    for (const QJsonValueConstRef formula : listOrNothing(object["formulas"], key + ".formulas"))
        origin.choice.formulas << formula.toString();
    for (const QJsonValueConstRef input : object["x"].toArray())
        origin.choice.inputs.push_back(input.toInt(-1));
    requireShape(object["text"].isString() && !origin.choice.inputs.empty() &&
                     std::min({std::ranges::min(origin.choice.inputs), origin.choice.target,
                               origin.dialect.headerLine.value_or(0)}) >= 0,
                 key, Tr::tr("a text, with the numbers of the columns x and y, counted from 0"));
    return origin;
}

} // namespace

QJsonObject originToJson(const TableOrigin& origin) {
    const Dialect& dialect = origin.dialect;
    QJsonObject object{
        {"text", QString::fromUtf8(origin.text)}, {"x", jsonList(origin.choice.inputs)}, {"y", origin.choice.target}};
    if (origin.choice.group)
        object["group"] = *origin.choice.group;
    object.insert("separator", wordToJson(dialect.separator, separatorWords));
    object.insert("decimal", wordToJson(dialect.decimal, decimalWords));
    object.insert("date_order", wordToJson(dialect.dateOrder, dateOrderWords));
    if (dialect.headerLine)
        object["header"] = *dialect.headerLine;
    if (!dialect.missing.empty())
        object["missing"] = QJsonArray::fromStringList(dialect.missing);
    if (!origin.choice.formulas.empty())
        object["formulas"] = QJsonArray::fromStringList(origin.choice.formulas);
    QJsonArray columns;
    for (const auto& [name, kind, base] : dialect.columns) {
        QJsonObject column{{"name", name}, {"kind", columnKindWords()[static_cast<int>(kind)]}};
        if (!base.isEmpty())
            column["base"] = base;
        columns << column;
    }
    if (!columns.empty())
        object["columns"] = columns;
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
    QJsonArray labelled;
    for (const auto& [name, labels, first] : table.labelledInputs)
        labelled << QJsonObject{{"name", name}, {"labels", QJsonArray::fromStringList(labels)}, {"first", first}};
    if (!labelled.empty())
        object["labelled_inputs"] = labelled;
    QJsonArray times;
    for (const auto& [column, timeline] : table.timelines)
        times << QJsonObject{{"column", column},
                             {"name", timeline.name},
                             {"unit", timeUnitWords[static_cast<int>(timeline.unit)]},
                             {"first_day", timeline.firstDay}};
    if (!times.empty())
        object["times"] = times;
    if (!table.groups.empty())
        object["groups"] = QJsonObject{{"name", table.groupName}, {"of_rows", jsonList(table.groups)}};
    return object;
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
    const QJsonObject object = objectWithKeys(
        value, "data.table",
        {"name", "inputs", "target", "rows", "row_ids", "labels", "labelled_inputs", "times", "groups", "source"});
    for (const QString key : {"name", "target"})
        requireShape(!object.contains(key) || object[key].isString(), "data.table." + key, Tr::tr("text"));
    Table table;
    table.name = object["name"].toString();
    table.targetName = object["target"].toString(table.targetName);
    table.inputNames = object["inputs"].toVariant().toStringList();
    const bool allNames = object["inputs"] == QJsonValue(QJsonArray::fromStringList(table.inputNames));
    requireShape(allNames && !table.inputNames.empty() && table.inputNames.size() <= maxInputs, "data.table.inputs",
                 Tr::tr("a list of 1 to %1 names").arg(maxInputs));
    // A table that is to be typed starts empty.
    if (object["rows"] != QJsonValue(QJsonArray()))
        readRows(table, object["rows"], "data.table.rows");
    if (object.contains("labels")) {
        table.labels = object["labels"].toVariant().toStringList();
        requireShape(object["labels"].isArray() && !table.labels.empty(), "data.table.labels",
                     Tr::tr("a list of names"));
        requireClassIndices(table, table.labels.size(), "data.table.rows");
    }
    for (const QJsonValueConstRef id : object["row_ids"].toArray())
        table.rowIds.push_back(id.toInteger(Table::addedRow - 1));
    if (object.contains("row_ids") && table.rowCount() > 0)
        requireShape(std::ssize(table.rowIds) == table.rowCount() && std::ranges::min(table.rowIds) >= Table::addedRow,
                     "data.table.row_ids", Tr::tr("a list with a whole number, −1 or more, for each row"));
    readLabelledInputs(table, object["labelled_inputs"]);
    readTimelines(table, object["times"]);
    if (object.contains("groups"))
        readGroups(table, object["groups"]);
    if (object.contains("source"))
        table.origin = std::make_shared<const TableOrigin>(originFromJson(object["source"]));
    return table;
}

} // namespace fitlab
