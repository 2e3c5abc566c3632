#include "core/labs/high_dimensions/cube.h"
#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/models/polynomial_features.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct TermPlots {
    PlotInfo byInputs{
        "terms-by-inputs", Tr::tr("Terms against inputs"),
        Tr::tr("A polynomial of degree d in D inputs has C(D + d, d) terms, each with a weight. The rough count Dᵈ "
               "takes x₁x₂ and x₂x₁ as two, so for large D it is d! times too high.\n\nTry degree 3 with D = 100.")};
    PlotInfo byDegree{"terms-by-degree", Tr::tr("Terms against degree"),
                      Tr::tr("C(D + d, d) and Dᵈ as the degree grows, for the present number of inputs.\n\nTry D = 1, "
                             "where each degree adds just one term, and then D = 10.")};
};

/// Dᵈ, also where a double cannot hold it.
QString roughCountText(int dimensions, int degree) {
    const double count = std::pow(dimensions, degree);
    return std::isfinite(count) ? numberText(count) : "10" + superscript(qRound(degree * std::log10(dimensions)));
}

/// `setting` gives the dimensions and the degree at each x.
template <class Setting>
void addTermCounts(Figure& figure, const Values& x, Setting setting) {
    Line exact{{"C(D + d, d)", Role::Model, Emphasis::Bold}, x, {}};
    Line rough{{"Dᵈ", Role::Pinned, Emphasis::Normal, 1}, x, {}};
    for (const double value : x) {
        const auto [dimensions, degree] = setting(qRound(value));
        exact.y.push_back(polynomialTermCount(dimensions, degree));
        rough.y.push_back(std::pow(dimensions, degree));
    }
    const double top = std::clamp(std::max(exact.y.back(), rough.y.back()), 10.0, 1e280);
    figure.y = {Tr::tr("terms"), {0.7, std::pow(top, 1.06)}, Scale::Log, Hold::Grow};
    figure.layers.insert(figure.layers.end(), {std::move(exact), std::move(rough)});
}

} // namespace

std::vector<PlotInfo> termPlots() {
    const TermPlots plots;
    return {plots.byInputs, plots.byDegree};
}

Report termReport(const Scene& scene) {
    const TermPlots plots;
    const int dimensions = scene.own<DimensionOptions>().count;
    const int degree = scene.model.degree;
    Figure byInputs = dimensionFigure(plots.byInputs, scene);
    byInputs.title = Tr::tr("Terms of degree up to %1").arg(degree);
    addTermCounts(byInputs, counting<double>(maxDimensions, 1),
                  [degree](int inputs) { return std::pair(inputs, degree); });

    const int highest = std::max(degree, 12);
    Values degrees = counting<double>(highest, 1);
    degrees.insert(degrees.begin(), 0);
    Figure byDegree = plots.byDegree.figure();
    byDegree.title = Tr::tr("Terms with D = %1").arg(dimensions);
    byDegree.x = {Tr::tr("degree d"), padded({0, 1.0 * highest}, 0.04), Scale::Linear, Hold::Grow, true};
    byDegree.layers = {parameterMarker("model.degree", degree, {0, 1.0 * highest})};
    addTermCounts(byDegree, degrees, [dimensions](int power) { return std::pair(dimensions, power); });

    const double terms = polynomialTermCount(dimensions, degree);
    const QString count = numberText(terms, terms < 1e9 ? 9 : 3);
    const bool explodes = terms > 1000;
    return {Verdict{explodes ? Role::Test : Role::Truth,
                    explodes ? Tr::tr("Too many weights") : Tr::tr("Still few weights"),
                    Tr::tr("With degree %1 and D = %2, the number of weights is %3. It takes at least as many points "
                           "to determine them.")
                        .arg(degree)
                        .arg(dimensions)
                        .arg(count)},
            {given({Tr::tr("Exact count"), count, Role::Model, measures::terms, terms}),
             given({Tr::tr("Rough count Dᵈ"), roughCountText(dimensions, degree), Role::Pinned, measures::none,
                    std::pow(dimensions, degree)})},
            arranged({{1, {{std::move(byInputs), 0.56}, {std::move(byDegree), 0.44}}}}),
            {},
            Tr::tr("Drag the markers to change the inputs and the degree")};
}

} // namespace fitlab
