#pragma once

#include "core/data/timeline.h"
#include "core/support/interval.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace fitlab {

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr double maxSeed = 9007199254740991;

inline constexpr int maxRows = 1'000'000;
inline constexpr int maxInputs = 200;
inline constexpr int maxClasses = 12;

struct TableOrigin;

/// A column of labels that became 0/1 inputs, one for each label but the first.
struct LabelledInput {
    QString name;
    /// The base label, which gets no input, is first.
    QStringList labels;
    /// The input that is 1 for the second label. Those of the others follow it.
    qsizetype first = 0;

    qsizetype end() const { return first + labels.size() - 1; }
    bool holds(qsizetype input) const { return input >= first && input < end(); }
    bool operator==(const LabelledInput&) const = default;
};

/// Examples that were imported or placed by hand.
struct Table {
    QString name;
    QStringList inputNames{"x"};
    QString targetName = "y";
    /// Row after row: the inputs, then the target.
    std::vector<double> cells;
    /// Each row's number at import, which decides whether it is held out, so that removing a row does not reshuffle
    /// the others. A row added by hand has `addedRow` and always trains. Empty while the rows are 0, 1, 2, …
    std::vector<std::int64_t> rowIds;

    /// When the target is text: its labels, sorted. The cells then hold each label's place in this list.
    QStringList labels{};
    /// In ascending order.
    std::vector<LabelledInput> labelledInputs{};
    /// By column, of which the target's is the last.
    std::map<qsizetype, Timeline> timelines{};
    /// What it was imported from, if that was kept, so that other columns can be chosen.
    std::shared_ptr<const TableOrigin> origin{};
    /// The column that says which rows belong together, and each row's group, from 0. A row added by hand has
    /// `noGroup`. Empty without such a column.
    QString groupName{};
    std::vector<int> groups{};

    static constexpr std::int64_t addedRow = -1;
    static constexpr int noGroup = -1;

    qsizetype columnCount() const { return inputNames.size() + 1; }
    qsizetype rowCount() const { return std::ssize(cells) / columnCount(); }
    std::int64_t rowId(qsizetype row) const { return rowIds.empty() ? row : rowIds[row]; }

    qsizetype importedRowCount() const { return rowCount() - std::ranges::count(rowIds, addedRow); }
    bool operator==(const Table&) const = default;
};

/// One of its names, ready to stand in a formula or a sentence: isolated, and translated if the table is built in.
QString shownName(const Table& table, const QString& name);
QStringList shownInputNames(const Table& table);

} // namespace fitlab
