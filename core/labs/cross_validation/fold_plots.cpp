#include "core/labs/cross_validation/fold_plots.h"

#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/plots/class_plot.h"
#include "core/plots/column_axis.h"
#include "core/plots/data_plot.h"
#include "core/plots/fit_notes.h"
#include "core/plots/wording.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr int maxSmallPlots = 5;
constexpr int maxStripFolds = 30;
constexpr Index maxStripRows = 120;

/// From 0, or nothing when all are shown.
std::optional<int> selectedFold(const Scene& scene, const Folds& folds) {
    if (folds.count == 1)
        return 0;
    const int shown = std::min(scene.own<ValidationOptions>().shownFold, folds.count);
    return shown == 0 ? std::nullopt : std::optional(shown - 1);
}

/// The first of `most` consecutive folds that include the one on show.
int firstOfPage(const Scene& scene, const Folds& folds, int most) {
    return std::clamp(selectedFold(scene, folds).value_or(0) / most * most, 0, std::max(0, folds.count - most));
}

Gesture showFold(int fold) {
    return [fold](Scene& scene, const Grab&) {
        scene.own<ValidationOptions>().shownFold = scene.own<ValidationOptions>().shownFold == fold + 1 ? 0 : fold + 1;
    };
}

struct FoldFit {
    Sample train;
    Sample held;
    Fits fits;
    double error;
};

FoldFit fitFold(const Model& model, const Dataset& data, const Folds& folds, int fold, Monitor& monitor) {
    Sample train = data.train.subset(folds.training(fold));
    Sample held = data.train.subset(folds.validating(fold));
    Fits fits = fitModel(model, data.inputsOf(train), train.y, {}, monitor);
    const double error = fits.meanLosses(held, monitor)(0);
    return {std::move(train), std::move(held), std::move(fits), error};
}

struct FoldPicture {
    Figure figure;
    double error;
};

Series validatingSeries(Emphasis emphasis = Emphasis::Normal) {
    return {Tr::tr("validation"), Role::Validation, emphasis};
}

FoldPicture foldOfNumbers(const PlotInfo& info, const Scene& scene, const Dataset& data, const Folds& folds, int fold,
                          bool large, Monitor& monitor) {
    const FoldFit fit = fitFold(scene.model, data, folds, fold, monitor);
    DataPlot plot(info, scene, data, fit.fits, monitor);
    if (large)
        plot.addTruth();
    plot.addCurve(fit.fits, {scene.model.name(), Role::Model, large ? Emphasis::Bold : Emphasis::Normal});
    plot.addPoints(fit.train, trainingSeries(large ? Emphasis::Normal : Emphasis::Thin));
    plot.addPoints(fit.held, validatingSeries());
    Figure figure = plot.take();
    if ((plot.labels() || plot.drawsCurves()) && fit.held.size() <= 300) {
        const Vector across = plot.labels() ? plot.labels()->across(fit.held.x) : Vector(fit.held.x.col(0));
        const Series residuals = unlisted(Tr::tr("validation residuals"), Role::Validation);
        figure.layers.insert(figure.layers.begin(), Gaps{residuals, toList(across), toList(fit.held.y),
                                                         toList(fit.fits.predict(fit.held.x, monitor).col(0))});
    }
    return {std::move(figure), fit.error};
}

/// A fold beyond the last has no validating rows, so it trains on all of them.
FoldPicture foldOfClasses(const PlotInfo& info, const Scene& scene, const Dataset& data, const Folds& folds, int fold,
                          bool large, Monitor& monitor) {
    const Sample train = data.train.subset(folds.training(fold));
    const Sample held = data.train.subset(folds.validating(fold));
    const Classifier classifier(scene.model, *data.classes, data.inputsOf(train), train.y, monitor);
    ClassPlot plot = plotOfClassifier(info, data, classifier, monitor, large ? 70 : 30);
    std::vector<Index> used = counting(data.train.size());
    std::erase_if(used, [&](Index row) { return !folds.trains(row, fold) && folds.ofRow[row] != fold; });
    plot.addPoints(large ? data.train.subset(used) : held, Emphasis::Thin);
    if (large)
        plot.addNotes(classifierNotes(classifier, scene.model, data));
    if (large && held.size() > 0)
        plot.markPoints(held, validatingSeries());
    return {plot.take(), classifier.assess(held, monitor).under(data.classes->measure)};
}

Figure allFolds(const PlotInfo& info, const Scene& scene, const Dataset& data, const Folds& folds, Monitor& monitor) {
    if (data.classes) {
        Figure figure = foldOfClasses(info, scene, data, folds, folds.count, true, monitor).figure;
        figure.title = Tr::tr("The fit to all rows at %1").arg(scene.model.name());
        return figure;
    }
    const Fits whole = fitModel(scene.model, data.inputsOf(data.train), data.train.y, {}, monitor);
    DataPlot plot(info, scene, data, whole, monitor);
    plot.addTruth();
    plot.addCurve(whole, {Tr::tr("on all rows"), Role::Model, Emphasis::Bold});
    plot.addEditableTrainingPoints();
    Figure figure = plot.take();
    if (const std::optional<AlongLayout>& labels = plot.labels()) {
        std::vector<Vector> fits(std::min(folds.count, maxStripFolds));
        for (int fold = 0; fold < std::ssize(fits); ++fold)
            fits[fold] = fitFold(scene.model, data, folds, fold, monitor).fits.predict(labels->grid(), monitor);
        const std::vector<Line> curves = labels->curves(fits, {Tr::tr("each fold"), Role::Model, Emphasis::Faint});
        figure.layers.insert(figure.layers.begin(), curves.begin(), curves.end());
    } else if (plot.drawsCurves()) {
        const Vector x = curveInputs(whole.features(), plot.span(), data.train);
        const int count = std::min(folds.count, maxStripFolds);
        Lines curves{{count < folds.count ? Tr::tr("first %1 folds").arg(count) : Tr::tr("each fold"), Role::Model,
                      count > 12 ? Emphasis::Faint : Emphasis::Thin},
                     toList(x),
                     {}};
        for (int fold = 0; fold < count; ++fold) {
            curves.y.push_back(
                toList(fitFold(scene.model, data, folds, fold, monitor).fits.predict(x, monitor).col(0)));
            curves.names << Tr::tr("fold %1").arg(fold + 1);
        }
        figure.layers.insert(figure.layers.begin(), std::move(curves));
    }
    figure.title = Tr::tr("The fits at %1").arg(scene.model.name());
    return figure;
}

/// The rows that have a cell in the strip, from the left.
std::vector<Index> stripRowsOf(const Dataset& data) {
    const RowUnits units = data.units();
    if (units.unit() == Unit::Row) {
        std::vector<Index> rows = counting(std::min(data.train.size(), maxStripRows));
        std::ranges::stable_sort(rows, {}, [&data](Index row) { return data.train.x(row, 0); });
        return rows;
    }
    const std::vector<Index> all = units.rowsOf(counting(units.count()));
    std::vector<Index> rows = spreadRows(data.train.size(), maxStripRows);
    for (Index& row : rows)
        row = all[row];
    return rows;
}

QString stripLabelOf(const Dataset& data, Index shownRows) {
    const bool showsAll = shownRows == data.train.size();
    const QString count = QString::number(shownRows);
    if (data.unit() == Unit::Group)
        return showsAll ? Tr::tr("rows, grouped by %1").arg(data.units().groupName())
                        : Tr::tr("%1 of the rows, grouped by %2").arg(count, data.units().groupName());
    const QString input = columnAxis(data, 0, {}).label;
    if (showsAll)
        return Tr::tr("rows, in order of %1").arg(input);
    return (data.unit() == Unit::Time ? Tr::tr("%1 of the rows, in order of %2")
                                      : Tr::tr("the first %1 rows, in order of %2"))
        .arg(count, input);
}

} // namespace

Figure foldStrip(const PlotInfo& info, const Scene& scene, const Dataset& data, const Folds& folds) {
    const std::vector<Index> rows = stripRowsOf(data);
    const int first = firstOfPage(scene, folds, maxStripFolds);
    const int count = std::min(folds.count, maxStripFolds);
    const auto shown = selectedFold(scene, folds);

    // Cells are bars from one height to another; the folds that are not on show are paler.
    const auto cellsOf = [](const QString& name, Role role, bool pale) {
        return Bars{.series = {name, role, pale ? Emphasis::Faint : Emphasis::Normal, 0, !pale}, .width = 0.86};
    };
    std::array cells{
        cellsOf(Tr::tr("training"), Role::Training, false), cellsOf(Tr::tr("validation"), Role::Validation, false),
        cellsOf(Tr::tr("training"), Role::Training, true), cellsOf(Tr::tr("validation"), Role::Validation, true)};
    for (int fold = first; fold < first + count; ++fold) {
        for (std::size_t place = 0; place < rows.size(); ++place) {
            const bool validates = folds.ofRow[rows[place]] == fold;
            if (!validates && !folds.trains(rows[place], fold))
                continue;
            Bars& kind = cells.at((validates ? 1 : 0) + (shown.value_or(fold) == fold ? 0 : 2));
            kind.x.push_back(static_cast<double>(place + 1));
            kind.bottom.push_back(fold + 0.58);
            kind.top.push_back(fold + 1.42);
        }
    }
    Figure figure = info.figure();
    figure.layers.assign(cells.begin(), cells.end());
    auto width = static_cast<double>(rows.size());
    figure.x.names << QString();
    for (std::size_t place = 1; place <= rows.size(); ++place)
        figure.x.names << QString::number(place);
    if (data.test.size() > 0) {
        const bool open = scene.own<ValidationOptions>().testRevealed;
        const QString name = open ? Tr::tr("%1 test rows") : Tr::tr("%1 test rows, sealed");
        const double block = std::max(1.0, width / 8);
        figure.add(Bars{.series = secret({name.arg(data.test.size()), Role::Test}),
                        .x = {width + 0.5 + 0.65 * block},
                        .top = {first + count + 0.42},
                        .bottom = {first + 0.58},
                        .width = block,
                        .hollow = !open});
        width += 1.25 * block;
    }
    figure.x.label = stripLabelOf(data, std::ssize(rows));
    figure.x.range = {0.4, width + 0.5};
    figure.y = {Tr::tr("fold"), {first + 0.5, first + count + 0.5}};
    figure.x.wholeNumbers = figure.y.wholeNumbers = true;
    figure.x.hold = figure.y.hold = Hold::Never;
    if (folds.count > 1) {
        figure.click = [last = folds.count - 1](Scene& changed, const Grab& grab) {
            showFold(std::clamp(qRound(grab.y) - 1, 0, last))(changed, grab);
        };
    }
    return figure;
}

FoldFigures foldFigures(const PlotInfo& large, const PlotInfo& small, const Scene& scene, const Dataset& data,
                        const Folds& folds, Monitor& monitor) {
    const auto shown = selectedFold(scene, folds);
    FoldFigures figures;
    if (!shown)
        figures.large = allFolds(large, scene, data, folds, monitor);
    const int first = firstOfPage(scene, folds, maxSmallPlots);
    for (int fold = first; fold < std::min(folds.count, first + maxSmallPlots); ++fold) {
        const auto picture = data.classes ? foldOfClasses : foldOfNumbers;
        if (fold == shown) {
            const auto [figure, error] = picture(large, scene, data, folds, fold, true, monitor);
            figures.large = figure;
            figures.large.title =
                folds.count == 1 ? Tr::tr("Validation error %1").arg(errorText(error, data))
                                 : Tr::tr("Fold %1: validation error %2").arg(fold + 1).arg(errorText(error, data));
            figures.large.titleWithoutScore = folds.count == 1 ? large.title : Tr::tr("Fold %1").arg(fold + 1);
        }
        if (folds.count > 1) {
            auto [figure, error] = picture(small, scene, data, folds, fold, false, monitor);
            figure.showsLegend = false;
            figure.exportTitles = {Tr::tr("Each fold’s fit and its validation error")};
            if (!data.classes)
                figure.key = {columnThatShowsAll(data) && inputColumnsOf(data).size() > 1
                                  ? Tr::tr("The curves are validated on the framed points, and fitted to the others.")
                                  : Tr::tr("The curve is fitted to the discs, and validated on the squares.")};
            figure.part = fold - first + 1;
            figure.title = Tr::tr("Fold %1: %2").arg(fold + 1).arg(errorText(error, data));
            figure.titleWithoutScore = Tr::tr("Fold %1").arg(fold + 1);
            figure.click = showFold(fold);
            figures.small.push_back(std::move(figure));
        }
    }
    return figures;
}

} // namespace fitlab
