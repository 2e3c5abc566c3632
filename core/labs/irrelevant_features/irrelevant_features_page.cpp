#include "core/labs/irrelevant_features/irrelevant_features_lab.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct NestedPlots {
    PlotInfo errors{
        "error-by-inputs", Tr::tr("Error against inputs used"),
        Tr::tr("y = x₁ + noise, and model k uses the first k inputs. With no penalty the expected training error is "
               "σ²(1 − k/N), and the expected test error σ²(1 + k/(N − k − 1)), until k nears N. Test error is exact: "
               "σ² + ‖w − (1, 0, …)‖².\n\nTry the lasso with λ = 8, or raise D past N.")};
    PlotInfo map{"weight-map", Tr::tr("All models’ weights"),
                 Tr::tr("Column k holds the weights of model k. The truth is w₁ = 1, along the bottom edge, and 0 "
                        "everywhere else, so all other colour is fitted noise.\n\nTry ridge, then the lasso: only the "
                        "lasso sets the useless weights to 0.")};
    PlotInfo weights{"model-weights", Tr::tr("The weights of one model"),
                     Tr::tr("The weights in ŷ = Σ wⱼxⱼ of the model at the marker.\n\nTry dragging the marker toward k "
                            "= N, where the useless inputs can fit all of the noise.")};
};

class NestedPage : public LabPage<NestedPlots, NestedResult> {
public:
    using LabPage::LabPage;

    Report evaluate() const {
        return {verdict(),
                {given({Tr::tr("Training error (MSE)"), errorAtMarker(m_result.models->trainError), Role::Training,
                        measures::trainError, m_result.models->trainError(m_used - 1)}),
                 secret({Tr::tr("Test error (MSE)"), errorAtMarker(m_result.models->testError), Role::Test,
                         measures::testError, m_result.models->testError(m_used - 1)}),
                 given(scoreOf(Tr::tr("Noise floor σ²"), m_variance, Role::Noise, measures::noise))},
                arranged({{0.57, {{errorsFigure(), 1}}}, {0.43, {{mapFigure(), 1}, {barsFigure(), 1}}}}),
                equation(),
                Tr::tr("Drag the marker to pick a model"),
                {},
                {plainReading(measures::nonZero, static_cast<double>((weights().array() != 0).count()))}};
    }

private:
    bool penalized() const { return m_result.shrinkage != Shrinkage{}; }
    Vector weights() const { return m_result.models->weights.col(m_used - 1).head(m_used); }
    Rule marker() const { return parameterMarker("features.marker", m_used, {1, 1.0 * m_options.count}); }

    /// Below this an error is only rounding.
    double rounding() const { return 1e-18 * (1 + m_variance); }

    QString errorAtMarker(const Vector& errors) const {
        return scoreText(errors(m_used - 1) <= rounding() ? 0 : errors(m_used - 1));
    }

    Axis inputAxis(const QString& label) const {
        const double margin = std::max(0.5, 0.012 * m_options.count);
        return {label, {1 - margin, m_options.count + margin}, Scale::Linear, Hold::Never, true};
    }

    /// The test error is σ² + (w₁ − 1)² + Σ wⱼ² over the useless inputs, and the diagnosis goes by the larger part.
    Verdict diagnosis() const {
        const double test = m_result.models->testError(m_used - 1);
        const double first = weights()(0);
        const double ofUseless = weights().tail(m_used - 1).squaredNorm();
        const double ofFirst = (1 - first) * (1 - first);
        if (test <= 1.25 * m_variance + 0.002)
            return {Role::Truth, Tr::tr("Good fit"),
                    ofFirst + ofUseless <= rounding()
                        ? Tr::tr("The weights are the true ones.")
                        : Tr::tr("The errors in the weights add only %1 to the test error.")
                              .arg(numberText(ofFirst + ofUseless)),
                    Diagnosis::Good};
        const double unpenalized = m_plain->weights(0, ofUseless > 0 ? m_used - 1 : 0);
        if (penalized() && first < 1 && ofFirst > ofUseless && first < unpenalized - (1 - first) / 2)
            return {Role::Bias, Tr::tr("Underfitting"),
                    Tr::tr("The penalty has shrunk w₁ to %1, although its true value is 1.").arg(numberText(first)),
                    Diagnosis::Underfitting};
        if (ofUseless > 0 && m_result.models->testError(0) < 0.9 * test)
            return {Role::Test, Tr::tr("Overfitting"),
                    ofFirst > ofUseless
                        ? Tr::tr("Among the useless inputs, w₁ comes out as %1, although its true value is 1.")
                              .arg(numberText(first))
                        : Tr::tr("The weights of the useless inputs add %1 to the test error. They match the training "
                                 "rows only by chance.")
                              .arg(numberText(ofUseless)),
                    Diagnosis::Overfitting};
        return {Role::Neutral, Tr::tr("Too few points"),
                Tr::tr("With N = %1, w₁ comes out as %2, although its true value is 1.")
                    .arg(m_options.n)
                    .arg(numberText(first))};
    }

    Verdict verdict() const {
        Verdict verdict = diagnosis();
        if (penalized())
            verdict.add(Tr::tr("Without the penalty, the test error is %1.").arg(errorAtMarker(m_plain->testError)));
        return verdict;
    }

    Figure errorsFigure() const {
        Figure figure = m_plots.errors.figure();
        const Values inputs = counting<double>(m_options.count, 1);
        figure.x = inputAxis(Tr::tr("inputs used k"));
        figure.y =
            squaredErrorAxis(toList(m_result.models->testError), 1, m_variance, toList(m_result.models->trainError));
        figure.layers = {marker(),
                         Line{plotting(measures::trainError, trainingSeries(Emphasis::Bold)), inputs,
                              toList(m_result.models->trainError)},
                         Line{plotting(measures::testError, testSeries(Emphasis::Bold)), inputs,
                              toList(m_result.models->testError)}};
        if (penalized()) {
            figure.add(
                Line{secret({Phrase::tr("test, no penalty"), Role::Pinned}), inputs, toList(m_plain->testError)});
        } else {
            const auto theory = [&](const Series& series, auto expected) {
                const Values errors = valuesFor(inputs, [&](double used) { return expected(m_options, qRound(used)); });
                figure.add(Line{series, inputs, errors, false, false});
            };
            theory(asAid(Aid::Check, secret({Phrase::tr("expected"), Role::Truth, Emphasis::Thin})), expectedTestError);
            theory(asAid(Aid::Check, secret(unlisted(Phrase::tr("expected training"), Role::Truth, Emphasis::Thin))),
                   expectedTrainError);
        }
        if (m_variance > 0)
            figure.add(Rule{plotting(measures::noise, {Phrase::tr("noise floor"), Role::Noise}), m_variance});
        figure.notes = nestedModelWarnings(m_scene.model, *m_result.models);
        if (!penalized() && m_options.count >= m_options.n)
            figure.addAside(
                Tr::tr("With %n or more inputs, as many as there are rows, the training error is exactly 0.", nullptr,
                       m_options.n));
        if (!penalized() && m_options.count > m_options.n)
            figure.addAside(Tr::tr("Of all such fits, these have the smallest weights."));
        return figure;
    }

    Figure mapFigure() const {
        Figure figure = m_plots.map.figure(inputAxis(Tr::tr("inputs used k")), inputAxis(Tr::tr("input j")));
        const Interval cells{0.5, m_options.count + 0.5};
        const double limit = roundedToDigits(std::max(0.01, 5 * m_options.noise / std::sqrt(m_options.n)), 1);
        const Matrix byInput = m_result.models->weights.transpose();
        figure.layers = {Shading{{Phrase::tr("weight, −%1 to %1").arg(numberText(limit)), Role::Model},
                                 {cells, cells, m_options.count, toList(byInput.reshaped())},
                                 {-limit, limit},
                                 false},
                         marker()};
        return figure;
    }

    Figure barsFigure() const {
        Figure figure = m_plots.weights.figure();
        figure.title = Tr::tr("The weights of model %1").arg(m_used);
        figure.x = inputAxis(Tr::tr("input j"));
        figure.x.range = padded(figure.x.range, 0.015);
        Interval heights{-0.4, 1.1};
        heights.include(Interval::around(weights()));
        figure.y = {Tr::tr("weight"), padded(heights, 0.05), Scale::Linear, Hold::Grow};
        Bars bars{unlisted(Phrase::tr("weight"), Role::Model), counting<double>(m_used, 1), toList(weights())};
        for (int input = 1; input <= m_used; ++input) {
            bars.names << "x" + subscript(input);
            bars.links.push_back(input);
        }
        figure.layers = {std::move(bars), Points{secret({Phrase::tr("true w₁"), Role::Truth}), {1}, {1}}};
        return figure;
    }

    Equation equation() const {
        Equation written{"ŷ =", {}, {}};
        const Vector all = weights();
        for (int input = 1; input <= m_used; ++input) {
            const double weight = all(input - 1);
            if (input == 1)
                written.terms.push_back({numberText(weight) + " x₁", input});
            else if (weight != 0)
                written.terms.push_back(
                    {(weight < 0 ? "− " : "+ ") + numberText(std::abs(weight)) + " x" + subscript(input), input});
        }
        return written;
    }

    FeatureOptions m_options = m_scene.own<FeatureOptions>();
    int m_used = std::min(m_options.marker, m_options.count);
    double m_variance = m_options.noise * m_options.noise;
    std::shared_ptr<const NestedModels> m_plain =
        m_run.cached<fitNestedModels, 2>(m_result.sample, m_options.noise, Shrinkage{});
};

} // namespace

Presentation nestedPresentation() {
    const NestedPlots plots;
    return {{plots.errors, plots.map, plots.weights}, presenting<NestedPage>};
}

} // namespace fitlab
