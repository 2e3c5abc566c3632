#pragma once

// The words, limits and panels that a user has given to plots.

#include "core/scene/axis_scale.h"
#include "core/scene/frames.h"

#include <map>

namespace fitlab {

/// What is unset stays as the lab draws it.
struct AxisStyle {
    std::optional<QString> label;
    std::optional<double> low;
    std::optional<double> high;
    std::optional<Scale> scale;

    bool setsRange() const { return low || high || scale; }
    bool operator==(const AxisStyle&) const = default;
};

struct PlotStyle {
    std::optional<QString> title;
    AxisStyle x{};
    AxisStyle y{};
    bool legend = true;
    /// These four apply to exports alone. `hidden` and `shown` have names from partsOf.
    QStringList hidden;
    std::optional<PanelPlan> panels{};
    bool panelErrors = false;
    /// What is kept though an export of one plot would leave it out.
    QStringList shown{};
    /// The only series that are named. Empty for those that the lab names.
    QStringList named{};

    bool operator==(const PlotStyle&) const = default;
};

/// Lives in `scene.own<PlotStyles>()`.
class PlotStyles {
public:
    const std::map<QString, PlotStyle>& byPlot() const { return m_styles; }
    PlotStyle of(const QString& plotId) const;
    void set(const QString& plotId, const PlotStyle& style);

    bool operator==(const PlotStyles&) const = default;

private:
    std::map<QString, PlotStyle> m_styles;
};

/// One setting of a style as text, which the command line, the scene file and the dialog all go through.
struct StyleSetting {
    /// As in a scene file. The option has a dash for the underscore.
    QString key;
    /// Nothing while it is unset.
    std::function<std::optional<QString>(const PlotStyle&)> get;
    /// Throws InputError, which says what is allowed.
    std::function<void(PlotStyle&, const QString&)> set;
};

/// A setting that is a list of names, whose option may repeat.
struct StyleList {
    QString key;
    QStringList PlotStyle::* names;
    /// The option's value that empties it.
    QString reset;
};

const std::vector<StyleList>& styleLists();
/// All that are not lists.
const std::vector<StyleSetting>& styleSettings();
/// Throws InputError when there is none.
const StyleSetting& styleSettingNamed(const QString& key);

} // namespace fitlab
