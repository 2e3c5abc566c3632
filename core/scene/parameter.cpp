#include "core/scene/parameter.h"

#include "core/data/dates.h"
#include "core/support/index.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <QDate>

namespace fitlab {
namespace {

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row = counting<qsizetype>(b.size() + 1);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

bool assignText(Scene& scene, const NumberKind& kind, const QString& text) {
    const auto value = parseNumber(text);
    const bool allowed = value ? (kind.allowed.contains(*value) || (kind.mayBeZero && *value == 0)) &&
                                     (!kind.whole || *value == std::trunc(*value))
                               : kind.mayBeAutomatic && text == "auto";
    if (allowed)
        kind.field.set(scene, value);
    return allowed;
}

bool assignText(Scene& scene, const ChoiceKind& kind, const QString& text) {
    const auto choice = std::ranges::find(kind.choices, text, &Choice::id);
    if (choice != kind.choices.end())
        kind.field.set(scene, static_cast<int>(choice - kind.choices.begin()));
    return choice != kind.choices.end();
}

bool assignText(Scene& scene, const FlagKind& kind, const QString& text) {
    const bool allowed = text == "true" || text == "false";
    if (allowed)
        kind.field.set(scene, text == "true");
    return allowed;
}

bool assignText(Scene& scene, const TextKind& kind, const QString& text) {
    kind.field.set(scene, text);
    return true;
}

/// A number or, for an input of dates, a date such as 2025-06-30.
std::optional<double> coordinateIn(const QString& text, const Scene& scene, qsizetype input) {
    const QDate date = QDate::fromString(text.trimmed(), "yyyy-MM-dd");
    const Timeline* dates = scene.data.table ? datesOf(scene.data.table->timelines, input) : nullptr;
    if (!dates || !date.isValid())
        return parseNumber(text);
    return dates->valueOn(static_cast<double>(QDate(1970, 1, 1).daysTo(date)));
}

bool assignText(Scene& scene, const ListKind& kind, const QString& text) {
    PointList points;
    for (const QString& item : text.trimmed().isEmpty() ? QStringList() : text.split(',')) {
        auto& point = points.emplace_back();
        for (const QString& coordinate : item.split(':')) {
            const auto value = coordinateIn(coordinate, scene, std::ssize(point));
            if (!value || !isUsableValue(*value) || (kind.numbersOnly && !point.empty()))
                return false;
            point.push_back(*value);
        }
    }
    kind.field.set(scene, points);
    return true;
}

QString listText(const PointList& points) {
    QStringList items;
    for (const auto& point : points) {
        QStringList coordinates;
        for (const double value : point)
            coordinates << exactText(value);
        items << coordinates.join(':');
    }
    return items.join(',');
}

} // namespace

const Parameter& parameterNamed(const QString& key) {
    const auto& all = parameters();
    if (const auto found = std::ranges::find(all, key, &Parameter::key); found != all.end())
        return *found;
    const QString start = key.left(60);
    const auto distance = [&start](const Parameter& parameter) { return editDistance(start, parameter.key); };
    const Parameter& closest = *std::ranges::min_element(all, {}, distance);
    throw InputError(
        Tr::tr("There is no parameter “%1”. %2“fitlab list parameters” shows them all.")
            .arg(start, distance(closest) <= 3 ? Tr::tr("Did you mean %1? ").arg(closest.key) : QString()));
}

QString allowedValues(const Parameter& parameter) {
    const auto numbers = [](const NumberKind& kind) {
        const QString range = kind.whole ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2");
        const QString text = range.arg(exactText(kind.allowed.low), exactText(kind.allowed.high));
        if (kind.mayBeAutomatic)
            return Tr::tr("auto, or %1").arg(text);
        return kind.mayBeZero ? Tr::tr("0, or %1").arg(text) : text;
    };
    const auto choices = [](const ChoiceKind& kind) {
        QStringList ids;
        for (const Choice& choice : kind.choices)
            ids << choice.id;
        return Tr::tr("one of %1").arg(ids.join(", "));
    };
    const auto lists = [](const ListKind& kind) {
        return kind.numbersOnly ? Tr::tr("a list of numbers, such as -1,0.5")
                                : Tr::tr("a list of points, such as -1,0.5 or, for two inputs, 0:1,2:3");
    };
    return std::visit(Overloaded{numbers, choices, lists, [](const FlagKind&) { return Tr::tr("true or false"); },
                                 [](const TextKind&) { return Tr::tr("text"); }},
                      parameter.kind);
}

void setFromText(Scene& scene, const Parameter& parameter, const QString& text) {
    if (!std::visit([&](const auto& kind) { return assignText(scene, kind, text); }, parameter.kind))
        throw InputError(
            Tr::tr("%1 cannot be “%2”. It must be %3.").arg(parameter.key, text.left(60), allowedValues(parameter)));
}

QString valueText(const Scene& scene, const Parameter& parameter) {
    return std::visit(
        Overloaded{[&](const NumberKind& kind) {
                       const auto value = kind.field.get(scene);
                       return value ? exactText(*value) : QString("auto");
                   },
                   [&](const ChoiceKind& kind) { return kind.choices[kind.field.get(scene)].id; },
                   [&](const FlagKind& kind) { return QString(kind.field.get(scene) ? "true" : "false"); },
                   [&](const TextKind& kind) { return kind.field.get(scene); },
                   [&](const ListKind& kind) { return listText(kind.field.get(scene)); }},
        parameter.kind);
}

} // namespace fitlab
