#include "core/data/row_units.h"

#include "core/support/tr.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace fitlab {

RowUnits::RowUnits(Unit unit, const std::vector<double>& keys, QString groupName)
    : m_unit(unit), m_rowCount(std::ssize(keys)), m_groupName(std::move(groupName)) {
    Layout layout{counting(m_rowCount), {}};
    if (!std::ranges::is_sorted(keys))
        std::ranges::stable_sort(layout.rows, {}, [&keys](Index row) { return keys[row]; });
    for (Index place = 0; place < m_rowCount; ++place) {
        if (place == 0 || keys[layout.rows[place]] != keys[layout.rows[place - 1]])
            layout.starts.push_back(place);
    }
    layout.starts.push_back(m_rowCount);
    m_layout = std::make_shared<const Layout>(std::move(layout));
}

std::vector<Index> RowUnits::rowsOf(std::span<const Index> units) const {
    std::vector<Index> rows;
    for (const Index unit : units) {
        for (Index place = startOf(unit); place < startOf(unit + 1); ++place)
            rows.push_back(rowAt(place));
    }
    return rows;
}

std::vector<Index> RowUnits::unitOfEachRow() const {
    std::vector<Index> units(m_rowCount);
    for (Index unit = 0; unit < count(); ++unit) {
        for (Index place = startOf(unit); place < startOf(unit + 1); ++place)
            units[rowAt(place)] = unit;
    }
    return units;
}

std::span<const Index> RowUnits::leading(std::span<const Index> units, Index rows) const {
    const Index most = std::min(std::ssize(units), count() - 1);
    Index taken = 0;
    // A unit is taken if more than half of it is wanted.
    for (; taken < most && (taken == 0 || sizeOf(units[taken]) < 2 * rows); ++taken)
        rows -= sizeOf(units[taken]);
    return units.first(taken);
}

RowUnits RowUnits::subset(std::span<const Index> rows) const {
    if (m_unit == Unit::Row)
        return RowUnits(std::ssize(rows));
    const std::vector<Index> units = unitOfEachRow();
    std::vector<double> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [&units](Index row) { return static_cast<double>(units[row]); });
    return {m_unit, keys, m_groupName};
}

RowUnits RowUnits::joinedBy(const std::vector<int>& groups, const QString& name) const {
    std::unordered_map<int, Index> endOfGroup;
    for (Index place = 0; place < m_rowCount; ++place)
        endOfGroup[groups[rowAt(place)]] = place + 1;
    std::vector<double> keys(m_rowCount);
    double key = 0;
    // Where the last of the groups that have begun ends.
    Index end = 0;
    for (Index unit = 0; unit < count(); ++unit) {
        key += startOf(unit) >= end ? 1 : 0;
        for (Index place = startOf(unit); place < startOf(unit + 1); ++place) {
            keys[rowAt(place)] = key;
            if (const int group = groups[rowAt(place)]; group >= 0)
                end = std::max(end, endOfGroup[group]);
        }
    }
    return {m_unit, keys, name};
}

Index RowUnits::blockLength() const {
    return m_unit == Unit::Time ? std::llround(std::cbrt(static_cast<double>(count()))) : 1;
}

RowUnits RowUnits::blocks() const {
    if (m_unit != Unit::Time)
        return *this;
    const Index blockCount = count() / blockLength();
    std::vector<double> keys;
    for (const Index unit : unitOfEachRow()) {
        const Index block = unit * blockCount / count();
        keys.push_back(static_cast<double>(block));
    }
    return {m_unit, keys, m_groupName};
}

QString RowUnits::countSentence() const {
    const QString number = QString::number(count());
    if (m_unit == Unit::Row)
        return Tr::tr("The number of training rows is %1.").arg(number);
    if (m_unit == Unit::Group)
        return Tr::tr("The number of groups of “%1” in the training rows is %2.").arg(m_groupName, number);
    if (m_groupName.isEmpty())
        return Tr::tr("The number of different times in the training rows is %1.").arg(number);
    return Tr::tr("Groups of “%1” that overlap in time count as one time, so the number of times in the training rows "
                  "is %2.")
        .arg(m_groupName, number);
}

} // namespace fitlab
