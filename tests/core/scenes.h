#pragma once

#include "core/scene/parameter.h"

namespace fitlab::test {

/// A scene with settings such as "data.n=5 model.degree=2". The rules across keys are not checked.
inline Scene sceneWith(const QString& settings, Scene scene = {}) {
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts))
        setFromText(scene, parameterNamed(setting.section('=', 0, 0)), setting.section('=', 1));
    return scene;
}

/// A model with settings such as "degree=2 penalty=l2".
inline Model modelWith(const QString& settings) {
    return sceneWith("model." + QString(settings).replace(" ", " model.")).model;
}

/// The model with these settings at these values of one of its hyperparameters.
inline Sweep sweepWith(const QString& settings, const QString& hyperparameter, std::vector<double> values) {
    const Model model = modelWith(settings);
    return {model, model.hyperparameter(hyperparameter), std::move(values)};
}

/// Rows (x, x²) for x = 0, 1, 2, …
inline std::shared_ptr<Table> tableOfSquares(int rows) {
    auto table = std::make_shared<Table>();
    for (int row = 0; row < rows; ++row)
        table->cells.insert(table->cells.end(), {1.0 * row, 1.0 * row * row});
    return table;
}

} // namespace fitlab::test
