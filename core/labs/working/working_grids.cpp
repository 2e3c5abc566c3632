#include "core/labs/working/working_grids.h"

#include "core/labs/fit/prediction.h"
#include "core/plots/wording.h"
#include "core/resampling/fit_statistics.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

/// More than any screen shows. “fitlab compute working” prints them all.
constexpr Index maxKeptRows = 200;
constexpr Index maxKeptColumns = 40;

std::vector<Grid::Heading> weightHeadings(const std::vector<Index>& kept, const QStringList& names) {
    std::vector<Grid::Heading> headings;
    headings.reserve(kept.size());
    for (const Index j : kept)
        headings.push_back({names.value(j), static_cast<int>(j)});
    return headings;
}

Values byRows(const Matrix& cells) {
    return toList(cells.reshaped<Eigen::RowMajor>());
}

/// A sum that is tiny beside the size that its terms can have is 0 but for rounding, as it would be by hand.
Matrix withoutRounding(const Matrix& sums, const Matrix& sizes) {
    return (sums.array().abs() < 1e-14 * sizes.array() && sizes.array().isFinite()).select(0, sums);
}

} // namespace

Figure designFigure(const PlotInfo& info, const WorkingResult& result) {
    const Sample& train = result.data->train;
    const Features& features = result.fit->fits.features();
    const std::vector<Index> kept = firstAndLast(train.size(), maxKeptRows);
    const std::vector<Index> columns = firstAndLast(features.size(), maxKeptColumns);
    const Sample shown = train.subset(kept);
    std::vector<Grid::Heading> rows;
    for (const Index row : kept) {
        const QPointF point =
            train.x.cols() == 1 ? QPointF(train.x(row, 0), train.y(row)) : QPointF(train.y(row), undefined);
        rows.push_back(
            {QString::number(1 + (result.data->tableRows.empty() ? row : result.data->tableRows[row])), -1, point});
    }
    Figure figure = info.figure();
    figure.given = Figure::Given::All;
    figure.grids = {{.name = "Φ",
                     .rows = rows,
                     .columns = weightHeadings(columns, featureNames(features, *result.data)),
                     .cells = byRows(features.design(shown.x)(Eigen::indexing::all, columns)),
                     .columnsLeftOut = features.size() - std::ssize(columns)},
                    {"y", rows, {{}}, toList(shown.y)}};
    for (Grid& grid : figure.grids)
        grid.rowsLeftOut = train.size() - shown.size();
    return figure;
}

Figure normalEquationsFigure(const PlotInfo& info, const WorkingResult& result) {
    const Working& working = *result.working;
    const Vector& weights = result.fit->weights;
    const std::vector<Index> kept = firstAndLast(weights.size(), maxKeptColumns);
    const auto headings = weightHeadings(kept, featureNames(result.fit->fits.features(), *result.data));
    const Vector lengths = working.products.diagonal()(kept).cwiseSqrt();
    const double ofY = result.data->train.y.norm();
    const Index leftOut = weights.size() - std::ssize(kept);
    Figure figure = info.figure();
    figure.grids = {{.name = working.lambda > 0 ? "ΦᵀΦ + λI′" : "ΦᵀΦ",
                     .rows = headings,
                     .columns = headings,
                     .cells = byRows(withoutRounding(working.products(kept, kept), lengths * lengths.transpose())),
                     .columnsLeftOut = leftOut,
                     .onDiagonal = working.lambda},
                    {"w",
                     headings,
                     {{}},
                     byRows(withoutRounding(weights(kept),
                                            working.lambda > 0 ? Vector(0 * lengths) : ofY * lengths.cwiseInverse()))},
                    {"Φᵀy", headings, {{}}, byRows(withoutRounding(working.moment(kept), ofY * lengths)), "="}};
    for (Grid& grid : figure.grids)
        grid.rowsLeftOut = leftOut;
    figure.given = Figure::Given::All;
    figure.grids[1].isResult = true;
    if (working.lambda > 0)
        figure.notes = {Tr::tr("I′ is the identity matrix with a 0 for the intercept, which is not penalized.")};
    return figure;
}

Figure coefficientsFigure(const PlotInfo& info, const Scene& scene, const CoefficientTable& table,
                          const WorkingResult& result) {
    const Features& features = result.fit->fits.features();
    const Index count = table.estimates.size();
    Matrix cells(count, 6);
    cells << table.estimates, table.standardErrors, table.t, table.p,
        table.intervals(scene.own<PredictionOptions>().level);
    Grid grid{{},
              weightHeadings(firstAndLast(count, count), coefficientNames(features, *result.data)),
              {{Tr::tr("estimate")},
               {Tr::tr("standard error")},
               {"t"},
               {"p"},
               {Tr::tr("lower %1").arg(levelText(scene))},
               {Tr::tr("upper %1").arg(levelText(scene))}},
              byRows(cells),
              {},
              false};
    Figure figure = info.figure();
    QStringList& notes = figure.notes.emplace();
    if (!table.whyUndefined.isEmpty())
        notes << Tr::tr("A dash is a value that is not defined, because %1.").arg(table.whyUndefined);
    else if (result.fit->model.searches())
        notes << Tr::tr(
            "The cuts were chosen from these same points, so the standard errors and p-values are too small.");
    else
        notes << Tr::tr("From the %1 training rows. The degrees of freedom of t are rows − weights = %2.")
                     .arg(numberText(static_cast<double>(result.data->train.size()), 7),
                          numberText(residualDegreesOfFreedom(*result.fit), 7));
    if (std::holds_alternative<FormulaSpec>(features.spec()))
        notes << features.definition(result.data->inputNames);
    notes.removeAll(QString());
    figure.grids = {std::move(grid)};
    return figure;
}

Figure summaryFigure(const PlotInfo& info, const WorkingResult& result) {
    const FitStatistics statistics(*result.fit, *result.data);
    Grid grid{.columns = {{Tr::tr("value")}}, .isMatrix = false};
    const auto addRow = [&grid](const QString& name, const Statistic& statistic, const QString& text) {
        grid.rows.push_back({name});
        grid.cells.push_back(statistic.value);
        grid.texts << (statistic.whyNot ? briefWordsFor(*statistic.whyNot) : text);
    };
    const auto addWithDecimals = [&addRow](const QString& name, const Statistic& statistic, int decimals) {
        const double shown = std::abs(statistic.value) < 1e-12 ? 0 : statistic.value;
        addRow(name, statistic,
               std::abs(shown) < 1e9 ? QString::number(shown, 'f', decimals).replace('-', "−") : QString());
    };
    addWithDecimals("R²", statistics.rSquared, 4);
    addWithDecimals(Tr::tr("adjusted R²"), statistics.adjustedRSquared, 4);
    addRow(Tr::tr("residual standard error"), statistics.residualSd, {});
    addRow(Tr::tr("F statistic"), statistics.f, {});
    addRow(Tr::tr("p-value of F"), statistics.fPValue, statistics.fPValue.value < 1e-300 ? "< 10⁻³⁰⁰" : "");
    addWithDecimals(Tr::tr("AIC"), statistics.criteria.aic, 2);
    addWithDecimals(Tr::tr("BIC"), statistics.criteria.bic, 2);

    Figure figure = info.figure();
    figure.grids = {std::move(grid)};
    figure.exportTitles = {Tr::tr("Summary of %1").arg(result.fit->model.name())};
    QStringList& notes = figure.notes.emplace();
    if (result.fit->model.searches())
        notes << Tr::tr("The cuts were chosen from these same points, so these numbers look too good.");
    else if (!statistics.f.whyNot)
        notes << Tr::tr("F has %1 and %2 degrees of freedom.")
                     .arg(numberText(statistics.modelDegrees, 7), numberText(statistics.residualDegrees, 7));
    else if (!statistics.criteria.aic.whyNot && result.fit->model.strength() > 0)
        notes << Tr::tr("The effective number of parameters is %1.").arg(numberText(statistics.criteria.parameters, 4));
    return figure;
}

} // namespace fitlab
