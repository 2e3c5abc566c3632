#pragma once

#include <QJsonArray>

namespace fitlab {

template <class Numbers>
QJsonArray jsonList(const Numbers& numbers) {
    QJsonArray list;
    for (const auto number : numbers)
        list.append(static_cast<double>(number));
    return list;
}

/// A list for each row of an Eigen matrix.
template <class Rows>
QJsonArray jsonRows(const Rows& rows) {
    QJsonArray list;
    const auto& values = rows.eval();
    for (const auto& row : values.rowwise())
        list.append(jsonList(row));
    return list;
}

} // namespace fitlab
