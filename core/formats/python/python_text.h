#pragma once

#include "core/numerics/linalg/matrix.h"

#include <QStringList>

#include <set>

namespace fitlab {

/// The lines of a Python script, and what they import.
struct PythonText {
    QStringList lines;
    std::set<QString> imports;

    /// The name, once it is imported.
    QString imported(const QString& module, const QString& name) {
        imports.insert(QString("from %1 import %2").arg(module, name));
        return name;
    }
    QString linearModel(const QString& name) { return imported("sklearn.linear_model", name); }
};

QString pythonList(const std::vector<double>& numbers);
QString pythonArray(const Matrix& rows);

} // namespace fitlab
