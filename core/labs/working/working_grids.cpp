#include "core/labs/working/working_grids.h"

#include "core/plots/wording.h"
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

Figure coefficientsFigure(const PlotInfo& info, const CoefficientTable& table, const WorkingResult& result) {
    const Features& features = result.fit->fits.features();
    const Index count = table.estimates.size();
    Matrix cells(count, 4);
    cells << table.estimates, table.standardErrors, table.t, table.p;
    Grid grid{{},
              weightHeadings(firstAndLast(count, count), coefficientNames(features, *result.data)),
              {{Tr::tr("estimate")}, {Tr::tr("standard error")}, {"t"}, {"p"}},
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
    figure.grids = {std::move(grid)};
    return figure;
}

} // namespace fitlab
