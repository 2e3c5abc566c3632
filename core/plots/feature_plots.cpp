#include "core/plots/feature_plots.h"

#include "core/plots/column_axis.h"
#include "core/plots/data_plot.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/resampling/fit.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr Index maxFeatureLines = 120;

} // namespace

Lines linkedLines(const Phrase& name, Values x, const Matrix& curves, const QStringList& names) {
    Lines lines{{name, Role::Model, Emphasis::Thin}, std::move(x), {}};
    std::vector<int> nonZero;
    for (int j = 1; j < curves.rows(); ++j) {
        if (!curves.row(j).isZero(0))
            nonZero.push_back(j);
    }
    const Index count = std::min(maxFeatureLines, std::ssize(nonZero));
    for (Index i = 0; i < count; ++i) {
        const int j = nonZero[i * std::ssize(nonZero) / count];
        lines.y.push_back(toList(curves.row(j)));
        lines.names << names[j];
        lines.links.push_back(j);
    }
    if (count < std::ssize(nonZero))
        //: As in “terms (12 of 40)”.
        lines.series.name = Phrase::tr("%1 (%2 of %3)").arg(name).arg(count).arg(nonZero.size());
    return lines;
}

Figure weightsFigure(const PlotInfo& info, const Features& features, const Vector& weights, const Dataset& data) {
    Figure figure = info.figure();
    const auto count = static_cast<double>(weights.size());
    figure.x = {features.indexLabel(), {-0.7, count - 0.3}, Scale::Linear, Hold::Grow, true};
    figure.y = weightAxis(Interval::around(weights), data);
    Bars bars{unlisted(Phrase::tr("weight"), Role::Model), counting<double>(weights.size()), toList(weights)};
    bars.names = featureNames(features, data);
    bars.links = counting<int>(weights.size());
    if (figure.x.label.isEmpty() || (data.inputCount() > 1 && features.definition(data.inputNames).isEmpty()))
        figure.x.names = bars.names;
    if (figure.x.label.isEmpty())
        figure.x.label = Tr::tr("feature");
    figure.add(std::move(bars));
    return figure;
}

Figure weightedFeaturesFigure(const PlotInfo& info, const Features& features, const Vector& weights,
                              const Dataset& data, const Line& sum, const Figure& fit) {
    const Matrix terms = weights.asDiagonal() * features.design(toVector(sum.x)).transpose();
    Figure figure = info.figure();
    Interval heights = fit.y.range;
    heights.include(padded(Interval::around(terms.reshaped()), 0.05));
    figure.x = fit.x;
    figure.y = {"wⱼ · φⱼ(x)", {std::max(heights.low, -1e300), std::min(heights.high, 1e300)}};
    figure.notes.emplace();
    if (const double excess = heights.width() / fit.y.range.width(); excess > 10)
        figure.addAside(
            Tr::tr("The terms are %1 times the size of the data, and almost cancel.").arg(numberText(excess)));
    figure.layers = {Rule{{Phrase::tr("intercept"), Role::Pinned, Emphasis::Thin}, weights(0)},
                     Line{{Phrase::tr("sum"), sum.series.role, Emphasis::Bold}, sum.x, sum.y},
                     linkedLines(Phrase::tr("terms"), sum.x, terms, featureNames(features, data))};
    return figure;
}

Figure probeFigure(const PlotInfo& info, const Scene& scene, const Features& features, const Dataset& data,
                   const Interval& span) {
    const Vector x = curveInputs(features, span, data.train);
    const Matrix curves = features.design(x).transpose();
    Lines lines = linkedLines("φⱼ(x)", toList(x), curves, featureNames(features, data));
    const Rule probe = probeRule(scene, span);
    const Matrix reading = features.design(Vector::Constant(1, probe.value));

    Points dots{unlisted(Phrase::tr("reading"), Role::Model), {}, {}, lines.links};
    for (qsizetype i = 0; i < lines.names.size(); ++i) {
        dots.x.push_back(probe.value);
        dots.y.push_back(reading(0, lines.links[i]));
        dots.labels << lines.names[i] + " = " + numberText(dots.y.back());
    }
    QStringList values;
    for (const double value : reading.row(0))
        values << numberText(value);

    Figure figure = info.figure();
    figure.x = columnAxis(data, 0, padded(span, 0.025));
    Interval heights = Interval::around(curves.reshaped());
    heights.include(0);
    figure.y = {"φⱼ(x)", padded(heights, 0.12)};
    const Interval inputs = Interval::around(data.train.x.col(0));
    const Series whereDataIs{Phrase::tr("where the data is"), Role::Training, Emphasis::Faint};
    figure.layers = {
        Band{whereDataIs, {inputs.low, inputs.high}, Values(2, figure.y.range.low), Values(2, figure.y.range.high)},
        std::move(lines)};
    figure.notes = {{"φ(" + numberText(probe.value, 4) + ") = [" + values.join(",  ") + "]"}};
    addProbe(figure, scene, span);
    figure.needsMarker = true;
    figure.key = variablesKey(scene.model.scaling, features, data);
    figure.add(std::move(dots));
    return figure;
}

} // namespace fitlab
