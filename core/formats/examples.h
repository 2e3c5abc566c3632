#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// A real data set that comes with the program, as resources/tables/ID.csv. docs/data.md gives their licences.
struct Example {
    QString id;
    /// Both are English, as in a scene.
    QString title;
    /// What was measured, and by whom.
    QString credit;
    QStringList inputs;
    QString target;
    const LabRules* lab;
    int degree;
};

const std::vector<Example>& examples();

/// The data in the lab that suits it, with its credit as the caption. Throws InputError when there is no such example.
Scene exampleScene(const QString& id);

} // namespace fitlab
