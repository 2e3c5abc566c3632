#include "core/data/table_split.h"

#include "core/numerics/stats/random_stream.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

RowUnits unitsOfTable(const DataOptions& data) {
    const Table& table = *data.table;
    if (!data.splitsByTime() && !data.splitsByGroup())
        return RowUnits(table.rowCount());
    std::vector<double> keys(table.rowCount());
    if (data.splitsByTime()) {
        for (Index row = 0; row < table.rowCount(); ++row)
            keys[row] = table.cells[row * table.columnCount()];
        const RowUnits times(Unit::Time, keys);
        return data.splitsByGroup() ? times.joinedBy(table.groups, shownName(table, table.groupName)) : times;
    }
    // A row without a group is a group of its own.
    for (Index row = 0; row < table.rowCount(); ++row)
        keys[row] = static_cast<double>(table.groups[row] == Table::noGroup ? -1 - row : Index{table.groups[row]});
    return {Unit::Group, keys, shownName(table, table.groupName)};
}

/// At most `most` units, in the order in which they are held out. Times go from the latest. A row or a group draws a
/// lot that depends on the seed and its own number alone, and the lowest lots go first.
std::vector<Index> unitsToHoldOut(const Table& table, const RowUnits& units, std::int64_t seed, Index most) {
    std::vector<std::pair<std::uint64_t, Index>> lots;
    for (Index unit = 0; unit < units.count(); ++unit) {
        const Index row = units.firstRowOf(unit);
        if (units.unit() == Unit::Time)
            lots.emplace_back(units.count() - unit, unit);
        else if (const std::int64_t id = units.unit() == Unit::Group ? table.groups[row] : table.rowId(row); id >= 0)
            lots.emplace_back(mixedBits(seed, Purpose::TableSplit, id), unit);
    }
    most = std::min(most, std::ssize(lots));
    std::ranges::nth_element(lots, lots.begin() + most);
    lots.resize(most);
    // Single rows are all taken, so their order does not matter.
    if (units.unit() != Unit::Row)
        std::ranges::sort(lots);
    std::vector<Index> order(most);
    std::ranges::transform(lots, order.begin(), [](const auto& lot) { return lot.second; });
    return order;
}

QString objectionToSplit(const DataOptions& data, const RowUnits& units, bool wantsTestRows) {
    const Table& table = *data.table;
    if (data.splitsByTime() && !table.labelledInputs.empty() && table.labelledInputs.front().first == 0)
        return Tr::tr("The last rows are those with the highest first input, but “%1” holds labels, which have no "
                      "order.")
            .arg(table.labelledInputs.front().name);
    if (units.count() > 1 || !wantsTestRows)
        return {};
    if (!data.splitsByTime())
        return Tr::tr("All the rows have the same value of “%1”, so no group can be held out.").arg(table.groupName);
    if (data.splitsByGroup())
        return Tr::tr("The groups of “%1” overlap along “%2”, so the last rows cannot be held out without parting a "
                      "group. Split either by group or by time (data.keep_groups, data.split).")
            .arg(table.groupName, table.inputNames.front());
    return Tr::tr("All the rows have the same value of “%1”, so none of them is the last.")
        .arg(table.inputNames.front());
}

} // namespace

TableSplit::TableSplit(const DataOptions& data, std::int64_t seed) {
    const Table& table = *data.table;
    const RowUnits units = unitsOfTable(data);
    const int wanted = testRowCount(table, data.testFraction);
    objection = objectionToSplit(data, units, wanted > 0);
    const std::vector<Index> order = unitsToHoldOut(table, units, seed, objection.isEmpty() ? wanted : 0);
    std::vector<bool> isHeldOut(table.rowCount());
    for (const Index row : units.rowsOf(units.leading(order, wanted)))
        isHeldOut[row] = true;
    for (Index row = 0; row < table.rowCount(); ++row)
        (isHeldOut[row] ? test : training).push_back(row);
    trainingUnits = units.subset(training);
}

int testRowCount(const Table& table, double testFraction) {
    return std::min(qRound(testFraction * static_cast<double>(table.importedRowCount())),
                    std::max(0, static_cast<int>(table.rowCount()) - 1));
}

} // namespace fitlab
