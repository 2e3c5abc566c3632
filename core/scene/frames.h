#pragma once

// A scene for each value of a parameter: the frames of an animation, or the panels of one picture.

#include "core/scene/scene.h"

namespace fitlab {

struct Parameter;

inline constexpr int maxFrames = 500;
inline constexpr int maxPanels = 12;

struct FramePlan {
    /// A number parameter.
    QString key;
    double from = 0;
    double to = 0;
    int count = 0;

    bool operator==(const FramePlan&) const = default;
};

/// The whole of the parameter's slider. This and the next throw InputError.
FramePlan wholeSweepOf(const Scene& scene, const QString& key);

/// Reads KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT.
FramePlan framePlanFromText(const Scene& scene, const QString& text);

/// Spaced as on the slider. A whole number comes only once.
std::vector<double> valuesOf(const FramePlan& plan);

/// Throws InputError for a value that the parameter cannot have.
std::vector<Scene> framesOf(const Scene& scene, const FramePlan& plan);

/// "fit.png" and 0 give "fit-001.png".
QString framePath(const QString& path, qsizetype frame);

struct PanelPlan {
    QString key;
    /// As setFromText reads them.
    QStringList values;

    /// As panelPlanFromText reads it.
    QString text() const;
    bool operator==(const PanelPlan&) const = default;
};

/// Reads KEY=V1,V2,…. Throws InputError.
PanelPlan panelPlanFromText(const QString& text);

/// Throws InputError for a value that does not suit the rest of the scene.
std::vector<Scene> panelsOf(const Scene& scene, const PanelPlan& plan);

/// Splits at the commas that are not within brackets.
QStringList listItems(const QString& text);

/// An item without the square brackets that keep its own commas together.
QString unbracketed(const QString& item);

/// The parameter's value in words: "Degree d = 3", "Basis: Polynomial".
QString settingInWords(const Scene& scene, const Parameter& parameter);

} // namespace fitlab
