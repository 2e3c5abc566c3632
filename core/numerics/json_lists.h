#pragma once

#include "core/numerics/linalg/matrix.h"

#include <QJsonArray>

namespace fitlab {

template <class Numbers>
QJsonArray jsonList(const Numbers& numbers) {
    QJsonArray list;
    for (const auto number : numbers)
        list.append(static_cast<double>(number));
    return list;
}

inline QJsonArray jsonRows(const Matrix& rows) {
    QJsonArray list;
    for (const auto& row : rows.rowwise())
        list.append(jsonList(row));
    return list;
}

} // namespace fitlab
