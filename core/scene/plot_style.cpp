#include "core/scene/plot_style.h"

#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

using SettingText = std::optional<QString>;

void readLimits(AxisStyle& axis, const QString& text) {
    const QStringList ends = (text == "auto" ? ":" : text).split(':');
    const auto isEnd = [](const QString& end) {
        return end.isEmpty() || isUsableValue(parseNumber(end).value_or(undefined));
    };
    if (ends.size() != 2 || !std::ranges::all_of(ends, isEnd))
        throw InputError(Tr::tr("A range cannot be “%1”. It must be two numbers, as in -1:2.5, none beyond ±1e100. An "
                                "end that is left out is automatic.")
                             .arg(text.left(60)));
    const auto low = parseNumber(ends[0]);
    const auto high = parseNumber(ends[1]);
    if (low && high && *low >= *high)
        throw InputError(Tr::tr("A range cannot be “%1”. Its first number must be the lower.").arg(text.left(60)));
    axis.low = low;
    axis.high = high;
}

SettingText limitsText(const AxisStyle& axis) {
    const auto end = [](const std::optional<double>& value) { return value ? exactText(*value) : QString(); };
    return axis.low || axis.high ? SettingText(end(axis.low) + ':' + end(axis.high)) : std::nullopt;
}

/// The place of the text among the words.
qsizetype settingAmong(const QStringList& words, const QString& text, const QString& subject) {
    if (!words.contains(text))
        throw InputError(
            Tr::tr("%1 cannot be “%2”. It must be one of: %3.").arg(subject, text.left(60), words.join(", ")));
    return words.indexOf(text);
}

void addAxisSettings(std::vector<StyleSetting>& all, const QString& name, AxisStyle PlotStyle::* axis) {
    const QStringList scales{"linear", "log", "auto"};
    all.push_back({name + "_label", [axis](const PlotStyle& style) { return (style.*axis).label; },
                   [axis](PlotStyle& style, const QString& text) { (style.*axis).label = text; }});
    all.push_back({name + "_range", [axis](const PlotStyle& style) { return limitsText(style.*axis); },
                   [axis](PlotStyle& style, const QString& text) { readLimits(style.*axis, text); }});
    all.push_back({name + "_scale",
                   [=](const PlotStyle& style) {
                       const std::optional<Scale>& scale = (style.*axis).scale;
                       return scale ? SettingText(scales[static_cast<int>(*scale)]) : std::nullopt;
                   },
                   [=](PlotStyle& style, const QString& text) {
                       const auto scale = static_cast<Scale>(settingAmong(scales, text, Tr::tr("A scale")));
                       (style.*axis).scale = text == "auto" ? std::nullopt : std::optional(scale);
                   }});
}

} // namespace

PlotStyle PlotStyles::of(const QString& plotId) const {
    const auto found = m_styles.find(plotId);
    return found == m_styles.end() ? PlotStyle() : found->second;
}

void PlotStyles::set(const QString& plotId, const PlotStyle& style) {
    if (style == PlotStyle())
        m_styles.erase(plotId);
    else
        m_styles[plotId] = style;
}

const std::vector<StyleList>& styleLists() {
    static const std::vector<StyleList> lists{
        {"hide", &PlotStyle::hidden, "none"}, {"show", &PlotStyle::shown, "none"}, {"name", &PlotStyle::named, "auto"}};
    return lists;
}

const std::vector<StyleSetting>& styleSettings() {
    static const auto settings = [] {
        std::vector<StyleSetting> all{{"title", [](const PlotStyle& style) { return style.title; },
                                       [](PlotStyle& style, const QString& text) { style.title = text; }}};
        addAxisSettings(all, "x", &PlotStyle::x);
        addAxisSettings(all, "y", &PlotStyle::y);
        all.push_back({"legend",
                       [](const PlotStyle& style) { return style.legend ? std::nullopt : SettingText("off"); },
                       [](PlotStyle& style, const QString& text) {
                           style.legend = settingAmong({"on", "off"}, text, Tr::tr("The legend")) == 0;
                       }});
        all.push_back(
            {"panels",
             [](const PlotStyle& style) { return style.panels ? SettingText(style.panels->text()) : std::nullopt; },
             [](PlotStyle& style, const QString& text) {
                 style.panels = text == "none" ? std::nullopt : std::optional(panelPlanFromText(text));
             }});
        all.push_back({"panel_errors",
                       [](const PlotStyle& style) { return style.panelErrors ? SettingText("on") : std::nullopt; },
                       [](PlotStyle& style, const QString& text) {
                           style.panelErrors = settingAmong({"on", "off"}, text, Tr::tr("The panels’ errors")) == 0;
                       }});
        return all;
    }();
    return settings;
}

const StyleSetting& styleSettingNamed(const QString& key) {
    QStringList keys;
    for (const StyleSetting& setting : styleSettings())
        keys << setting.key;
    for (const StyleList& list : styleLists())
        keys << list.key;
    return styleSettings()[settingAmong(keys, key, Tr::tr("A setting"))];
}

} // namespace fitlab
