#include "core/scene/frames.h"

#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

const NumberKind& sliderKindOf(const QString& key) {
    const auto* kind = std::get_if<NumberKind>(&parameterNamed(key).kind);
    if (!kind || !kind->slider)
        throw InputError(
            Tr::tr("--frames needs a parameter that has a slider, such as model.degree. %1 has none.").arg(key));
    return *kind;
}

int usualFrameCount(const FramePlan& plan) {
    const double span = std::abs(plan.to - plan.from);
    return sliderKindOf(plan.key).whole && span < 60 ? static_cast<int>(span) + 1 : 30;
}

} // namespace

FramePlan wholeSweepOf(const Scene& scene, const QString& key) {
    const Interval span = sliderKindOf(key).slider->span(scene);
    FramePlan plan{key, span.low, span.high};
    plan.count = usualFrameCount(plan);
    return plan;
}

FramePlan framePlanFromText(const Scene& scene, const QString& text) {
    FramePlan plan = wholeSweepOf(scene, text.section('=', 0, 0));
    if (!text.contains('='))
        return plan;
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

std::vector<Scene> framesOf(const Scene& scene, const FramePlan& plan) {
    if (plan.count < 1 || plan.count > maxFrames)
        throw InputError(Tr::tr("There cannot be %1 frames. The limits are 1 and %2.").arg(plan.count).arg(maxFrames));
    const NumberKind& kind = sliderKindOf(plan.key);
    // A logarithmic slider that starts at 0 counts from 1 on.
    const double offset = std::min(plan.from, plan.to) == 0 ? 1 : 0;
    const bool logarithmic = kind.slider->logarithmic && std::min(plan.from, plan.to) >= 0;
    std::vector<Scene> frames;
    double last = undefined;
    for (int frame = 0; frame < plan.count; ++frame) {
        const double share = frame / std::max(1.0, plan.count - 1.0);
        double value = logarithmic
                           ? (plan.from + offset) * std::pow((plan.to + offset) / (plan.from + offset), share) - offset
                           : std::lerp(plan.from, plan.to, share);
        value = kind.whole ? std::round(value) : roundedToDigits(value, 4);
        if (std::exchange(last, value) != value)
            frames.push_back(edited(
                scene, [&](Scene& changed) { setFromText(changed, parameterNamed(plan.key), exactText(value)); }));
    }
    return frames;
}

QString framePath(const QString& path, qsizetype frame) {
    return QString(path).insert(path.lastIndexOf('.'), QString("-%1").arg(frame + 1, 3, 10, QChar('0')));
}

} // namespace fitlab
