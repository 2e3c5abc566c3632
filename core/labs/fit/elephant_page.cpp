// What the fit lab shows in the place of its data when it fits an elephant.

#include "core/labs/fit/elephant.h"
#include "core/labs/fit/fit_lab.h"
#include "core/plots/plot_parts.h"
#include "core/scene/edits.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr double heaviestTerm = 80;

QString waveName(const ElephantTerm& term) {
    return QString(term.sine ? "sin %1t" : "cos %1t").arg(term.frequency > 1 ? QString::number(term.frequency) : "");
}

template <class Drawn>
Drawn outlineLayer(const Series& series, const std::vector<QPointF>& outline) {
    return {series, valuesFor(outline, &QPointF::x), valuesFor(outline, &QPointF::y)};
}

Figure outlineFigure(const PlotInfo& info, const ElephantOptions& options) {
    Figure figure = info.figure({"x", {-85, 90}}, {"y", {-80, 85}});
    figure.equalScales = true;
    figure.layers = {
        outlineLayer<Line>(secret({Phrase::tr("elephant"), Role::Truth, Emphasis::Thin}), elephantOutline({}, 400)),
        outlineLayer<Line>({Phrase::tr("model"), Role::Model, Emphasis::Bold}, elephantOutline(options, 400)),
        outlineLayer<Points>(unlisted(Phrase::tr("eye"), Role::Neutral), {elephantEye})};
    return figure;
}

Figure termWeightsFigure(const PlotInfo& info, const ElephantOptions& options) {
    Figure figure = info.figure({Tr::tr("term"), {0.4, 8.6}, Scale::Linear, Hold::Still, true},
                                {Tr::tr("weight"), {-1.05 * heaviestTerm, 1.05 * heaviestTerm}});
    Bars bars{unlisted(Phrase::tr("weight"), Role::Model), {}, elephantWeights(options)};
    bars.top.resize(options.terms);
    for (int term = 0; term < options.terms; ++term) {
        bars.x.push_back(term + 1);
        bars.links.push_back(term);
        bars.names << (elephantTerms.at(term).upright ? "y: " : "x: ") + waveName(elephantTerms.at(term));
    }
    bars.move = [](Scene& scene, const Grab& grab) {
        scene.own<ElephantOptions>().weights = elephantWeights({.weights = scene.own<ElephantOptions>().weights});
        scene.own<ElephantOptions>().weights[grab.index] = std::round(std::clamp(grab.y, -heaviestTerm, heaviestTerm));
    };
    figure.layers = {bars};
    return figure;
}

Equation outlineEquation(const ElephantOptions& options) {
    const std::vector<double> weights = elephantWeights(options);
    Equation equation;
    for (const bool upright : {false, true}) {
        QString lead = upright ? "  y = " : "x = ";
        for (int term = 0; term < options.terms; ++term) {
            if (elephantTerms.at(term).upright != upright)
                continue;
            const QString sign = weights[term] < 0 ? "− " : lead.isEmpty() ? "+ " : "";
            equation.terms.push_back({std::exchange(lead, {}) + sign + numberText(std::abs(weights[term])) + ' ' +
                                          waveName(elephantTerms.at(term)),
                                      term});
        }
    }
    return equation;
}

Verdict elephantVerdict(const ElephantOptions& options) {
    ElephantOptions still = options;
    still.wiggle = 0;
    const double distance = std::sqrt(elephantError(still));
    if (distance > 3)
        return {Role::Bias, Tr::tr("Not an elephant yet"),
                Tr::tr("With these weights the outline is typically %1 units away from the elephant’s.")
                    .arg(numberText(distance))};
    return {Role::Model, options.wiggle == 0 ? Tr::tr("An elephant") : Tr::tr("It wiggles its trunk"),
            Tr::tr("Just %n weights draw it. So a model that matches the data need not explain it.", nullptr,
                   options.terms)};
}

} // namespace

std::vector<PlotInfo> elephantPlots() {
    const Edit reveal = choosing(&ElephantOptions::shown, true);
    return {{"elephant", Tr::tr("Von Neumann’s elephant"),
             Tr::tr("x(t) and y(t) are each a linear model, Σ wⱼ·φⱼ(t), whose features are sines and cosines. The "
                    "weights are those of Mayer, Khairy and Howard (2010).\n\nTry playing the wiggle."),
             reveal},
            {"elephant-weights", Tr::tr("Weights"),
             Tr::tr("The weight wⱼ of each sine and cosine. In pairs they make four complex parameters.\n\nTry "
                    "dragging a bar."),
             reveal}};
}

Report elephantReport(const Scene& scene) {
    const auto& options = scene.own<ElephantOptions>();
    const std::vector<PlotInfo> plots = elephantPlots();
    const double error = elephantError(options);
    const Edit restore = [](Scene& changed) { changed.own<ElephantOptions>() = {.shown = true, .weights = {}}; };
    return {elephantVerdict(options),
            {given(scoreOf(Tr::tr("Mean squared distance"), error, Role::Training, measures::trainError))},
            arranged({{1, {{outlineFigure(plots[0], options), 0.64}, {termWeightsFigure(plots[1], options), 0.36}}}}),
            outlineEquation(options),
            {},
            {{"restore-elephant", Tr::tr("Restore"), error > 0 ? restore : Edit()},
             {"leave-elephant", Tr::tr("Back to data"), choosing(&ElephantOptions::shown, false)}}};
}

} // namespace fitlab
