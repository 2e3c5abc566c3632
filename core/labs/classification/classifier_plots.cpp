#include "core/labs/classification/classifier_plots.h"

#include "core/numerics/stats/softmax.h"
#include "core/plots/class_plot.h"
#include "core/plots/feature_plots.h"
#include "core/plots/sweep_plot.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

/// A likelihood is often far too small for a double, so it is written from its logarithm.
QString likelihoodText(double logarithm) {
    if (!(logarithm < -600) || std::isinf(logarithm))
        return numberText(std::exp(logarithm), 2);
    const double exponent = logarithm / std::numbers::ln10;
    if (exponent < -1e9)
        return "≈ 0";
    const double mantissa = std::min(9.9, std::pow(10, exponent - std::floor(exponent)));
    return numberText(mantissa, 2) + "×10" + superscript(static_cast<int>(std::floor(exponent)));
}

Sketch::Shape wordsAt(double x, double y, const QString& text, const Series& of, Emphasis emphasis = Emphasis::Normal) {
    return {Sketch::Kind::Text, {text, of.role, emphasis, 0, false, of.isSecret}, {x}, {y}};
}

/// For two classes, the second's score over the first's. For more, the log-odds of the row's own class.
Vector pointScores(const Classifier& classifier, const Sample& sample, Monitor& monitor) {
    Matrix scores = classifier.scores(sample.x, monitor);
    if (scores.cols() == 2)
        return scores.col(1) - scores.col(0);
    Vector own(sample.size());
    for (Index row = 0; row < sample.size(); ++row)
        own(row) = std::exchange(scores(row, static_cast<Index>(sample.y(row))), -infinity);
    const Vector bestOther = scores.rowwise().maxCoeff();
    if (!classifier.hasProbabilities())
        return own - bestOther;
    return own - bestOther + logProbabilities(scores).rowwise().maxCoeff();
}

} // namespace

Figure scoreCurveFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data, Monitor& monitor) {
    const QStringList& names = data.classes->names;
    const bool soft = classifier.hasProbabilities();
    const auto response = [soft](double score) { return soft ? 1 / (1 + std::exp(-score)) : (score > 0 ? 1.0 : 0.0); };
    Figure figure = info.figure();
    figure.showsLegend = false;
    Interval reach{0, soft ? 6 : 1.5};
    std::vector<Layer> points;
    for (int k = 0; k < names.size(); ++k) {
        const Vector scores = pointScores(classifier, data.train.subset(rowsOfClass(data.train, k, 500)), monitor);
        reach.include(Interval::around(scores.cwiseAbs()));
        points.emplace_back(
            Points{seriesOfClass(data, k, Emphasis::Thin), toList(scores), toList(scores.unaryExpr(response))});
    }
    const double limit = 1.1 * std::min(reach.high, 1e250);
    const QString across = names.size() == 2 ? Tr::tr("score") : Tr::tr("score of own class");
    figure.x = {across, {-limit, limit}, limit > 25 ? Scale::SignedLog : Scale::Linear, Hold::Grow, false, 2};
    const QString what = names.size() == 2 ? names[1] : Tr::tr("own class");
    figure.y = {(soft ? Tr::tr("p(%1)") : Tr::tr("says %1")).arg(what), {-0.08, 1.08}};
    Line curve{{soft ? Phrase::tr("logistic curve") : Phrase::tr("sign"), Role::Model}, {}, {}};
    for (int step = 0; step <= 400; ++step) {
        curve.x.push_back(figure.x.valueAt(figure.x.positions().at(step / 400.0)));
        curve.y.push_back(response(curve.x.back()));
    }
    if (!soft)
        figure.title = Tr::tr("The sign");
    figure.layers = {std::move(curve)};
    std::ranges::move(points, std::back_inserter(figure.layers));
    return figure;
}

Figure classWeightsFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data) {
    if (classifier.isBinary())
        return weightsFigure(info, classifier.features(), classifier.binaryWeights(), data);
    const Matrix& weights = classifier.weights();
    Figure figure = weightsFigure(info, classifier.features(), weights.col(0), data);
    figure.y = weightAxis(Interval::around(weights.reshaped()), data);
    const Bars all = std::get<Bars>(figure.layers.front());
    const auto count = static_cast<double>(weights.cols());
    figure.layers.clear();
    for (int k = 0; k < weights.cols(); ++k) {
        Bars bars{seriesOfClass(data, k, Emphasis::Normal, false),
                  toList(toVector(all.x).array() + all.width * ((k + 0.5) / count - 0.5)),
                  toList(weights.col(k)),
                  {},
                  all.width / count};
        for (const QString& name : all.names)
            bars.names << bars.series.name + ", " + name;
        figure.add(std::move(bars));
    }
    return figure;
}

Figure confusionFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data, Monitor& monitor) {
    const bool tested = data.test.size() > 0;
    const Sample& sample = tested ? data.test : data.train;
    const QStringList& names = data.classes->names;
    const auto count = static_cast<int>(names.size());
    const Interval side{-0.5, count - 0.5};
    Field2d counts{side, side, count, Values(static_cast<std::size_t>(count) * count)};
    const std::vector<int> predicted = winnersOf(classifier.scores(sample.x, monitor));
    for (Index row = 0; row < sample.size(); ++row)
        ++counts.values[(count - 1 - static_cast<int>(sample.y(row))) * count + predicted[row]];

    Figure figure = info.figure();
    figure.title = tested ? Tr::tr("Confusion matrix, test") : Tr::tr("Confusion matrix, training");
    figure.x = {Tr::tr("predicted"), side, Scale::Linear, Hold::Never, true};
    figure.y = {Tr::tr("true"), side, Scale::Linear, Hold::Never, true};
    Sketch numbers{unlisted(Phrase::tr("counts"), Role::Neutral)};
    numbers.series.isSecret = tested;
    for (int k = 0; k < count; ++k) {
        figure.x.names << names[k].left(10);
        figure.y.names.prepend(names[k].left(10));
        for (int column = 0; column < count && count <= maxSyntheticClasses; ++column)
            numbers.shapes.push_back(wordsAt(column, k, numberText(counts.at(column, k), 7), numbers.series,
                                             count <= 3 ? Emphasis::Bold : Emphasis::Normal));
    }
    const Series rows{Phrase::tr("rows"), tested ? Role::Test : Role::Training, Emphasis::Faint, 0, false, tested};
    figure.layers = {Shading{rows, counts, {0, std::ranges::max(counts.values)}, false}, std::move(numbers)};
    return figure;
}

Figure likelihoodFigure(const PlotInfo& info, const ClassScores& train, const ClassScores& test) {
    Figure figure = info.figure();
    figure.showsAxes = figure.showsLegend = false;
    figure.x = {Tr::tr("measure"), {0, 1}};
    figure.y = {Tr::tr("rows"), {0, 1}};
    const std::array columns{0.31, 0.56, 0.85};
    const std::array headings{Tr::tr("mistakes"), Tr::tr("log-likelihood"), Tr::tr("likelihood")};
    Sketch table{{Phrase::tr("scores")}};
    for (std::size_t column = 0; column < columns.size(); ++column)
        table.shapes.push_back(wordsAt(columns.at(column), 0.95, headings.at(column), {{}, Role::Noise}));
    const auto addRow = [&](double y, const Series& series, const ClassScores& scores) {
        const QString& name = series.name;
        table.shapes.push_back(wordsAt(0.09, y, name, series));
        const std::array texts{percentText(scores.mistakes), numberText(scores.logLikelihood),
                               likelihoodText(scores.logLikelihood)};
        const std::array values{scores.mistakes, scores.logLikelihood, std::exp(scores.logLikelihood)};
        for (std::size_t column = 0; column < columns.size(); ++column) {
            table.shapes.push_back(wordsAt(columns.at(column), y, texts.at(column), series, Emphasis::Bold));
            table.numbers.push_back(
                {name + ": " + headings.at(column), {Values(), Values{values.at(column)}, Values()}});
        }
    };
    addRow(0.6, trainingSeries(), train);
    addRow(0.24, testSeries(), test);
    figure.layers = {std::move(table)};
    return figure;
}

} // namespace fitlab
