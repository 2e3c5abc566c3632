#include "core/scene/frames.h"

#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

const NumberKind& numberKindOf(const QString& key) {
    const auto* kind = std::get_if<NumberKind>(&parameterNamed(key).kind);
    if (!kind)
        throw InputError(
            Tr::tr("--frames needs a parameter that is a number, such as model.degree. %1 is not.").arg(key));
    return *kind;
}

int usualFrameCount(const FramePlan& plan) {
    const double span = std::abs(plan.to - plan.from);
    return numberKindOf(plan.key).whole && span < 60 ? static_cast<int>(span) + 1 : 30;
}

} // namespace

FramePlan wholeSweepOf(const Scene& scene, const QString& key) {
    const std::optional<Slider>& slider = numberKindOf(key).slider;
    if (!slider)
        throw InputError(
            Tr::tr("%1 has no slider, so its frames need a first and a last value, as in %1=1:10.").arg(key));
    const Interval span = slider->span(scene);
    FramePlan plan{key, span.low, span.high};
    plan.count = usualFrameCount(plan);
    return plan;
}

FramePlan framePlanFromText(const Scene& scene, const QString& text) {
    if (!text.contains('='))
        return wholeSweepOf(scene, text);
    FramePlan plan{text.section('=', 0, 0)};
    std::vector<double> numbers;
    for (const QString& part : text.section('=', 1).split(':'))
        numbers.push_back(parseNumber(part).value_or(undefined));
    const bool counted = numbers.size() == 3 && numbers[2] == std::trunc(numbers[2]);
    if ((numbers.size() != 2 && !counted) || std::isnan(numbers[0]) || std::isnan(numbers[1]))
        throw InputError(
            Tr::tr("--frames cannot be “%1”. It must be KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT.").arg(text));
    plan.from = numbers[0];
    plan.to = numbers[1];
    plan.count = counted ? static_cast<int>(std::clamp(numbers[2], 0.0, 1e9)) : usualFrameCount(plan);
    return plan;
}

std::vector<double> valuesOf(const FramePlan& plan) {
    if (plan.count < 1 || plan.count > maxFrames)
        throw InputError(Tr::tr("There cannot be %1 frames. The limits are 1 and %2.").arg(plan.count).arg(maxFrames));
    const NumberKind& kind = numberKindOf(plan.key);
    // A logarithmic slider that starts at 0 counts from 1 on.
    const double offset = std::min(plan.from, plan.to) == 0 ? 1 : 0;
    const bool logarithmic = kind.slider && kind.slider->logarithmic && std::min(plan.from, plan.to) >= 0;
    std::vector<double> values;
    for (int frame = 0; frame < plan.count; ++frame) {
        const double share = frame / std::max(1.0, plan.count - 1.0);
        double value = logarithmic
                           ? (plan.from + offset) * std::pow((plan.to + offset) / (plan.from + offset), share) - offset
                           : std::lerp(plan.from, plan.to, share);
        value = kind.whole ? std::round(value) : roundedToDigits(value, 4);
        if (values.empty() || values.back() != value)
            values.push_back(value);
    }
    return values;
}

std::vector<Scene> framesOf(const Scene& scene, const FramePlan& plan) {
    PanelPlan frames{plan.key, {}};
    for (const double value : valuesOf(plan))
        frames.values << exactText(value);
    return panelsOf(scene, frames);
}

QString framePath(const QString& path, qsizetype frame) {
    return QString(path).insert(path.lastIndexOf('.'), QString("-%1").arg(frame + 1, 3, 10, QChar('0')));
}

QString PanelPlan::text() const {
    QStringList items;
    for (const QString& value : values)
        items << (value.isEmpty() || listItems(value).size() > 1 ? '[' + value + ']' : value);
    return key + '=' + items.join(',');
}

PanelPlan panelPlanFromText(const QString& text) {
    if (!text.contains('='))
        throw InputError(
            Tr::tr("Panels cannot be “%1”. They must be KEY=V1,V2,…, as in model.degree=0,1,3,9.").arg(text.left(60)));
    PanelPlan plan{text.section('=', 0, 0).trimmed(), {}};
    const Parameter& parameter = parameterNamed(plan.key);
    const QStringList items = listItems(text.section('=', 1));
    if (items.size() < 2 || items.size() > maxPanels)
        throw InputError(Tr::tr("Panels need from 2 to %1 values with commas between them, not %2.")
                             .arg(maxPanels)
                             .arg(items.size()));
    Scene trial;
    for (const QString& item : items) {
        plan.values << unbracketed(item);
        setFromText(trial, parameter, plan.values.back());
    }
    return plan;
}

std::vector<Scene> panelsOf(const Scene& scene, const PanelPlan& plan) {
    std::vector<Scene> panels;
    for (const QString& value : plan.values)
        panels.push_back(edited(scene, [&](Scene& panel) { setFromText(panel, parameterNamed(plan.key), value); }));
    return panels;
}

QStringList listItems(const QString& text) {
    QStringList items{QString()};
    int depth = 0;
    for (const QChar letter : text) {
        depth += (letter == '(' || letter == '[' ? 1 : 0) - (letter == ')' || letter == ']' ? 1 : 0);
        if (letter == ',' && depth == 0)
            items.emplace_back();
        else
            items.back() += letter;
    }
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

QString unbracketed(const QString& item) {
    return item.startsWith('[') && item.endsWith(']') ? item.mid(1, item.size() - 2) : item;
}

QString settingInWords(const Scene& scene, const Parameter& parameter) {
    const QString& label = parameter.label;
    if (const auto* number = std::get_if<NumberKind>(&parameter.kind)) {
        const std::optional<double> value = number->field.get(scene);
        return label + " = " + (value ? numberText(*value, number->whole ? 16 : 4) : Tr::tr("automatic"));
    }
    QString value = valueText(scene, parameter);
    if (const auto* choice = std::get_if<ChoiceKind>(&parameter.kind))
        value = choice->choices[choice->field.get(scene)].label;
    else if (const auto* flag = std::get_if<FlagKind>(&parameter.kind))
        value = flag->field.get(scene) ? Tr::tr("on") : Tr::tr("off");
    return label + (label.endsWith('=') ? " " : ": ") + value;
}

} // namespace fitlab
